"""Walls joined end to end, and drawn with round corners."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from puzzlebook.draw.paths import Path, bend_to, join, line, line_to
from puzzlebook.mazes.geometry import Point, dot, unit


def chains(walls: Iterable[tuple[int, int]]) -> Iterator[list[int]]:
    """The corners of each run of walls between two ends or junctions. A loop ends as it starts."""
    onward: dict[int, list[int]] = defaultdict(list)
    for tail, head in walls:
        onward[tail].append(head)
        onward[head].append(tail)
    stops = {corner for corner, others in onward.items() if len(others) != 2}
    for first in sorted(onward, key=lambda corner: corner not in stops):
        while onward[first]:
            chain = [first]
            while len(chain) == 1 or (chain[-1] not in stops and onward[chain[-1]]):
                following = onward[chain[-1]].pop()
                onward[following].remove(chain[-1])
                chain.append(following)
            yield chain


def rounded(points: Sequence[Point], radius: float) -> Path:
    """The line through the points, which starts to turn up to `radius` before each corner."""
    parts = [line(points[0])]
    for (before, corner), (_, after) in pairwise(pairwise(points)):
        inward, outward = unit(corner - before), unit(after - corner)
        if dot(inward, outward) < 0.9999:
            start = corner - inward * min(radius, abs(corner - before) / 2)
            end = corner + outward * min(radius, abs(after - corner) / 2)
            parts += [line_to(start), bend_to(start, corner, end)]
    return join([*parts, line_to(points[-1])])
