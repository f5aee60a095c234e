"""The scene of a page of pencil control: wide roads, each from a hero to a prize."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from puzzlebook.draw.artwork import Artwork
from puzzlebook.draw.chains import rounded
from puzzlebook.draw.illustration import art_in
from puzzlebook.draw.marks import arrow
from puzzlebook.draw.paths import circle, join, line
from puzzlebook.draw.roads import ground_of
from puzzlebook.draw.scene import Fill, Item, Mark, Roads, Role, Scene, Stroke
from puzzlebook.mazes.geometry import Point, Size, unit
from puzzlebook.mazes.tracks import ROAD, clearing, evenly

_PICTURE = 0.9  # of its clearing
_DOT, _DOT_PITCH = 0.08, 0.62
_FINER = 4  # steps of the answer to each of the guide


class Road(NamedTuple):
    points: Sequence[Point]  # from its hero to its prize
    hero: Artwork
    prize: Artwork


def tracks_scene(
    size: Size,
    roads: Sequence[Road],
    branches: Sequence[Sequence[Point]],
    is_sharp: bool,
    ground: str,
) -> Scene:
    """With a dotted guide, unless there are branches, whose choice it would give away."""
    radius, turning = clearing(size) / 2, 0.01 if is_sharp else 1
    lines = [*(road.points for road in roads), *branches]
    paved = [(join(rounded(points, turning) for points in lines), float(ROAD))]
    items, marks = list[Item](), list[Mark]()
    for points, hero, prize in roads:
        start, goal = Mark(points[0], _PICTURE * radius, 1), Mark(points[-1], _PICTURE * radius, -1)
        marks += start, goal
        paved += [(line(it.centre, it.centre + 0.001), 2 * radius) for it in (start, goal)]
        items += art_in(Role.HERO, hero, start), art_in(Role.PRIZE, prize, goal)
        (middle,) = rounded(points, turning).polylines()
        items += _along(middle, radius, not branches)
    box = 0j, complex(*size)
    dead_ends = [Mark(it[-1], 0.66 * ROAD, unit(it[-2] - it[-1])) for it in branches]
    under = ground_of(box, ground), Roads(Role.ROAD, paved)
    return Scene([*under, *items], box, ROAD, marks[0], marks[-1], dead_ends)


def _along(middle: Sequence[Point], radius: float, has_guide: bool) -> Iterator[Item]:
    """The arrow, the answer and the guide, between a road's two clearings."""
    points = evenly(middle, _DOT_PITCH / _FINER)
    points = [it for it in points if min(abs(it - middle[0]), abs(it - middle[-1])) > radius]
    tail, tip, *_ = points[::_FINER]
    yield arrow(Mark((tail + tip) / 2, 0.24 * ROAD, unit(tip - tail)))
    onward = points[2 * _FINER :]
    yield Stroke(Role.ANSWER, line(*onward))
    if has_guide:
        yield Fill(Role.LABEL, join(circle(it, _DOT) for it in onward[::_FINER]))
