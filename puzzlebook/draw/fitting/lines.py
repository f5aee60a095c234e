"""Measuring and smoothing lines of straight segments."""

from bisect import bisect_right
from cmath import phase
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, pairwise
from math import ceil, inf
from typing import NamedTuple

from puzzlebook.draw.paths import Path
from puzzlebook.mazes.geometry import Point

Line = list[Point]
Segment = tuple[Point, Point]
_FAR = 0.55
SHARP = 0.62  # radians; a smaller turn is part of a curve


class Foot(NamedTuple):
    """The place on some segments that is nearest to a point."""

    depth: float  # the distance; negative on their left, which is outside an outline
    point: Point
    segment: int


def foot_on(segments: Iterable[Segment], point: Point) -> Foot:
    least, foot = inf, (inf, point, -1)
    for index, (tail, head) in enumerate(segments):
        if step := head - tail:
            seen = (point - tail) / step
            along = seen.real
            nearest = tail if along < 0 else head if along > 1 else tail + step * along
            distance = abs(point - nearest)
            if distance < least + 1e-6:
                # At a corner, the segment that faces the point tells which side it is on.
                rank = distance - 1e-6 * min(1, abs(seen.imag * step))
                if rank < least:
                    least, foot = rank, (distance if seen.imag > 0 else -distance, nearest, index)
    return Foot(*foot)


def distances(segments: Iterable[Segment], point: Point) -> list[float]:
    """To each of them."""
    found = []
    for tail, head in segments:
        along = ((point - tail) / step).real if (step := head - tail) else 0
        found.append(
            abs(point - (tail if along < 0 else head if along > 1 else tail + step * along))
        )
    return found


def foot_within(edge: Sequence[Segment], point: Point) -> Foot:
    """On a stretch of an edge. A point that seems far outside is only beyond its end."""
    foot = foot_on(edge, point)
    return foot._replace(depth=-foot.depth) if foot.depth < -_FAR else foot


def crossing(segments: Iterable[Segment], start: Point, end: Point) -> Point | None:
    """Where the way from `start` to `end` first crosses to the left of a segment."""
    shares = []
    for tail, head in segments if start != end else ():
        a, b = (tail - start) / (end - start), (head - start) / (end - start)
        if a.imag <= 0 < b.imag:
            shares.append(a.real + (b.real - a.real) * a.imag / (a.imag - b.imag))
    share = min((it for it in shares if 0 <= it <= 1), default=None)
    return None if share is None else start + (end - start) * share


def dotted(line: Sequence[Point], spacing: float) -> Iterator[Point]:
    """Points all along the line."""
    for a, b in pairwise(line):
        count = ceil(abs(b - a) / spacing)
        yield from (a + (b - a) * n / count for n in range(count))
    yield line[-1]


def turn(before: Point, point: Point, after: Point) -> float:
    return abs(phase((after - point) * (point - before).conjugate()))


class Loop:
    """A closed line, with places on it given by their distance from its first point."""

    def __init__(self, points: Sequence[Point]) -> None:
        self.points = [*points, points[0]]
        self.marks = [0.0, *accumulate(abs(b - a) for a, b in pairwise(self.points))]
        self.length = self.marks[-1]

    def segment_at(self, place: float) -> int:
        return min(bisect_right(self.marks, place % self.length), len(self.marks) - 1) - 1

    def at(self, place: float) -> Point:
        index = self.segment_at(place)
        tail, head = self.points[index : index + 2]
        return tail + (head - tail) * (place % self.length - self.marks[index]) / abs(head - tail)

    def between(self, start: float, end: float) -> Line:
        """The points that lie onward from one place and before the other."""
        count, first, last = len(self.points) - 1, self.segment_at(start), self.segment_at(end)
        passed = (last - first) % count
        if not passed and end % self.length <= start % self.length:
            passed = count
        return [self.points[(first + 1 + n) % count] for n in range(passed)]

    def piece(self, start: float, end: float) -> Line:
        return [self.at(start), *self.between(start, end), self.at(end)]


def smooth_path(line: Sequence[Point], sharp: float = SHARP, miss: float = 0.02) -> Path:
    """With each gentle turn as a curve that passes within `miss` of its corner."""
    points = [b for a, b in pairwise([inf, *line]) if abs(b - a) > 1e-6] or [line[0]]
    is_loop = len(points) > 3 and points[0] == points[-1]
    if is_loop:
        middle = (points[0] + points[1]) / 2
        points = [middle, *points[1:], middle]
    verbs, written = ["M"], [points[0]]
    for index, (before, point, after) in enumerate(zip(points, points[1:], points[2:])):
        if not 0.002 < (angle := turn(before, point, after)) < sharp:
            verbs.append("L")
            written.append(point)
            continue
        back, onward = before - point, after - point
        back *= 0.5 if index else 1
        onward *= 0.5 if index < len(points) - 3 else 1
        # A straight stretch stays straight up to the curve that it meets.
        reach = min(2 * abs(back), 2 * abs(onward), 4 * miss / angle)
        back, onward = (way * min(1, reach / abs(way)) for way in (back, onward))
        if abs(point + back - written[-1]) > 1e-6:
            verbs.append("L")
            written.append(point + back)
        verbs.append("C")
        written += point + back / 3, point + onward / 3, point + onward
    if abs(points[-1] - written[-1]) > 1e-6 or len(written) == 1:
        verbs.append("L")
        written.append(points[-1])
    return Path("".join(verbs), written)
