"""Joining the separate parts of a shape, such as a word's letters, by thin ways of cells."""

from collections.abc import Sequence

from puzzlebook.mazes.geometry import bounds
from puzzlebook.mazes.graph import UNREACHED, DisjointSets, way_to_root
from puzzlebook.mazes.grid import Grid


def joining_cells(grid: Grid, parts: Sequence[Sequence[int]], keep_low: bool) -> list[int]:
    """The shortest ways that join all parts; for letters, near the baseline."""
    if len(parts) == 1:
        return []
    nearest, parent, steps = [UNREACHED] * len(grid), list(range(len(grid))), [0] * len(grid)
    queue = []
    for number, part in enumerate(parts):
        for cell in part:
            nearest[cell] = number
            queue.append(cell)
    foot = baseline(grid, parts)
    for cell in queue:
        for other in grid.neighbours[cell]:
            if nearest[other] == UNREACHED:
                nearest[other], parent[other], steps[other] = nearest[cell], cell, steps[cell] + 1
                queue.append(other)

    def cost(a: int, b: int) -> float:
        above_baseline = abs(foot - 1 - grid.centres[a].imag)
        return steps[a] + steps[b] + (0.7 * above_baseline if keep_low else 0)

    meetings = [
        (cost(a, b), a, b) for a, b, _, _ in grid.inner_borders() if nearest[a] != nearest[b]
    ]
    joined = DisjointSets(len(parts))
    return [
        cell
        for _, a, b in sorted(meetings)
        if joined.join(nearest[a], nearest[b])
        for cell in way_to_root(parent, a) + way_to_root(parent, b)
    ]


def baseline(grid: Grid, parts: Sequence[Sequence[int]]) -> float:
    """The height that letters stand on. Tails, as of J and Q, hang below it."""
    boxes = [bounds(grid.centres[cell] for cell in part) for part in parts]
    tallest = max((high - low).imag for low, high in boxes)
    return min(high.imag for low, high in boxes if (high - low).imag >= 0.7 * tallest)
