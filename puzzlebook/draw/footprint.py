"""Which parts of a page a scene takes up, so that pictures can be put beside it."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from functools import lru_cache, reduce
from itertools import accumulate, pairwise
from math import floor, sqrt
from operator import or_

from puzzlebook.mazes.geometry import Bounds, Point

_HALF = 0.5 + 0.5j
_ROOM_TO_THE_LEFT = 512  # dots, since a row cannot have bits below 0


class Footprint:
    """A coarse bitmap. Each row is an integer, so a whole row is tested at once."""

    def __init__(self, origin: Point, dot: float) -> None:
        self._origin, self._dot = origin - _ROOM_TO_THE_LEFT * dot, dot
        self._rows: dict[int, int] = defaultdict(int)

    @property
    def box(self) -> Bounds:
        every = reduce(or_, self._rows.values())
        low = complex((every & -every).bit_length() - 1, min(self._rows))
        high = complex(every.bit_length() - 1, max(self._rows))
        return self._origin + low * self._dot, self._origin + high * self._dot

    def add_disc(self, centre: Point, radius: float) -> None:
        for y, bits in self._disc(centre, radius):
            self._rows[y] |= bits

    def add_lines(self, lines: Iterable[Sequence[Point]]) -> None:
        for points in lines:
            for a, b in pairwise((point - self._origin) / self._dot + _HALF for point in points):
                count = 1 + int(abs(b - a))
                for at in (a + (b - a) * step / count for step in range(count + 1)):
                    self._rows[floor(at.imag)] |= 1 << int(at.real)

    def grown(self, radius: float) -> "Footprint":
        """With all that lies within `radius` of it."""
        grown, halves = copy(self), _half_widths(round(radius / self._dot))
        grown._rows, reach = defaultdict(int), len(halves) // 2
        for y, row in self._rows.items():
            widened = list(
                accumulate(range(reach), lambda it, _: it << 1 | it | it >> 1, initial=row)
            )
            for other, half in enumerate(halves, y - reach):
                grown._rows[other] |= widened[half]
        return grown

    def fill_in(self) -> None:
        """Add whatever has something to its left and right, and above and below it."""
        ys = sorted(self._rows)
        rows = [self._rows[y] for y in ys]
        above, below = accumulate(rows, or_), list(accumulate(reversed(rows), or_))[::-1]
        for y, row, over, under in zip(ys, rows, above, below):
            self._rows[y] |= ((1 << row.bit_length()) - (row & -row)) & over & under

    def closed(self, radius: float) -> "Footprint":
        """With all that a disc of this radius cannot reach from outside."""
        closed, outside = self.grown(radius), copy(self)
        closed.fill_in()
        rows = closed._rows
        whole = (2 << max(rows.values()).bit_length()) - 1
        outside._rows = {y: whole ^ rows.get(y, 0) for y in range(min(rows) - 1, max(rows) + 2)}
        reached = outside.grown(radius)._rows
        closed._rows = {y: bits for y, row in rows.items() if (bits := row & ~reached[y])}
        return closed

    def runs(self) -> Iterator[tuple[Point, Point]]:
        """The two ends of each stretch of dots in each row."""
        for y, row in self._rows.items():
            for run in re.finditer("1+", f"{row:b}"[::-1]):
                left, right = complex(run.start(), y), complex(run.end() - 0.99, y)
                yield self._origin + left * self._dot, self._origin + right * self._dot

    def has(self, point: Point) -> bool:
        at = (point - self._origin) / self._dot
        return at.real >= 0 and bool(self._rows.get(round(at.imag), 0) >> round(at.real) & 1)

    def is_free(self, centre: Point, radius: float) -> bool:
        return not any(self._rows.get(y, 0) & bits for y, bits in self._disc(centre, radius))

    def _disc(self, centre: Point, radius: float) -> Iterator[tuple[int, int]]:
        at, reach = (centre - self._origin) / self._dot, round(radius / self._dot)
        left, top = max(0, round(at.real) - reach), round(at.imag) - reach
        rows = (((2 << 2 * half) - 1) << left + reach - half for half in _half_widths(reach))
        return enumerate(rows, top)


@lru_cache(maxsize=128)
def _half_widths(reach: int) -> list[int]:
    """Of each row of a disc, from the top."""
    return [int(sqrt(reach * (reach + 1) - y * y)) for y in range(-reach, reach + 1)]
