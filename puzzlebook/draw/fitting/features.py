"""What is drawn of a shape besides its edge: the parts that hold no maze, and its features.

A feature is in ink where it is clear of the corridors, and in a pale tint where it is not.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import groupby, pairwise

from puzzlebook.draw.fitting.contours import Details
from puzzlebook.draw.fitting.layout import Layout
from puzzlebook.draw.fitting.lines import Line, Loop, dotted, smooth_path
from puzzlebook.draw.layers import PAPER
from puzzlebook.draw.paths import Path, join
from puzzlebook.draw.scene import Fill, Item, Role, Stroke
from puzzlebook.mazes.geometry import Point, area, encloses
from puzzlebook.mazes.nearby import Nearby

TINT = "#dcdcdc"  # too pale to be taken for a wall
_CLEAR = 0.37  # of a corridor, from the middle of a way
_SHORTEST_PIECE = 0.7
_ALIKE = 1.3  # patches whose areas are this close, such as two eyes, are inked alike
_TINTED_LINE = 0.02  # of the shape's size


class Features:
    def __init__(self, layout: Layout, door_ways: list[Line]) -> None:
        self._layout, self._door_ways = layout, door_ways
        self._clear = _CLEAR * layout.maze.grid.kind.corridor

    def spare_outlines(self) -> Iterator[tuple[Line, int]]:
        """What the edge leaves of the contours and the corridors have room for; and of which."""
        for piece, contour in self._layout.edge.spare_pieces(self._layout.points):
            for is_free, run in groupby(dotted(piece, 0.15), self._is_free):
                part = list(run)
                if is_free and sum(abs(b - a) for a, b in pairwise(part)) > _SHORTEST_PIECE:
                    yield part, contour

    def items(self, details: Details, loops: list[Loop]) -> list[Item]:
        edge, contours = self._layout.edge, details.contours
        own_loops = {it: loop.points for it, loop in zip(edge.loop_contours, loops)}
        holes = {n: it for n, it in enumerate(contours) if area(it) < 0}
        solid = {n: own_loops.get(n, it) for n, it in holes.items() if details.has_solid_holes}
        loose = [it for n, it in enumerate(contours) if n in edge.untouched and n not in solid]
        inked, tinted = self._sorted([*solid.values(), *details.patches])
        hollow, covered = self._sorted(loose)
        lines = {True: list[Line](), False: list[Line]()}
        for line in details.lines:
            lines[self._is_clear(line)].append(line)
        ground = [it.points for it in loops if area(it.points) > 0] if details.regions else []
        ground += [it for it in contours if details.regions and area(it) > 0]
        items: list[Fill | Stroke] = [
            Fill(Role.ART, _closed(ground), TINT),
            Fill(Role.ART, _closed(details.regions), PAPER),
            Fill(Role.ART, _closed([*tinted, *covered, *details.shading]), TINT),
            Stroke(Role.ART, _open(lines[False]), _TINTED_LINE * details.size, colour=TINT),
            Fill(Role.WALL, _closed(inked)),
            Fill(Role.ART, join(smooth_path([*it, it[0]]) for it in details.highlights), PAPER),
            Stroke(Role.WALL, _open(lines[True]) + _closed(hollow), boldness=1.3),
        ]
        return [item for item in items if item.path]

    def _sorted(self, patches: list[Line]) -> tuple[list[Line], list[Line]]:
        """Those that may be inked, and the others."""
        blocked = [abs(area(it)) for it in patches if not self._is_clear_patch(it)]
        inked, tinted = list[Line](), list[Line]()
        for patch in patches:
            is_like = any(it / _ALIKE <= abs(area(patch)) <= it * _ALIKE for it in blocked)
            (tinted if is_like else inked).append(patch)
        return inked, tinted

    @cached_property
    def _ways(self) -> Nearby:
        ways = [*self._layout.ways(), *self._door_ways]
        return Nearby(point for way in ways for point in dotted(way, 0.26))

    def _is_free(self, point: Point) -> bool:
        return next(self._ways.near(point, self._clear), None) is None

    def _is_clear(self, line: Line) -> bool:
        return all(map(self._is_free, dotted(line, 0.15)))

    def _is_clear_patch(self, ring: Line) -> bool:
        """No way leaves a ring that is clear, so one cell tells whether they all lie within it."""
        if ring[0] == ring[-1]:  # a loop of the edge
            return True
        return self._is_clear([*ring, ring[0]]) and not encloses(ring, self._layout.centres[0])


def _closed(rings: Sequence[Line]) -> Path:
    """All one way round, so that none cuts a hole in another."""
    turned = (it if area(it) > 0 else it[::-1] for it in rings)
    return join(smooth_path([*it, it[0]]) for it in turned)


def _open(lines: list[Line]) -> Path:
    return join(map(smooth_path, lines))
