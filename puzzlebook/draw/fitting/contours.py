"""The true outline of a grid and the features of its shape, in its own units."""

from cmath import pi, rect
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from puzzlebook.draw.drawings.shapes import drawing_of
from puzzlebook.draw.fitting.lines import SHARP, Line, foot_on, turn
from puzzlebook.draw.fitting.tracing import trace
from puzzlebook.draw.likenesses import LIKENESSES, Likeness
from puzzlebook.mazes.figure import Figure
from puzzlebook.mazes.geometry import Point, area, bounds, encloses, unit
from puzzlebook.mazes.grid import Grid
from puzzlebook.mazes.organic import Frame, frame_of
from puzzlebook.mazes.shapes import SHAPES

_FLAT_ENOUGH = 0.1  # a segment's length times its turn, which is eight times its miss


@dataclass(frozen=True)
class Details:
    """All that is known of how a shape looks."""

    contours: Sequence[Line]  # each with the inside on its right
    size: float = 0
    patches: Sequence[Line] = ()
    lines: Sequence[Line] = ()
    # Of a drawing:
    has_solid_holes: bool = False  # they are its eyes and the like
    regions: Sequence[Line] = ()  # what its lines enclose
    shading: Sequence[Line] = ()  # its other ink, which is no hole
    highlights: Sequence[Line] = ()  # within the holes, to be filled by their winding


def details_of(grid: Grid) -> Details:
    if not (shape := grid.shape):
        return Details([_frame(frame_of(grid.size))])
    picture = shape.picture
    if picture.kind == "shape":
        return _of_built_in(shape)
    contours = picture.contours or trace(picture, picture.width / shape.extent.real)
    details = Details(_tidied([list(map(shape.place, it)) for it in contours]))
    return _of_drawing(shape, details) if picture.kind == "drawing" else details


def _of_built_in(shape: Figure) -> Details:
    from puzzlebook.mazes.outlines import path_contours

    path = SHAPES[shape.picture.name].path
    likeness = LIKENESSES.get(shape.picture.name, Likeness())
    outline, patches, lines = (
        _placed(shape, path_contours(path), path_contours(it))
        for it in (likeness.outline or path, likeness.patches, likeness.lines)
    )
    size = max(shape.extent.real, shape.extent.imag)
    return Details(_tidied(outline), size, list(map(_distinct, patches)), lines)


def _of_drawing(shape: Figure, details: Details) -> Details:
    edges = drawing_of(shape.picture).edges()
    regions, islands = (_placed(shape, edges.outside, it) for it in (edges.holes, edges.islands))
    holes = [it for it in details.contours if area(it) < 0]

    def is_in_hole(ring: Line) -> bool:
        return any(encloses(it, ring[0]) and abs(area(ring)) < -0.95 * area(it) for it in holes)

    def is_hole(ring: Line) -> bool:
        return any(abs(foot_on(pairwise(it), ring[len(ring) // 2]).depth) < 0.05 for it in holes)

    return replace(
        details,
        has_solid_holes=True,
        regions=regions,
        shading=[it for it in islands if not is_hole(it)],
        highlights=list(filter(is_in_hole, [*regions, *islands])),
    )


def _placed(shape: Figure, outline: Sequence[Line], lines: Sequence[Line]) -> list[Line]:
    """On the grid, from the box that the outline of the picture was painted from."""
    low, high = bounds(point for contour in outline for point in contour)
    scale = shape.picture.height / (high - low).imag
    return [[shape.place((point - low) * scale) for point in line] for line in lines]


def _tidied(contours: list[Line]) -> list[Line]:
    refined = [_refined(it) for it in map(_distinct, contours) if len(it) > 2]
    return [_oriented(contour, refined) for contour in refined]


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
    return contour if (area(contour) < 0) == is_hole else contour[::-1]
