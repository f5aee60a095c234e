"""A finished maze."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from puzzlebook.mazes.chance import digest
from puzzlebook.mazes.ends import Ends
from puzzlebook.mazes.graph import Adjacency, shortest_route
from puzzlebook.mazes.grid import Grid, Passage
from puzzlebook.mazes.score import Surveyor


@dataclass(frozen=True, eq=False)
class Maze:
    id: str
    grid: Grid
    links: Adjacency  # each cell's open neighbours, sorted
    ends: Ends
    algorithm: str | None = None  # None for a maze from another tool
    hides_picture: bool = False

    def passages(self) -> Iterator[Passage]:
        return ((a, b) for a, ways in enumerate(self.links) for b in ways if a < b)

    @cached_property
    def solution(self) -> list[int]:
        return shortest_route(self.links, self.ends.start, self.ends.goal)

    @cached_property
    def score(self) -> float:
        return round(Surveyor(self.grid, self.ends).survey(self.links).score, 2)

    @cached_property
    def fingerprint(self) -> str:
        """The same for mazes with the same walls, whatever their IDs and ends."""
        grid = self.grid
        places = "" if grid.is_whole and not grid.crossings else str(list(grid.places))
        return f"{digest(grid.name, places, str(self.links)):016x}"
