"""Where the cells of an organic grid lie: at random, about a unit apart, clear of the edge."""

from collections.abc import Sequence
from typing import NamedTuple

from puzzlebook.mazes.chance import Chance
from puzzlebook.mazes.geometry import Point, Size, dot, length
from puzzlebook.mazes.nearby import Nearby
from puzzlebook.mazes.organic.regions import Region

LEAST_DEPTH = 0.36  # from the edge; a part any thinner holds no cell
_DEPTH = 0.5
_APART_AT_EDGE, _APART = 0.95, 0.78
_TRIES_ACROSS = 3  # to a unit; twice as many near the edge, where thin parts must be found
_REACH, _STEPS = 1.25, 10  # of the push between neighbours
_JOIN, _DIAGONAL = 1.08, 1.48
_JOINED_STEPS = 6  # many more would line the cells up in rows
_COMPASS = [way * turn for turn in (1, 1j, -1, -1j) for way in (1, 0.866 + 0.5j, 0.5 + 0.866j)]


class Spots(NamedTuple):
    """Random places where a site could lie."""

    on_edge: list[Point]  # close along the edge
    within: list[Point]


def find_spots(size: Size, region: Region) -> Spots:
    chance = Chance(size.area)
    squares = [complex(x + 0.5, y + 0.5) for y in range(size.rows) for x in range(size.columns)]
    is_deep = {square: region.has_room(square, 1.3) for square in squares}
    by_edge = [it for it in squares if not is_deep[it] and _touches(region, it)]
    tries = _tries(by_edge, 2 * _TRIES_ACROSS, chance)
    outer = [it for it in tries if region.has_room(it, LEAST_DEPTH)]
    within = _tries([it for it in squares if is_deep[it]], _TRIES_ACROSS, chance) + outer[::3]
    chance.shuffle(within)
    return Spots([it for it in outer if not region.has_room(it, _DEPTH)], within)


def scatter(spots: Spots, region: Region) -> list[Point]:
    """A row of sites along the edge, and others within it, evened out."""
    points = with_more(with_more([], spots.on_edge, _APART_AT_EDGE), spots.within, _APART)
    return evened(points, region)


def with_more(points: list[Point], spots: list[Point], apart: float) -> list[Point]:
    """With a site on each spot that has none this near. They are in reading order."""
    sites = Nearby(points)
    for point in spots:
        if next(sites.near(point, apart), None) is None:
            sites.add(point)
    return sorted(sites.points, key=lambda it: (it.imag, it.real))


def _touches(region: Region, square: Point) -> bool:
    return any(region.has_room(square + way * 0.4, 0) for way in (0, *_COMPASS))


def _tries(squares: list[Point], across: int, chance: Chance) -> list[Point]:
    return [
        square
        + complex((x + chance.fraction()) / across - 0.5, (y + chance.fraction()) / across - 0.5)
        for square in squares
        for y in range(across)
        for x in range(across)
    ]


def evened(points: list[Point], region: Region, joins: Sequence[Sequence[int]] = ()) -> list[Point]:
    """Near sites push each other apart, and the edge pushes back. Joined ones keep a unit apart."""
    reach = _DIAGONAL if joins else _REACH
    pairs = [(a, b, bool(joins) and b in joins[a]) for a, b in Nearby(points).pairs(reach + 0.35)]
    by_edge = [site for site, point in enumerate(points) if not region.has_room(point, 0.9)]
    for _ in range(_JOINED_STEPS if joins else _STEPS):
        moved = list(points)
        for a, b, is_joined in pairs:
            apart = points[b] - points[a]
            if (distance := length(apart)) < reach or is_joined:
                push = apart * (0.25 * ((_JOIN if is_joined else reach) - distance) / distance)
                moved[a] -= push
                moved[b] += push
        for site in by_edge:
            point = _off_the_edge(region, moved[site])
            moved[site] = point if region.has_room(point, LEAST_DEPTH) else points[site]
        points = moved
    return points


def _off_the_edge(region: Region, point: Point) -> Point:
    for _ in range(4):
        if region.has_room(point, _DEPTH):
            break
        outward = 0j
        for way in _COMPASS:
            if not region.has_room(point + way * 0.2, LEAST_DEPTH):
                outward += way
        if dot(outward, outward) < 0.1:
            break
        point -= outward * (0.05 / length(outward))
    return point
