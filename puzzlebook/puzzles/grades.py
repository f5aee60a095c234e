"""One scale for kinds whose age and difficulty choose what is printed, not a score to aim at."""

from bisect import bisect_right

from puzzlebook.puzzles.puzzle import Turn

GRADES = range(1, 10)
_FIRST_AGES = (5, 6, 7, 8, 9, 11, 13, 18)  # of each grade after the first
_MEDIUM = 1


def grade_for(turn: Turn) -> int:
    """With no age the bands are grades 2, 4, 6 and 8. With one, each band is a grade apart."""
    band = _MEDIUM if turn.band is None else turn.band
    if turn.age is None:
        return round(2 + 2 * band)
    grade = 1 + bisect_right(_FIRST_AGES, turn.age) + round(band - _MEDIUM)
    return min(max(grade, GRADES[0]), GRADES[-1])
