"""What suits each age. The widths follow other maze products; there is no clinical standard."""

from typing import NamedTuple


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


def age_group(age: float) -> AgeGroup:
    return max((group for group in AGE_GROUPS if group.youngest <= age), default=AGE_GROUPS[0])
