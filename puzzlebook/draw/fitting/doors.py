"""Where the doors are cut in the edge."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from puzzlebook.draw.fitting.layout import Layout
from puzzlebook.draw.fitting.lines import Line, Loop, Segment, dotted, foot_on
from puzzlebook.mazes.geometry import Point, dot, leftward, unit
from puzzlebook.mazes.grid import Gap, Side

_WIDTH = 0.95  # of a corridor, as are the next two
_CLEAR, _LEAST_CLEAR = 0.42, 0.31
_PORCH = 0.7  # the room that a mark needs before a door
_UPRIGHT = 0.5  # a door at the top or bottom costs no width on the page
_REACH, _STEP = 1.6, 0.08


class Door(NamedTuple):
    loop: int
    start: float  # along the loop
    end: float
    gap: Gap
    is_clear: bool = False


def cut_door(layout: Layout, loops: list[Loop], side: Side, features: Sequence[Line]) -> Door:
    """As near its side as has a wide, straight way in. Corners and whiskers are spared."""
    corridor, centre = layout.maze.grid.kind.corridor, layout.centres[side.cell]
    walls, best = layout.walls_round(side.cell), None
    edge = [it for loop in loops for it in pairwise(loop.points) if _is_near(it, centre)]
    lines = [it for line in features for it in pairwise(line) if _is_near(it, centre)]
    for merit, door in sorted(_choices(layout, loops, side), key=lambda it: -it[0]):
        if best and merit <= best[0]:
            break
        loop, (middle, heading) = loops[door.loop], door.gap
        standing = pairwise(loop.piece(door.end, door.start))
        ink = [*walls, *(it for it in standing if _is_near(it, centre))]
        way = list(dotted([centre, middle, middle + heading * 0.8], 0.2))[1:]
        clear = min(abs(foot_on(ink, point).depth) for point in way) / corridor
        porch = abs(foot_on(edge, middle + heading * 1.1).depth)
        merit -= 12 * max(0, _CLEAR - clear) + 2.5 * max(0, _PORCH - porch)
        merit -= 4 * max(0, _PORCH - abs(foot_on(lines, middle + heading * 0.5).depth))
        if not best or merit > best[0]:
            best = merit, door._replace(is_clear=clear > _LEAST_CLEAR)
    assert best
    return best[1]


def _is_near(segment: Segment, point: Point) -> bool:
    return abs(segment[0] - point) < 3.5 + abs(segment[1] - segment[0])


def _choices(layout: Layout, loops: list[Loop], side: Side) -> Iterator[tuple[float, Door]]:
    grid, firsts = layout.maze.grid, layout.edge.beside[side]
    half, wanted = _WIDTH * grid.kind.corridor / 2, Gap(layout.doors[side], grid.gap(side).heading)
    number = next(n for n, loop in enumerate(layout.edge.loops) if firsts[0] in loop)
    loop, offset = loops[number], layout.edge.loops[number].start
    nearest = foot_on(layout.segments(firsts), wanted.middle)
    first = firsts[nearest.segment]
    here = loop.marks[first - offset] + abs(nearest.point - layout.points[first])
    centre, steps = layout.centres[side.cell], round(2 * _REACH / _STEP)
    for step in range(-steps, steps + 1):
        start, end = here + step * _STEP - half, here + step * _STEP + half
        if (lack := 1.7 * half - abs(loop.at(end) - loop.at(start))) > 0:  # round a corner
            start, end = start - lack / 2, end + lack / 2
        tail, head = loop.at(start), loop.at(end)
        middle = (tail + head) / 2
        if tail != head and (abs(middle - centre) < _REACH or not step):
            gap = Gap(middle, leftward(unit(head - tail)))
            squareness = (
                dot(gap.heading, unit(middle - centre)) + dot(gap.heading, wanted.heading) / 2
            )
            merit = (
                8 * abs(head - tail) / (end - start) + squareness - abs(middle - wanted.middle) / 2
            )
            merit += _UPRIGHT * abs(gap.heading.imag)
            yield merit, Door(number, start, end, gap)


def between_doors(loops: list[Loop], doors: list[Door]) -> Iterator[Line]:
    """The edge that is left standing."""
    for number, loop in enumerate(loops):
        cuts = sorted(
            (it.start % loop.length, it.end - it.start) for it in doors if it.loop == number
        )
        if not cuts:
            yield loop.points
            continue
        for (start, width), (onward, _) in pairwise([*cuts, (cuts[0][0] + loop.length, 0)]):
            # Doors that overlap leave a post between them.
            post = (start + width + onward) / 2
            is_apart = start + width < onward
            yield loop.piece(start + width, onward) if is_apart else [loop.at(post)] * 2
