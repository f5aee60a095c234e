"""Making contours fit to follow: fine, without repeats, and all the same way round."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from puzzlebook.draw.fitting.lines import SHARP, Line, turn
from puzzlebook.mazes.geometry import Point, area, encloses, unit

_FLAT_ENOUGH = 0.1  # a segment's length times its turn, which is eight times its miss


def tidied(contours: list[Line]) -> list[Line]:
    refined = [_refined(it) for it in map(_distinct, contours) if len(it) > 2]
    return [_oriented(contour, refined) for contour in refined]


def _distinct(contour: Line) -> Line:
    return [b for a, b in pairwise([contour[-1], *contour]) if abs(b - a) > 1e-6]


def _refined(contour: Line) -> Line:
    """With its gentle corners cut, until a curve through them would hardly differ."""
    for _ in range(3):
        around = zip([contour[-1], *contour], contour, [*contour[1:], contour[0]])
        contour = [point for corner in around for point in _cut(*corner)]
    return contour


def _cut(before: Point, point: Point, after: Point) -> Iterator[Point]:
    angle, lengths = turn(before, point, after), (abs(before - point), abs(after - point))
    if angle >= SHARP or angle * min(lengths) < _FLAT_ENOUGH:
        yield point
    else:
        for other, length in zip((before, after), lengths):
            yield point + unit(other - point) * min(length, 2 * min(lengths)) / 4


def _oriented(contour: Line, contours: Sequence[Line]) -> Line:
    is_hole = sum(encloses(it, contour[0]) for it in contours if it is not contour) % 2 == 1
    return contour if (area(contour) < 0) == is_hole else contour[::-1]
