"""A recipe: all that decides one puzzle."""

from dataclasses import dataclass
from typing import Any

from puzzlebook.mazes.geometry import Size
from puzzlebook.mazes.picture import Picture
from puzzlebook.mazes.rooms import Rooms

SEED_BITS = 30


@dataclass(frozen=True)
class Recipe:
    grid: str
    size: Size
    algorithm: str
    seed: int = 0
    ends: str | None = None  # None for the rule that suits the grid and shape
    braid: int = 0  # percent
    target: int = 0  # the score to aim at, in tenths; 0 leaves the maze as carved
    shape: Picture | None = None
    rooms: Rooms | None = None
    fitting: int = 0  # the version of the rules that fit its word to its size; 0 for none
    kind: str = "plain"
    detail: Any = None  # the kind's own, such as the picture to hide; it must be hashable

    @property
    def usual_ends(self) -> str:
        if self.fitting:
            return "corners"  # of the first letter and the last
        if self.grid == "polar":
            return "centre"
        return "farthest" if self.shape else "corners"

    @property
    def is_rectangle(self) -> bool:
        return self.grid == "square" and not self.shape and not self.rooms
