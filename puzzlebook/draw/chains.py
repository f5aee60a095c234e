"""Walls joined end to end, and drawn with round corners."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from puzzlebook.draw.paths import Path, bend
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
    bends = list[Point]()
    steps = [(unit(b - a), min(radius, abs(b - a) / 2)) for a, b in pairwise(points)]
    for corner, ((inward, before), (outward, after)) in zip(points[1:], pairwise(steps)):
        if dot(inward, outward) < 0.9999:
            bends += bend(corner - inward * before, corner, corner + outward * after)
    return Path(f"M{'LC' * (len(bends) // 4)}L", [points[0], *bends, points[-1]])
