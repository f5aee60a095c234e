"""What suits each age. The widths follow other maze products; there is no clinical standard."""

from math import sqrt
from typing import NamedTuple

from puzzlebook import limits
from puzzlebook.mazes.geometry import Size
from puzzlebook.mazes.tilings import GRIDS


class AgeGroup(NamedTuple):
    youngest: int
    corridor_mm: float
    wall_points: float
    difficulty: str


AGE_GROUPS = (
    AgeGroup(3, 24, 4, "easy"),
    AgeGroup(4, 20, 4, "easy"),
    AgeGroup(6, 13, 3, "medium"),
    AgeGroup(8, 9, 2, "medium"),
    AgeGroup(12, 7, 2, "hard"),
    AgeGroup(15, 6, 1.5, "hard"),
    AgeGroup(18, 4, 1, "expert"),
)


def age_group(age: int) -> AgeGroup:
    return max(group for group in AGE_GROUPS if group.youngest <= age)


def size_to_fill(width: float, height: float, corridor: float, grid: str) -> Size:
    """The size whose corridors are nearest to this width when it fills the room, marks and all."""
    margin = 0.4
    columns = max(3, round(width * GRIDS[grid].corridor / corridor - margin))
    units_high = height / width * (columns + margin)
    marks = 0.64 + 4 * max(0.38, 0.018 * sqrt(columns * columns + units_high * units_high))
    return Size(min(columns, limits.SIDE), min(max(3, int(units_high - marks)), limits.SIDE))
