"""The outline of a bitmap, as smooth as the shape that it was a picture of."""

import re
from collections import defaultdict
from collections.abc import Iterator

from puzzlebook.draw.fitting.lines import Line
from puzzlebook.mazes.geometry import Point, area, sides_of
from puzzlebook.mazes.picture import Picture

_MOST_BLUR = 2.2  # pixels
_BLUR_OF_CELL = 0.3
_TOLERANCE = 0.3  # pixels
_LEAST_STEPS = 12  # round a speck or a pinhole that is left out


def trace(picture: Picture, cell: float, only_holes: bool = False) -> Iterator[Line]:
    """Its contours, in pixels. Where a pixel is as large as a `cell`, its corners are meant."""
    passes = round(2 * min(_MOST_BLUR, _BLUR_OF_CELL * cell) ** 2)
    for corners in _pixel_loops(picture):
        if only_holes and area(corners) > 0:
            continue
        if cell < 1.2:
            yield _simplified([*corners, corners[0]])[:-1]
        elif len(corners) >= min(_LEAST_STEPS, 2 * cell):
            loop = [(a + b) / 2 for a, b in sides_of(corners)]
            for _ in range(passes):
                around = zip([loop[-1], *loop], loop, [*loop[1:], loop[0]])
                loop = [(before + 2 * point + after) / 4 for before, point, after in around]
            yield _simplified([*loop, loop[0]])[:-1]


def _pixel_loops(picture: Picture) -> Iterator[Line]:
    width, pixels = picture.width, picture.pixels
    onward: dict[Point, list[Point]] = defaultdict(list)
    for y in range(picture.height):
        for run in re.finditer(b"\1+", pixels[y * width : (y + 1) * width]):
            onward[complex(run.start(), y + 1)].append(-1j)
            onward[complex(run.end(), y)].append(1j)
    for x in range(width):
        for run in re.finditer(b"\1+", pixels[x::width]):
            onward[complex(x, run.start())].append(1)
            onward[complex(x + 1, run.end())].append(-1)
    for corner in list(onward):
        loop, heading = [], 0j
        while ways := onward[corner]:
            heading = ways.pop(ways.index(heading * -1j) if heading * -1j in ways else 0)
            loop.append(corner)
            corner += heading
        if loop:
            yield loop


def _simplified(line: Line) -> Line:
    """By Douglas and Peucker's method."""
    kept, pending = [line[0]], [(0, len(line) // 2), (len(line) // 2, len(line) - 1)][::-1]
    while pending:
        first, last = pending.pop()
        start, chord = line[first], line[last] - line[first]
        turn = abs(chord) / chord if chord else 1
        between = ((abs(((line[it] - start) * turn).imag), it) for it in range(first + 1, last))
        distance, farthest = max(between, default=(0, 0))
        if distance > _TOLERANCE:
            pending += (farthest, last), (first, farthest)
        else:
            kept.append(line[last])
    return kept
