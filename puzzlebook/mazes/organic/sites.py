"""Where the cells of an organic grid lie: at random, about a unit apart, clear of the edge."""

from collections.abc import Callable, Sequence
from itertools import filterfalse
from math import sqrt
from typing import NamedTuple

from puzzlebook.mazes.chance import Chance
from puzzlebook.mazes.geometry import Point, Size, dot, length
from puzzlebook.mazes.nearby import Nearby
from puzzlebook.mazes.organic.regions import Fits, Region

LEAST_DEPTH = 0.36  # from the edge; a part any thinner holds no cell
_DEPTH = 0.5
_APART_AT_EDGE, _APART = 0.95, 0.78
_TRIES_ACROSS = 3  # to a unit; twice as many near the edge, where thin parts must be found
_REACH, _STEPS = 1.25, 10  # of the push between neighbours
_JOIN, _DIAGONAL = 1.08, 1.48
_JOINED_STEPS = 6  # many more would line the cells up in rows
_COMPASS = [way * turn for turn in (1, 1j, -1, -1j) for way in (1, 0.866 + 0.5j, 0.5 + 0.866j)]
_FEELERS = [(way, way * 0.2) for way in _COMPASS]


class Spots(NamedTuple):
    """Random places where a site could lie."""

    on_edge: list[Point]  # close along the edge
    within: list[Point]


def find_spots(size: Size, region: Region) -> Spots:
    chance = Chance(size.area)
    squares = [complex(x + 0.5, y + 0.5) for y in range(size.rows) for x in range(size.columns)]
    is_deep, is_inside = region.fits(1.3), region.fits(0)
    by_edge = [it for it in squares if not is_deep(it) and _touches(is_inside, it)]
    outer = list(filter(region.fits(LEAST_DEPTH), _tries(by_edge, 2 * _TRIES_ACROSS, chance)))
    within = _tries(list(filter(is_deep, squares)), _TRIES_ACROSS, chance) + outer[::3]
    chance.shuffle(within)
    return Spots(list(filterfalse(region.fits(_DEPTH), outer)), within)


def scatter(spots: Spots, region: Region) -> list[Point]:
    """A row of sites along the edge, and others within it, evened out."""
    points = with_more(with_more([], spots.on_edge, _APART_AT_EDGE), spots.within, _APART)
    return evened(points, region)


def with_more(points: list[Point], spots: list[Point], apart: float) -> list[Point]:
    """With a site on each spot that has none this near. They are in reading order."""
    sites, last = Nearby(points), None
    for point in spots:
        # The site that ruled out one spot often rules out the next, which spares a search.
        if last is not None and dot(way := sites.points[last] - point, way) < apart * apart:
            continue
        if (last := next(sites.near(point, apart), None)) is None:
            sites.add(point)
    return sorted(sites.points, key=lambda it: (it.imag, it.real))


def _touches(is_inside: Fits, square: Point) -> bool:
    return any(is_inside(square + way * 0.4) for way in (0, *_COMPASS))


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
    is_deep, is_clear, is_inside = map(region.fits, (0.9, _DEPTH, LEAST_DEPTH))
    feel = region.outward(LEAST_DEPTH, _FEELERS)
    by_edge = [site for site, point in enumerate(points) if not is_deep(point)]
    for _ in range(_JOINED_STEPS if joins else _STEPS):
        moved = list(points)
        for a, b, is_joined in pairs:
            apart = points[b] - points[a]
            x, y = apart.real, apart.imag
            if (distance := sqrt(x * x + y * y)) < reach or is_joined:
                push = apart * (0.25 * ((_JOIN if is_joined else reach) - distance) / distance)
                moved[a] -= push
                moved[b] += push
        for site in by_edge:
            if not is_clear(moved[site]):
                point = _off_the_edge(moved[site], is_clear, feel)
                moved[site] = point if is_inside(point) else points[site]
        points = moved
    return points


def _off_the_edge(point: Point, is_clear: Fits, feel: Callable[[Point], Point]) -> Point:
    for _ in range(4):
        outward = feel(point)
        if dot(outward, outward) < 0.1:
            break
        point -= outward * (0.05 / length(outward))
        if is_clear(point):
            break
    return point
