"""Which sites are neighbours. No two joins cross, so they part the page into faces."""

from collections.abc import Iterator
from itertools import pairwise

from puzzlebook.mazes.geometry import Point, dot, leftward, length
from puzzlebook.mazes.graph import DisjointSets, blobs
from puzzlebook.mazes.nearby import Nearby
from puzzlebook.mazes.organic.regions import Region

Joins = list[list[int]]  # each site's neighbours
Step = tuple[int, int]

_LONGEST_JOIN = 1.75
JOIN_ROOM = 0.25  # on each side of a join
_LARGEST_FACE = 6  # sites; more stand around a hole
_LONG_BRIDGE = 32
_LEAST_PART = 4  # sites


def join_sites(points: list[Point], region: Region) -> Joins:
    """Gabriel's graph, with its triangles paired into quadrilaterals.

    The corners of neighbouring triangles lie close, which would give narrow gaps and short walls.
    """
    sites, joins = Nearby(points), [list[int]() for _ in points]
    is_deep, has_room = list(map(region.fits(1), points)), region.fits(JOIN_ROOM)
    pairs = []
    for a, b in sites.pairs(_LONGEST_JOIN):
        step = points[b] - points[a]
        between = sites.near(points[a] + step * 0.5, length(step) * 0.51)
        along = (points[a] + step * share for share in (0.2, 0.35, 0.5, 0.65, 0.8))
        if {a, b}.issuperset(between) and (
            (is_deep[a] and is_deep[b]) or all(map(has_room, along))
        ):
            pairs.append((-length(step), a, b))
            joins[a].append(b)
            joins[b].append(a)
    for _, a, b in sorted(pairs):
        keeps_four_sides = all(len(joins[it]) > (4 if is_deep[it] else 3) for it in (a, b))
        if keeps_four_sides and sum(site in joins[b] for site in joins[a]) == 2:
            joins[a].remove(b)
            joins[b].remove(a)
    return joins


def in_one_piece(points: list[Point], joins: Joins, keep_low: bool) -> tuple[list[Point], Joins]:
    """Without the smallest parts, and with short bridges between the rest; letters' lie low."""
    parts = blobs(range(len(points)), joins.__getitem__)
    least = max(2, min(_LEAST_PART, max(map(len, parts), default=0)))
    parts = [part for part in parts if len(part) >= least]
    part_of = {site: number for number, part in enumerate(parts) for site in part}
    renumbered = {site: number for number, site in enumerate(sorted(part_of))}
    points = [points[site] for site in renumbered]
    joins = [[renumbered[other] for other in joins[site]] for site in renumbered]
    if len(parts) > 1:
        for a, b in list(_bridges(points, joins, [part_of[it] for it in renumbered], keep_low)):
            count = max(1, round(length(points[b] - points[a])))
            chain = [a, *range(len(points), len(points) + count - 1), b]
            points += [points[a] + (points[b] - points[a]) * (n / count) for n in range(1, count)]
            joins += [[] for _ in range(1, count)]
            for one, other in pairwise(chain):
                joins[one].append(other)
                joins[other].append(one)
    return points, joins


def _bridges(points: list[Point], joins: Joins, part: list[int], keep_low: bool) -> Iterator[Step]:
    sites, joined, missing = Nearby(points), DisjointSets(max(part) + 1), max(part)
    foot = max(point.imag for point in points)
    open_faces = (face for face in faces(clockwise(points, joins)) if not is_small(points, face))
    rim = Nearby(points[site] for site in sorted({site for face in open_faces for site, _ in face}))
    number = {point: site for site, point in enumerate(points)}
    reach = 8.0
    while missing:
        spans = []
        for pair in rim.pairs(reach):
            a, b = (number[rim.points[it]] for it in pair)
            if joined.find(part[a]) != joined.find(part[b]):
                height = abs(foot - 1.5 - points[a].imag) + abs(foot - 1.5 - points[b].imag)
                spans.append((length(points[b] - points[a]) + 0.3 * keep_low * height, a, b))
        for _, a, b in sorted(spans):
            if joined.find(part[a]) != joined.find(part[b]):
                middle, half = (points[a] + points[b]) * 0.5, length(points[b] - points[a]) / 2
                is_open = {a, b}.issuperset(sites.near(middle, half))
                if is_open or reach > _LONG_BRIDGE:
                    joined.join(part[a], part[b])
                    missing -= 1
                    yield a, b
        reach *= 2


def clockwise(points: list[Point], joins: Joins) -> Joins:
    def bearing(way: Point) -> float:
        """It rises with the angle, and needs no trigonometry."""
        cosine = way.real / length(way)
        return -cosine if way.imag >= 0 else 2 + cosine

    return [
        sorted(around, key=lambda other: bearing(points[other] - point))
        for point, around in zip(points, joins)
    ]


def faces(joins: Joins) -> Iterator[list[Step]]:
    """The steps around each face, which lies to their left."""
    seen = set()
    for first, around in enumerate(joins):
        for second in around:
            face, a, b = [], first, second
            while (a, b) not in seen:
                seen.add((a, b))
                face.append((a, b))
                a, b = b, joins[b][(joins[b].index(a) + 1) % len(joins[b])]
            if face:
                yield face


def is_small(points: list[Point], face: list[Step]) -> bool:
    """Whether it is enclosed, and one corner can fill it."""
    area = 0.0
    for a, b in face:
        area += dot(leftward(points[a]), points[b])
    return area > 0.1 and len({a for a, _ in face}) == len(face) <= _LARGEST_FACE
