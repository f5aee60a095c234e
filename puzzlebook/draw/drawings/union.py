"""The edges of the ink that overlapping contours lay down.

Mazes are shaped by the result, so this keeps the rules of arithmetic in `mazes/__init__.py`.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from puzzlebook.mazes.geometry import Point, area, bounds, cross, encloses, sides_of

Ring = list[Point]  # a polygon, whose first point is not repeated
_NUDGE = 1e-10
_SPECK = 1e-5  # of area: a ring smaller than this is a sliver between two contours


class Edges(NamedTuple):
    """Rings that never cross, each list from the largest down."""

    outside: list[Ring]  # together, the silhouette
    holes: list[Ring]  # the regions that ink encloses
    islands: list[Ring]  # ink within a hole


def union(contours: Sequence[Ring]) -> Edges:
    """Ink is wherever the contours wind round a point."""
    measured = [(area(ring), ring) for ring in _uncrossed(contours)]
    measured.sort(key=lambda it: -abs(it[0]))
    edges = Edges([], [], [])
    larger: list[tuple[Point, Point, Ring, int]] = []
    for size, ring in measured:
        if abs(size) < _SPECK:
            break
        at, turn = _on_longest_side(ring), 1 if size > 0 else -1
        around = [
            its_turn
            for low, high, other, its_turn in larger
            if low.real < at.real < high.real and low.imag < at.imag < high.imag
            if encloses(other, at)
        ]
        if sum(around) == 0:
            (edges.islands if around else edges.outside).append(ring)
        elif sum(around) + turn == 0:
            edges.holes.append(ring)
        larger.append((*bounds(ring), ring, turn))
    return edges


def _uncrossed(contours: Sequence[Ring]) -> Iterator[Ring]:
    """Two lines that cross swap their ways on. That changes no point's winding number."""
    points: list[Point] = []
    after: list[int] = []
    for ring in contours:
        after += [*range(len(points) + 1, len(points) + len(ring)), len(points)]
        points += ring
    # Nudged, so that no corner lies exactly on another side.
    points = [
        point + complex(n * n * 7919 % 1009 * _NUDGE, n * n * 6007 % 1013 * _NUDGE)
        for n, point in enumerate(points)
    ]
    cuts: dict[int, list[tuple[float, int, int]]] = {}
    for one, share, other, other_share, point in list(_crossings(points, after)):
        first, second = len(points), len(points) + 1
        cuts.setdefault(one, []).append((share, first, second))
        cuts.setdefault(other, []).append((other_share, second, first))
        points += [point, point]
        after += [0, 0]
    for side, along in cuts.items():
        last, end = side, after[side]
        for _, reached, left in sorted(along):
            after[last], last = reached, left
        after[last] = end
    for start in range(len(points)):
        ring, at = [], start
        while after[at] >= 0:
            ring.append(points[at])
            after[at], at = -1, after[at]
        if ring:
            yield ring


def _crossings(
    points: Sequence[Point], after: Sequence[int]
) -> Iterator[tuple[int, float, int, float, Point]]:
    """Each two sides that cross, how far along each, and where. A sweep from the left."""
    boxes = []
    for side, a in enumerate(points):
        b = points[after[side]]
        across = (a.real, b.real) if a.real < b.real else (b.real, a.real)
        down = (a.imag, b.imag) if a.imag < b.imag else (b.imag, a.imag)
        boxes.append((*across, *down, side))
    active: list[tuple[float, float, float, float, int]] = []
    for box in sorted(boxes):
        left, _, top, bottom, one = box
        active = [it for it in active if it[1] >= left]
        for _, _, its_top, its_bottom, other in active:
            if its_top > bottom or its_bottom < top or after[one] == other or after[other] == one:
                continue
            a, way = points[one], points[after[one]] - points[one]
            gap, its_way = points[other] - a, points[after[other]] - points[other]
            if turn := cross(way, its_way):
                share, its_share = cross(gap, its_way) / turn, cross(gap, way) / turn
                if 0 <= share < 1 and 0 <= its_share < 1:
                    yield one, share, other, its_share, a + way * share
        active.append(box)


def _on_longest_side(ring: Ring) -> Point:
    """A point of the ring that is well away from where it touches others."""
    a, b = max(sides_of(ring), key=lambda it: abs((it[1] - it[0]).real) + abs((it[1] - it[0]).imag))
    return (a + b) * 0.5
