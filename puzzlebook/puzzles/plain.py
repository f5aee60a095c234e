"""The plain maze: find the way from the start to the finish."""

from functools import cached_property
from typing import Self

from puzzlebook.draw.design import STYLES
from puzzlebook.mazes.chance import Chance
from puzzlebook.puzzles.carving import carve
from puzzlebook.puzzles.puzzle import Puzzle
from puzzlebook.puzzles.recipe import Recipe


class PlainMaze(Puzzle):
    kind = "plain"
    noun = "a maze"
    styles = STYLES
    is_adaptable = True
    is_only_walls = True

    @classmethod
    def make(cls, recipe: Recipe) -> Self:
        maze = carve(recipe, Chance(recipe.seed))
        return cls(maze.grid, maze.links, maze.ends)

    @cached_property
    def solution(self) -> list[int]:
        """Every move can be undone, which spares a huge maze the game's table of ways back."""
        return self.open_route
