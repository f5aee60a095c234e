"""Finding the points near a place."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from math import floor

from puzzlebook.mazes.geometry import Point


class Nearby:
    """Points, numbered as they are added."""

    def __init__(self, points: Iterable[Point] = ()) -> None:
        self.points: list[Point] = []
        self._squares: dict[tuple[int, int], list[int]] = defaultdict(list)
        for point in points:
            self.add(point)

    def add(self, point: Point) -> None:
        self._squares[floor(point.real), floor(point.imag)].append(len(self.points))
        self.points.append(point)

    def near(self, point: Point, reach: float) -> Iterator[int]:
        x, y = point.real, point.imag
        for row in range(floor(y - reach), floor(y + reach) + 1):
            for column in range(floor(x - reach), floor(x + reach) + 1):
                for number in self._squares.get((column, row), ()):
                    apart = self.points[number] - point
                    if apart.real * apart.real + apart.imag * apart.imag < reach * reach:
                        yield number

    def pairs(self, reach: float) -> list[tuple[int, int]]:
        every = enumerate(self.points)
        return [(a, b) for a, point in every for b in self.near(point, reach) if a < b]
