"""From a recipe to its puzzle."""

from dataclasses import replace

from puzzlebook.puzzles.ids import recipe_id
from puzzlebook.puzzles.kinds import KINDS
from puzzlebook.puzzles.puzzle import Puzzle
from puzzlebook.puzzles.recipe import Recipe


def make_puzzle(recipe: Recipe) -> Puzzle:
    puzzle = KINDS[recipe.kind].make(recipe)
    return replace(puzzle, id=recipe_id(recipe), algorithm=recipe.algorithm)
