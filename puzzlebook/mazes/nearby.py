"""Finding the points near a place."""

from collections.abc import Iterable, Iterator
from math import floor

from puzzlebook.mazes.geometry import Point

_Entry = tuple[int, float, float]  # a point's number, x and y


class Nearby:
    """Points, numbered as they are added."""

    def __init__(self, points: Iterable[Point] = ()) -> None:
        self.points: list[Point] = []
        self._rows: dict[int, dict[int, list[_Entry]]] = {}  # of unit squares
        for point in points:
            self.add(point)

    def add(self, point: Point) -> None:
        x, y = point.real, point.imag
        square = self._rows.setdefault(floor(y), {}).setdefault(floor(x), [])
        square.append((len(self.points), x, y))
        self.points.append(point)

    def near(self, point: Point, reach: float) -> Iterator[int]:
        """Square by square, in reading order."""
        x, y, most = point.real, point.imag, reach * reach
        columns = range(floor(x - reach), floor(x + reach) + 1)
        for row in range(floor(y - reach), floor(y + reach) + 1):
            if squares := self._rows.get(row):
                for column in columns:
                    if column in squares:
                        for number, its_x, its_y in squares[column]:
                            across, down = its_x - x, its_y - y
                            if across * across + down * down < most:
                                yield number

    def has_any(self, point: Point, reach: float) -> bool:
        return next(self.near(point, reach), None) is not None

    def pairs(self, reach: float) -> list[tuple[int, int]]:
        every = enumerate(self.points)
        return [(a, b) for a, point in every for b in self.near(point, reach) if a < b]
