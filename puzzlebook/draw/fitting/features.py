"""What is drawn of a shape besides its edge: the parts that hold no maze, and its features."""

from collections.abc import Iterator
from functools import cached_property
from itertools import groupby, pairwise

from puzzlebook.draw.fitting.layout import Layout
from puzzlebook.draw.fitting.lines import Line, dotted, smooth_path
from puzzlebook.draw.scene import Fill, Item, Role
from puzzlebook.mazes.geometry import Point
from puzzlebook.mazes.nearby import Nearby

TINT = "#dcdcdc"  # too pale to be taken for a wall, so it may lie under a corridor
_CLEAR = 0.33  # of a corridor, from the middle of a way
_SHORTEST_PIECE = 0.7


class Features:
    def __init__(self, layout: Layout, door_ways: list[Line]) -> None:
        self._layout, self._door_ways = layout, door_ways
        self._clear = _CLEAR * layout.maze.grid.kind.corridor
        self.outlines: list[Line] = []  # as heavy as the edge
        self.items: list[Item] = []
        for piece in layout.edge.spare_pieces(layout.points):
            self.outlines += self._clear_parts(piece)
        for contour in layout.edge.untouched:
            loop = [*contour, contour[0]]
            if self._is_clear(loop):
                self.outlines.append(loop)
            else:
                self.items.append(Fill(Role.ART, smooth_path(loop), TINT))

    @cached_property
    def _ways(self) -> Nearby:
        ways = [*self._layout.ways(), *self._door_ways]
        return Nearby(point for way in ways for point in dotted(way, 0.26))

    def _is_free(self, point: Point) -> bool:
        return next(self._ways.near(point, self._clear), None) is None

    def _is_clear(self, line: Line) -> bool:
        return all(map(self._is_free, dotted(line, 0.15)))

    def _clear_parts(self, line: Line) -> Iterator[Line]:
        for is_free, run in groupby(dotted(line, 0.15), self._is_free):
            part = list(run)
            if is_free and sum(abs(b - a) for a, b in pairwise(part)) > _SHORTEST_PIECE:
                yield part
