"""A maze: a grid, the passages through it, and its two ends."""

from collections.abc import Iterator
from dataclasses import dataclass

from puzzlebook.mazes.ends import Ends
from puzzlebook.mazes.graph import Adjacency
from puzzlebook.mazes.grid import Grid, Passage


@dataclass(frozen=True, eq=False)
class Maze:
    grid: Grid
    links: Adjacency  # each cell's open neighbours, sorted
    ends: Ends

    def passages(self) -> Iterator[Passage]:
        return ((a, b) for a, ways in enumerate(self.links) for b in ways if a < b)
