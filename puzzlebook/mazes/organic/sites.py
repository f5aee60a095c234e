"""Where the cells of an organic grid lie: at random, about a unit apart, clear of the edge."""

from collections.abc import Iterator, Sequence

from puzzlebook.mazes.chance import Chance
from puzzlebook.mazes.figure import Region
from puzzlebook.mazes.geometry import Point, Size, dot, length
from puzzlebook.mazes.nearby import Nearby

LEAST_DEPTH = 0.33  # from the edge; a part any thinner holds no cell
_DEPTH = 0.5
_APART_AT_EDGE, _APART = 0.95, 0.78
_TRIES_ACROSS = 3  # to a unit; twice as many near the edge, where thin parts must be found
_REACH, _STEPS = 1.25, 10  # of the push between neighbours
_JOIN, _DIAGONAL = 1.03, 1.42
_COMPASS = [way * turn for turn in (1, 1j, -1, -1j) for way in (1, 0.866 + 0.5j, 0.5 + 0.866j)]


def has_room(region: Region, point: Point, radius: float) -> bool:
    return all(map(region, _around(point, radius)))


def _around(point: Point, radius: float) -> Iterator[Point]:
    yield point
    for reach in radius, radius / 2:
        for way in _COMPASS:
            yield point + way * reach


def scatter(size: Size, region: Region) -> list[Point]:
    """A row of sites along the edge, and others within it, evened out."""
    chance, sites = Chance(size.area), Nearby()
    squares = [complex(x + 0.5, y + 0.5) for y in range(size.rows) for x in range(size.columns)]
    is_deep = {square: has_room(region, square, 1.3) for square in squares}
    by_edge = [it for it in squares if not is_deep[it] and any(map(region, _around(it, 0.5)))]
    shore = list(filter(region, _tries(by_edge, 2 * _TRIES_ACROSS, chance)))
    for point in shore:
        is_free = _is_free(sites, point, _APART_AT_EDGE)
        if is_free and has_room(region, point, LEAST_DEPTH) and not has_room(region, point, _DEPTH):
            sites.add(point)
    inland = _tries([it for it in squares if is_deep[it]], _TRIES_ACROSS, chance) + shore[::3]
    chance.shuffle(inland)
    for point in inland:
        if _is_free(sites, point, _APART) and has_room(region, point, LEAST_DEPTH):
            sites.add(point)
    return sorted(evened(sites.points, region), key=lambda it: (it.imag, it.real))


def _tries(squares: list[Point], across: int, chance: Chance) -> list[Point]:
    return [
        square
        + complex((x + chance.fraction()) / across - 0.5, (y + chance.fraction()) / across - 0.5)
        for square in squares
        for y in range(across)
        for x in range(across)
    ]


def _is_free(sites: Nearby, point: Point, reach: float) -> bool:
    return next(sites.near(point, reach), None) is None


def evened(points: list[Point], region: Region, joins: Sequence[Sequence[int]] = ()) -> list[Point]:
    """Near sites push each other apart, and the edge pushes back. Joined ones keep a unit apart."""
    reach = _DIAGONAL if joins else _REACH
    pairs = [(a, b, bool(joins) and b in joins[a]) for a, b in Nearby(points).pairs(reach + 0.35)]
    by_edge = [site for site, point in enumerate(points) if not has_room(region, point, 0.9)]
    for _ in range(_STEPS):
        moved = list(points)
        for a, b, is_joined in pairs:
            apart = points[b] - points[a]
            if (distance := length(apart)) < reach or is_joined:
                push = apart * (0.25 * ((_JOIN if is_joined else reach) - distance) / distance)
                moved[a] -= push
                moved[b] += push
        for site in by_edge:
            point = _off_the_edge(region, moved[site])
            moved[site] = point if has_room(region, point, LEAST_DEPTH) else points[site]
        points = moved
    return points


def _off_the_edge(region: Region, point: Point) -> Point:
    for _ in range(4):
        outward = 0j
        for way in _COMPASS:
            if not region(point + way * _DEPTH):
                outward += way
        if dot(outward, outward) < 0.1:
            break
        point -= outward * (0.05 / length(outward))
    return point
