"""Points on the page, as complex numbers: x runs right and y runs down."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from math import sqrt
from typing import NamedTuple

Point = complex
Bounds = tuple[Point, Point]  # the top left and bottom right of a box


class Size(NamedTuple):
    columns: int
    rows: int

    def __str__(self) -> str:
        return f"{self.columns}x{self.rows}"

    @property
    def area(self) -> int:
        return self.columns * self.rows


def dot(a: Point, b: Point) -> float:
    return a.real * b.real + a.imag * b.imag


def cross(a: Point, b: Point) -> float:
    return a.real * b.imag - a.imag * b.real


def length(vector: Point) -> float:
    """Unlike `abs`, this gives the same bits on every platform."""
    return sqrt(vector.real * vector.real + vector.imag * vector.imag)


def unit(vector: Point) -> Point:
    size = length(vector)
    return complex(vector.real / size, vector.imag / size)


def leftward(heading: Point) -> Point:
    """The heading after a quarter turn to the left."""
    return complex(heading.imag, -heading.real)


def bounds(points: Iterable[Point]) -> Bounds:
    every = list(points)
    xs, ys = [it.real for it in every], [it.imag for it in every]
    return complex(min(xs), min(ys)), complex(max(xs), max(ys))


def scale_to_fit(box: Bounds, room: Point) -> float:
    extent = box[1] - box[0]
    return min(room.real / extent.real, room.imag / extent.imag)


def along_curve(start: Point, first: Point, second: Point, end: Point, t: float) -> Point:
    """The point a share `t` of the way along a cubic Bézier curve."""
    s = 1 - t
    return (
        start * (s * s * s) + first * (3 * s * s * t) + second * (3 * s * t * t) + end * (t * t * t)
    )


def sides_of(ring: Sequence[Point]) -> Iterator[tuple[Point, Point]]:
    return pairwise([*ring, ring[0]])


def area(ring: Sequence[Point]) -> float:
    """Positive if it runs clockwise."""
    twice = 0.0
    for a, b in sides_of(ring):
        twice += cross(a, b)
    return twice / 2


def encloses(ring: Sequence[Point], point: Point) -> bool:
    x, y = point.real, point.imag
    crossed = [
        x < a.real + (y - a.imag) * (b.real - a.real) / (b.imag - a.imag)
        for a, b in sides_of(ring)
        if (a.imag > y) != (b.imag > y)
    ]
    return crossed.count(True) % 2 == 1
