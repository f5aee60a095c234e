"""The true outline of a grid, in its own units."""

from cmath import pi, rect
from collections.abc import Iterator, Sequence
from itertools import pairwise

from puzzlebook.draw.fitting.lines import SHARP, Line, turn
from puzzlebook.draw.fitting.tracing import trace
from puzzlebook.mazes.geometry import Point, unit
from puzzlebook.mazes.grid import Grid
from puzzlebook.mazes.organic import Frame, frame_of

_FLAT_ENOUGH = 0.1  # a segment's length times its turn, which is eight times its miss


def true_contours(grid: Grid) -> list[Line]:
    """Each with the inside on its right."""
    if not (shape := grid.shape):
        return [_frame(frame_of(grid.size))]
    picture = shape.picture
    contours = picture.contours or trace(picture, picture.width / shape.extent.real)
    placed = [_distinct(list(map(shape.place, contour))) for contour in contours]
    placed = [_refined(contour) for contour in placed if len(contour) > 2]
    return [_oriented(contour, placed) for contour in placed]


def _frame(frame: Frame) -> Line:
    (width, height), radius = frame
    xs, ys = (radius, width - radius), (radius, height - radius)
    hubs = (complex(xs[x], ys[y]) for x, y in ((1, 1), (0, 1), (0, 0), (1, 0)))
    return [
        hub + rect(radius, (n + k / 8) * pi / 2) for n, hub in enumerate(hubs) for k in range(9)
    ]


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
    area = sum((a.conjugate() * b).imag for a, b in pairwise([*contour, contour[0]]))
    return contour if (area < 0) == is_hole else contour[::-1]


def encloses(contour: Line, point: Point) -> bool:
    crossings = (
        a.real + (b - a).real * (point - a).imag / (b - a).imag > point.real
        for a, b in pairwise([*contour, contour[0]])
        if (a.imag > point.imag) != (b.imag > point.imag)
    )
    return sum(crossings) % 2 == 1
