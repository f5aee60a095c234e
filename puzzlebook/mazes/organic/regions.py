"""What an organic grid fills: a page's frame, or the ink of a picture."""

from functools import cache
from math import ceil, sqrt
from typing import NamedTuple, Protocol

from puzzlebook.mazes.figure import Figure
from puzzlebook.mazes.geometry import Point, Size

_LEAST_PIXELS = 12  # to a cell


class Region(Protocol):
    def has_room(self, point: Point, radius: float) -> bool:
        """Whether this disc lies within it."""


class Frame(NamedTuple):
    """A rectangle with round corners."""

    size: Size
    radius: float

    def has_room(self, point: Point, radius: float) -> bool:
        # Most of a tiling's time is spent here, so it calls no min or max.
        (width, height), x, y = self.size, point.real, point.imag
        inset = self.radius if self.radius > radius else radius
        across = x - inset if x < inset else x - (width - inset) if x > width - inset else 0.0
        down = y - inset if y < inset else y - (height - inset) if y > height - inset else 0.0
        is_wide_enough = 2 * inset <= width and 2 * inset <= height
        return is_wide_enough and sqrt(across * across + down * down) <= inset - radius


def frame_of(size: Size) -> Frame:
    return Frame(Size(max(2, size.columns), max(2, size.rows)), 0.5 + min(size) / 16)


class Ink:
    """The pixels are the bits of one integer, so that a shift moves them all at once."""

    def __init__(self, figure: Figure) -> None:
        picture, extent = figure.picture, figure.extent
        zoom = ceil(_LEAST_PIXELS * max(extent.real / picture.width, extent.imag / picture.height))
        self._corner, self._stride = figure.corner, picture.width * zoom + 1
        self._height = picture.height * zoom
        self._across, self._down = (self._stride - 1) / extent.real, self._height / extent.imag
        starts = range(0, len(picture.pixels), picture.width)
        rows = (picture.pixels[it : it + picture.width] for it in starts)
        digits = (it.replace(b"\0", b"0" * zoom).replace(b"\1", b"1" * zoom) + b"0" for it in rows)
        self._bits = int(b"".join(row * zoom for row in digits), 2)
        self._within = cache(self._eroded)

    def has_room(self, point: Point, radius: float) -> bool:
        x = (point.real - self._corner.real) * self._across
        y = (point.imag - self._corner.imag) * self._down
        is_in_box = 0 <= x < self._stride and 0 <= y < self._height
        return is_in_box and self._within(radius)[int(y) * self._stride + int(x)] == "1"

    def share_with_room(self, radius: float) -> float:
        return self._within(radius).count("1") / self._bits.bit_count()

    def _eroded(self, radius: float) -> str:
        """A digit for each pixel: 1 where all those within the radius are ink."""
        narrowed, half, result = self._bits, 0, self._bits
        for rows in reversed(range(int(radius * self._down) + 1)):
            rise = rows / self._down
            while half + 1 <= sqrt(max(0, radius * radius - rise * rise)) * self._across:
                narrowed &= narrowed << 1 & narrowed >> 1
                half += 1
            result &= narrowed << rows * self._stride & narrowed >> rows * self._stride
        return f"{result:0{self._stride * self._height}b}"
