"""How the edge gives way where it is pushed."""

from collections.abc import Iterator
from itertools import islice
from math import ceil, cos, pi
from typing import NamedTuple

from puzzlebook.draw.fitting.layout import Layout
from puzzlebook.draw.fitting.lines import Line, crossing
from puzzlebook.mazes.geometry import Point, dot, leftward, unit


class Push(NamedTuple):
    first: int  # the first point of a segment of the edge
    at: Point  # on that segment
    by: Point


_SPREAD = 2.5  # along the edge, each side of a push,
_SPREAD_SHARE = 0.25  # or this share of a large grid, on which a small bump would show
_LONGEST_TANGLE = 4.0


def give_way(layout: Layout, pushes: list[Push]) -> set[int]:
    """Moves the edge smoothly. A straight stretch has no points within it, and stays straight."""
    points, sums, weights = layout.points, dict[int, Point](), dict[int, float]()
    spread = max(_SPREAD, _SPREAD_SHARE * min(layout.maze.grid.size))
    for first, at, push in pushes:
        loop = next(it for it in layout.edge.loops if first in it)
        for start, step in (first - loop.start, -1), (first - loop.start + 1, 1):
            # The far end of a long segment moves less, so that it turns about that end.
            span = abs(points[layout.edge.after[first]] - points[first]) or 1
            gone, share = 0.0, min(1, 2.2 - 2 * abs(points[loop[start % len(loop)]] - at) / span)
            share = 1 if span < 0.6 else share
            for count in range(max(1, len(loop) // 2)):
                here = loop[(start + count * step) % len(loop)]
                shift = push * share * cos(gone / spread * pi / 2) ** 2
                weight = abs(shift) ** 3 + 1e-12  # the strongest push decides
                sums[here] = sums.get(here, 0) + shift * weight
                weights[here] = weights.get(here, 0) + weight
                onward = points[loop[(start + (count + 1) * step) % len(loop)]] - points[here]
                gone += abs(onward)
                if gone >= spread:
                    break
                if onward:  # the far side of a thin part must not follow
                    share = min(share, 1 + dot(leftward(unit(onward * step)), unit(push)))
    shifts = {here: total / weights[here] for here, total in sums.items()}
    for loop in layout.edge.loops:
        for here in filter(shifts.__contains__, loop):
            if way := _out_of_notch(points, loop, here):
                shifts[here] = way * abs(shifts[here]) * 1.3
    for here, shift in shifts.items():
        points[here] += shift
    for loop in layout.edge.loops:
        _untangle(points, loop, set(sums))
    return set(sums)


def _out_of_notch(points: Line, loop: range, tip: int) -> Point | None:
    """The tip of a notch draws back along its middle, which moves both its sides at once."""
    sides: Line = []
    for way in -1, 1:
        others = (points[it] - points[tip] for it in _points_from(points, loop, tip, way))
        sides += islice(map(unit, filter(None, others)), 1)
    if len(sides) == 2 and dot(*sides) > -0.1 and dot(leftward(sides[1]), sides[0]) > 0:
        return unit(sides[0] + sides[1])
    return None


def _untangle(points: Line, loop: range, moved: set[int]) -> None:
    """Where the sides of a notch have been pushed across each other, it now ends there."""
    for first in loop:
        if first not in moved and loop[(first - loop.start + 1) % len(loop)] not in moved:
            continue
        for way in 1, -1:
            ahead = list(_points_from(points, loop, first + (way < 0), way))
            near = [points[it] for it in ahead]
            back = (near[0] - near[1]).conjugate() if len(near) > 3 else 0
            sides = [((it - near[1]) * back).imag for it in near] if back else []
            for last in reversed(range(3, len(sides))):
                if sides[last] * sides[last - 1] <= 0 and near[1] != near[last - 1]:
                    a, b = near[last - 1 : last + 1]
                    if (cut := crossing([(a, b), (b, a)], near[0], near[1])) is not None:
                        for index in ahead[1:last]:
                            points[index] = cut
                        break


def _points_from(points: Line, loop: range, first: int, way: int) -> Iterator[int]:
    gone, before = 0.0, 0j
    for count in range(ceil(len(loop) * 0.6)):
        yield (here := loop[(first - loop.start + way * count) % len(loop)])
        gone += abs(points[here] - before) if count > 1 else 0
        if gone >= _LONGEST_TANGLE:
            return
        before = points[here]
