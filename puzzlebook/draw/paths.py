"""Paths as SVG text, using only the absolute commands M, L, C and Z, which PDF has too."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from puzzlebook.mazes.geometry import Point, along_curve, dot
from puzzlebook.mazes.grid import Gap

UNIT = 20  # drawing units to a grid unit
COMMAND = re.compile(r"([MLCZ])([^MLCZ]*)")


@lru_cache(maxsize=8192)
def _number(coordinate: float) -> str:
    """Cached, as a grid has few coordinates and formatting is slow."""
    return f"{round(coordinate * 100) / 100:g}"


@dataclass(frozen=True)
class Plotter:
    """Writes grid points as path commands, in drawing units from the drawing's corner."""

    origin: Point

    def place(self, point: Point) -> Point:
        return (point - self.origin) * UNIT

    def pair(self, point: Point) -> str:
        placed = (point - self.origin) * UNIT
        return f"{_number(placed.real)} {_number(placed.imag)}"

    def line(self, *points: Point) -> str:
        return "M" + "L".join(map(self.pair, points))

    def polygon(self, points: Sequence[Point]) -> str:
        return self.line(*points) + "Z"

    def curve(self, start: Gap, end: Gap) -> str:
        """On from `start` to `end`, with the heading of each: a circular arc where one fits."""
        half_turn_cosine = (max(0.0, 1 + dot(start.heading, end.heading)) / 2) ** 0.5
        reach = abs(end.middle - start.middle) * 2 / (3 * (1 + half_turn_cosine))
        first, second = start.middle + start.heading * reach, end.middle - end.heading * reach
        return f"C{self.pair(first)} {self.pair(second)} {self.pair(end.middle)}"


def polylines(path: str, steps: int = 6) -> Iterator[list[Point]]:
    """Each stroke of a path as points, with its curves cut into `steps` lines."""
    points: list[Point] = []
    for command, operands in COMMAND.findall(path):
        numbers = map(float, operands.split())
        given = [complex(x, y) for x, y in zip(numbers, numbers)]
        if command == "M" and points:
            yield points
            points = []
        if command == "C":
            start, (first, second, end) = points[-1], given
            points += [
                along_curve(start, first, second, end, (n + 1) / steps) for n in range(steps)
            ]
        else:
            points += given or points[:1]
    if points:
        yield points
