"""The edge of a maze: its rim, replaced by the true outline wherever that runs beside it.

Each corner of the rim finds its foot on the outline. Between two feet that follow each other
there, the edge is the outline. Elsewhere, as along a bridge between letters, it stays the rim.
"""

from cmath import phase
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from puzzlebook.draw.fitting.lines import Line, Loop, Segment, dotted, foot_on
from puzzlebook.mazes.geometry import Point, dot, leftward, unit
from puzzlebook.mazes.grid import Grid, Side
from puzzlebook.mazes.nearby import Nearby

_REACH = 1.1  # from a corner to its foot
_DEEPEST_NOTCH = 0.62  # into the cells; any deeper and it would cut through their inner walls
_AROUND = 2  # sides, each way, whose stretch of the edge counts as near


class _Place(NamedTuple):
    contour: int
    along: float


class Edge:
    """Loops of numbered points, clockwise round the maze. The mazes of a grid share them."""

    def __init__(self, grid: Grid, contours: Sequence[Line]) -> None:
        self.points: Line = []
        self.loops: list[range] = []
        self.after: list[int] = []  # the point that follows each
        self.beside: dict[Side, list[int]] = {}  # the first points of the segments near each side
        self._grid, self._contours = grid, list(map(Loop, contours))
        rims = list(_rim_loops(grid))
        self._feet = _feet(grid, rims, self._contours)
        in_order = defaultdict(list)
        for side, place in sorted(self._feet.items(), key=lambda it: it[1]):
            in_order[place.contour].append(side)
        self._next = {a: b for it in in_order.values() for a, b in pairwise([*it, it[0]])}
        self._joints: dict[Side, int] = {}  # the points where the edge joins or leaves a contour
        self._followed: set[Side] = set()
        for rim in rims:
            self._follow(rim)
        self.untouched = [it for number, it in enumerate(contours) if number not in in_order]

    def spare_pieces(self, points: Line) -> Iterator[Line]:
        """The parts of the contours that the edge does not follow, joined to it at `points`."""
        for side, onward in self._next.items():
            if side not in self._followed:
                (contour, start), (_, end) = self._feet[side], self._feet[onward]
                between = self._contours[contour].between(start, end)
                yield [points[self._joints[side]], *between, points[self._joints[onward]]]

    def _follow(self, rim: list[Side]) -> None:
        point, first = self._grid.tiling.point, len(self.points)
        footed = [index for index, side in enumerate(rim) if side in self._feet]
        starts = [0] * len(rim)  # the last point of the edge before each side
        stretches = list(pairwise([*footed, footed[0] + len(rim)])) if footed else [(0, len(rim))]
        followed = {rim[a] for a, b in stretches if self._next.get(rim[a]) == rim[b % len(rim)]}
        self._followed |= followed
        for (before, _), (start, end) in pairwise([stretches[-1], *stretches]):
            sides = [rim[index % len(rim)] for index in range(start - _AROUND, end + _AROUND)]
            side = rim[start]
            if footed and not {rim[before], side} <= followed:
                self._joints[side] = len(self.points)
                self.points.append(self._at(side))
            for index in range(start, end):
                if side not in followed and (index > start or not footed):
                    self.points.append(point(rim[index % len(rim)].tail))
                starts[index % len(rim)] = len(self.points) - 1
            if side in followed:
                (contour, along), onward = self._feet[side], self._feet[rim[end % len(rim)]]
                lines = [(point(it.tail), point(it.head)) for it in sides]
                arc = self._contours[contour].between(along, onward.along)
                self.points += [_not_too_deep(it, lines) for it in arc]
        loop = range(first, len(self.points))
        self.loops.append(loop)
        self.after += [*loop[1:], first]
        counts = [(b - a) % len(loop) for a, b in pairwise([*starts, starts[0]])]
        for index, side in enumerate(rim):
            count = sum(counts[(index + n) % len(rim)] for n in range(-_AROUND, _AROUND + 2))
            begin = starts[(index - _AROUND) % len(rim)] - first
            count = len(loop) if len(rim) <= 2 * _AROUND + 2 else min(count + 1, len(loop))
            self.beside[side] = [loop[(begin + n) % len(loop)] for n in range(count)]

    def _at(self, side: Side) -> Point:
        contour, along = self._feet[side]
        return self._contours[contour].at(along)


def _not_too_deep(point: Point, rim: list[Segment]) -> Point:
    depth, nearest, _ = foot_on(rim, point)
    return nearest + (point - nearest) * _DEEPEST_NOTCH / depth if depth > _DEEPEST_NOTCH else point


def _rim_loops(grid: Grid) -> Iterator[list[Side]]:
    """Where two cells touch only at a corner, a loop passes from the one to the other."""
    point, leaving = grid.tiling.point, defaultdict(list)
    for side in grid.rim:
        leaving[side.tail].append(side)
    seen = set()
    for side in grid.rim:
        loop = []
        while side not in seen:
            seen.add(side)
            loop.append(side)
            heading, onward = point(side.head) - point(side.tail), leaving[side.head]
            _, side = min((phase((point(it.head) - point(it.tail)) / heading), it) for it in onward)
        if loop:
            yield loop


def _feet(grid: Grid, rims: list[list[Side]], contours: list[Loop]) -> dict[Side, _Place]:
    """For the tail of each side, the nearest place on a contour that faces the same way."""
    dots, owners = Nearby(), []
    for number, contour in enumerate(contours):
        for index, segment in enumerate(pairwise(contour.points)):
            for point in dotted(segment, 0.5):
                dots.add(point)
                owners.append((number, index, segment, leftward(unit(segment[1] - segment[0]))))
    feet: dict[Side, _Place] = {}
    for rim in rims:
        found = []
        for before, side in pairwise([rim[-1], *rim]):
            corner = grid.tiling.point(side.tail)
            outward = grid.rim_gaps[before].heading + grid.rim_gaps[side].heading
            near = dict.fromkeys(owners[it] for it in dots.near(corner, _REACH))
            facing = [it for it in near if dot(it[3], outward) > 0.2 * abs(outward)]
            if facing:
                _, point, index = foot_on([it[2] for it in facing], corner)
                number, index, (tail, _), _ = facing[index]
                along = contours[number].marks[index] + abs(point - tail)
                found.append((side, _Place(number, along % contours[number].length)))
        feet |= dict(_onward_only(found, contours))
    return feet


def _onward_only(
    feet: list[tuple[Side, _Place]], contours: list[Loop]
) -> list[tuple[Side, _Place]]:
    """Without those that step back along their contour, as they may in a bay."""

    def steps_back(before: _Place, place: _Place) -> bool:
        length = contours[place.contour].length
        back = (before.along - place.along + 1e-6) % length
        return before.contour == place.contour and back < min(2, length / 3)

    kept = feet[:1]
    for side, place in feet[1:]:
        if not steps_back(kept[-1][1], place):
            kept.append((side, place))
    while len(kept) > 1 and steps_back(kept[-1][1], kept[0][1]):
        kept.pop()
    return kept
