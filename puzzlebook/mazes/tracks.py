"""The roads of the six stages of pencil control, as points along their middles."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from puzzlebook.mazes.chance import Chance
from puzzlebook.mazes.geometry import Point, Size, along_curve, length
from puzzlebook.mazes.grid import Passage

ROAD = 2  # its width in units, which are about the steps between points
STRAIGHT, CURVED, ZIGZAG, WINDING, ONE_FORK, THREE_FORKS = STAGES = range(1, 7)
MARGIN = 0.3
_SWING = {STRAIGHT: 0.45, CURVED: 0.5, ZIGZAG: 0.55}  # a lane's spare height, in clearings
_FORKS = {WINDING: 0, ONE_FORK: 1, THREE_FORKS: 3}
_WALKS_TRIED, _JITTER, _STEP = 400, 0.07, 0.8
Place = tuple[int, int]


class Tracks:
    """Points and the passages that join them. Each road's are numbered from its start."""

    def __init__(self) -> None:
        self.points: list[Point] = []
        self.passages: list[Passage] = []
        self.ends: list[tuple[int, int]] = []  # of each road

    def add(self, points: Sequence[Point], fork: int | None = None) -> None:
        """A road, or a branch that leaves one at the point numbered `fork`."""
        cells = range(len(self.points), len(self.points) + len(points))
        self.points += (complex(round(it.real, 2), round(it.imag, 2)) for it in points)
        self.passages += pairwise(cells if fork is None else [fork, *cells])
        if fork is None:
            self.ends.append((cells[0], cells[-1]))


def clearing(size: Size) -> float:
    """The width of the disc that a hero or a prize stands in."""
    return max(1.6 * ROAD, 0.19 * min(size))


def lay_tracks(stage: int, size: Size, chance: Chance) -> Tracks:
    tracks = Tracks()
    if stage in _FORKS:
        _wind(tracks, _FORKS[stage], size, chance)
        return tracks
    disc, height = clearing(size), size.rows - 2 * MARGIN
    count = max(1, int(height / (disc * (1 + _SWING[stage]))))
    left, right = MARGIN + disc / 2, size.columns - MARGIN - disc / 2
    lane = height / count
    for row in range(count):
        start = complex(left, MARGIN + (row + 0.5) * lane)
        tracks.add(_lane(stage, start, right - left, lane, disc, min(row, 3), chance))
    return tracks


def _lane(
    stage: int, start: Point, width: float, height: float, disc: float, row: int, chance: Chance
) -> list[Point]:
    """A road from left to right. Those lower on the page ask a little more."""
    side, share = chance.pick((-1j, 1j)), chance.fraction()
    if stage == STRAIGHT:
        tilt = side * (height - disc - MARGIN) / 2 * (0.5 + 0.5 * share) * (row > 1)
        shorter = 0.25 * width * share * (row == 0)
        return _straight([start - tilt, start + width - shorter + tilt])
    reach = (height - ROAD - 3 * MARGIN) / 2 * (0.8 + 0.2 * share)
    span = width - disc * (1 if stage == ZIGZAG else 0.5)
    most = max(2, int(span / (ROAD * (1.15 if stage == ZIGZAG else 1.8))))
    count = min(most, stage - 1 + row + chance.below(2))
    pitch = span / count
    if stage == CURVED:  # a tighter bend would come to a point on its inside
        reach = min(reach, pitch * pitch / 11)
    first = start + (width - span + pitch) / 2
    peaks = [first + pitch * n + side * reach * (1 - 2 * (n % 2)) for n in range(count)]
    corners = [start, *peaks, start + width]
    return _straight(corners) if stage == ZIGZAG else _waves(corners)


def _wind(tracks: Tracks, forks: int, size: Size, chance: Chance) -> None:
    """One road over the whole page, through a coarse lattice."""
    disc = clearing(size)
    spans = [side - 2 * MARGIN - disc for side in size]
    pitch = max(1.8 * ROAD, (disc + ROAD) / 2 + 1)
    columns, rows = (min(max(3, int(span / pitch)), 6) + 1 for span in spans)
    route, *branches = _plan(Size(columns, rows), forks, chance)

    def at(place: Place) -> Point:
        x, y = (n + _JITTER * (2 * chance.fraction() - 1) * (place not in ends) for n in place)
        corner = MARGIN + disc / 2
        return complex(corner + x * spans[0] / (columns - 1), corner + y * spans[1] / (rows - 1))

    ends = route[0], route[-1]
    corners = {place: at(place) for place in route}
    tracks.add(_smooth(list(corners.values())))
    road = list(tracks.points)
    for fork, *onward in branches:
        nearest = min(range(len(road)), key=lambda cell: length(road[cell] - corners[fork]))
        tracks.add(_smooth([road[nearest], *map(at, onward)])[1:], nearest)


def _plan(lattice: Size, forks: int, chance: Chance) -> list[list[Place]]:
    """The route, then each branch from its fork: the best of many random walks."""
    longest = lattice.area * (0.8 if not forks else 0.6)
    best: tuple[float, list[list[Place]]] | None = None
    tries = 0
    while not best or tries < _WALKS_TRIED:
        tries += 1
        route = _walk([(0, chance.below(2))], lattice, set(), int(longest), chance)
        while route and route[-1][0] < lattice.columns - 1:
            route.pop()
        if len(route) < lattice.columns + 2 or route[1][0] == 0:
            continue
        taken, branches = set(route), list[list[Place]]()
        for part in range(forks):
            first, last = (2 + (len(route) - 3) * n // forks for n in (part, part + 1))
            fork = chance.pick(route[first : max(first + 1, last - 1)])
            branches.append(_walk([fork], lattice, taken, 1 + 5 // forks + forks // 3 * 2, chance))
            taken.update(branches[-1])
        shortest = min(map(len, branches), default=2)
        turns = sum(a[0] != c[0] and a[1] != c[1] for a, c in zip(route, route[2:]))
        merit = len(route) + 0.5 * len(taken) + 0.8 * turns + 2 * shortest + route[-1][1]
        if shortest > 1 and (not best or merit > best[0]):
            best = merit, [route, *branches]
    return best[1]


def _walk(
    places: list[Place], lattice: Size, taken: set[Place], most: int, chance: Chance
) -> list[Place]:
    while len(places) < most:
        onward = [it for it in _around(places[-1], lattice) if it not in taken and it not in places]
        if not onward:
            break
        places.append(chance.pick(onward))
    return places


def _around(place: Place, lattice: Size) -> Iterator[Place]:
    x, y = place
    for other in (x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1):
        if 0 <= other[0] < lattice.columns and 0 <= other[1] < lattice.rows:
            yield other


def _straight(corners: Sequence[Point]) -> list[Point]:
    points = [corners[0]]
    for a, b in pairwise(corners):
        steps = max(1, round(length(b - a)))
        points += (a + (b - a) * (step / steps) for step in range(1, steps + 1))
    return points


def _waves(corners: Sequence[Point]) -> list[Point]:
    """A curve that is level at each corner but the first and last."""
    fine = [corners[0]]
    for a, b in pairwise(corners):
        pull = 0.38 * (b - a).real
        first, second = a + pull * (a != corners[0]), b - pull * (b != corners[-1])
        fine += (along_curve(a, first, second, b, step / 16) for step in range(1, 17))
    return evenly(fine, _STEP)


def _smooth(corners: Sequence[Point]) -> list[Point]:
    """A curve from the first corner to the last that cuts those between, by Chaikin's rule."""
    fine = list(corners)
    for _ in range(4):
        cuts = [it for a, b in pairwise(fine) for it in (a * 0.75 + b * 0.25, a * 0.25 + b * 0.75)]
        fine = [fine[0], *cuts[1:-1], fine[-1]]
    return evenly(fine, _STEP)


def evenly(line: Sequence[Point], pitch: float) -> list[Point]:
    """Points at equal steps along a line, with both its ends."""
    points, gone = [line[0]], 0.0
    for a, b in pairwise(line):
        gone += (step := length(b - a))
        while gone >= pitch:
            gone -= pitch
            points.append(b + (a - b) * (gone / step))
    return [*points[: -1 if gone < pitch / 2 else None], line[-1]]
