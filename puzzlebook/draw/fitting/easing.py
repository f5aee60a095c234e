"""Keeping corridors wide by the edge: the ways move to their middles, and the edge gives way."""

from collections.abc import Iterator
from math import cos, pi

from puzzlebook.draw.fitting.layout import Layout
from puzzlebook.draw.fitting.lines import Segment, foot_on
from puzzlebook.draw.fitting.meeting import meet_edge
from puzzlebook.mazes.geometry import Point, dot, leftward, unit

# As shares of a corridor:
NARROWEST = 0.7
_ROOMY = 0.47  # a way this far from the edge need not move
_ROUNDS = 8
_SPREAD = 2.5  # how far along the edge it gives way, each side of a narrow place

Push = tuple[int, Point]  # the first point of a segment of the edge, and how it must move


def ease(layout: Layout) -> None:
    cells = list(layout.shore)
    for _ in range(_ROUNDS):
        meet_edge(layout)
        _centre_ways(layout, cells)
        narrow = {cell: pushes for cell in cells if (pushes := list(_pushes(layout, cell)))}
        if not narrow:
            return
        moved = _give_way(layout, [push for pushes in narrow.values() for push in pushes])
        cells = [cell for cell, firsts in layout.shore.items() if not moved.isdisjoint(firsts)]
    meet_edge(layout)


def _centre_ways(layout: Layout, cells: list[int]) -> None:
    centres, gates, room = layout.centres, layout.gates, _ROOMY * layout.maze.grid.kind.corridor
    for cell in cells:
        edge = layout.segments(layout.shore[cell])
        centres[cell] = _centred(centres[cell], edge, layout.walls_round(cell), room, None)
    passages = ((min(a, b), max(a, b)) for a in cells for b in layout.maze.links[a])
    for a, b in dict.fromkeys(passages):
        if a in layout.shore and b in layout.shore:
            edge = layout.segments(list(dict.fromkeys(layout.shore[a] + layout.shore[b])))
            across = leftward(unit(centres[b] - centres[a]))
            halfway = (centres[a] + centres[b]) / 2
            gate = halfway + across * dot(gates[a, b] - halfway, across)
            gate = gates[a, b] if foot_on(edge, gates[a, b]).depth >= room else gate
            gates[a, b] = _centred(gate, edge, layout.walls_round(a, b), room, across)


def _centred(
    point: Point, edge: list[Segment], walls: list[Segment], room: float, track: Point | None
) -> Point:
    """The place nearby with most room, if the edge leaves too little. It keeps to any `track`."""
    depth = foot_on(edge, point).depth
    if depth >= room:
        return point
    best, step = (-1.0, point), max(0.12, (room - depth) * 0.7)
    for _ in range(7):
        outer, inner = foot_on(edge, point), foot_on(walls, point)
        clear, nearest = min((outer.depth, outer), (abs(inner.depth), inner), key=lambda it: it[0])
        if clear > best[0]:
            best = clear, point
        if clear >= room:
            break
        away = (
            (point - nearest.point) / clear if abs(clear) > 1e-9 else _inward(edge[outer.segment])
        )
        point += step * (away if track is None else track * dot(away, track))
        step *= 0.65
    return best[1]


def _inward(segment: Segment) -> Point:
    return -leftward(unit(segment[1] - segment[0]))


def _pushes(layout: Layout, cell: int) -> Iterator[Push]:
    firsts, centre = layout.shore[cell], layout.centres[cell]
    edge, width = layout.segments(firsts), NARROWEST * layout.maze.grid.kind.corridor
    walls = layout.walls_round(cell)
    gates = [layout.gates[min(cell, it), max(cell, it)] for it in layout.maze.links[cell]]
    for point in centre, *gates, *((gate + centre) / 2 for gate in gates):
        depth, nearest, index = foot_on(edge, point)
        if depth < width * 0.65:
            beyond = min(max(abs(foot_on(walls, point).depth), 0.35 * width), width / 2)
            if (lack := width - beyond - depth) > 0.01:
                outward = (nearest - point) / depth if abs(depth) > 1e-9 else -_inward(edge[index])
                yield firsts[index], outward * min(lack + 0.01, 0.3)


def _give_way(layout: Layout, pushes: list[Push]) -> set[int]:
    """Moves the edge smoothly. A straight stretch has no points within it, and stays straight."""
    points, sums, weights = layout.points, dict[int, Point](), dict[int, float]()
    for first, push in pushes:
        loop = next(it for it in layout.edge.loops if first in it)
        for start, step in (first - loop.start, -1), (first - loop.start + 1, 1):
            gone, share = 0.0, 1.0
            for count in range(max(1, len(loop) // 2)):
                here = loop[(start + count * step) % len(loop)]
                shift = push * share * cos(gone / _SPREAD * pi / 2) ** 2
                weight = abs(shift) ** 3 + 1e-12  # the strongest push decides
                sums[here] = sums.get(here, 0) + shift * weight
                weights[here] = weights.get(here, 0) + weight
                onward = points[loop[(start + (count + 1) * step) % len(loop)]] - points[here]
                gone += abs(onward)
                if gone >= _SPREAD:
                    break
                if onward:  # the far side of a thin part must not follow
                    share = min(share, 1 + dot(leftward(unit(onward * step)), unit(push)))
    for here, total in sums.items():
        points[here] += total / weights[here]
    return set(sums)
