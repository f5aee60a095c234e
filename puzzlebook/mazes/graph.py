"""Graph routines on cells numbered from 0."""

from array import array
from bisect import insort
from collections.abc import Callable, Iterable, Iterator, Sequence
from heapq import heappop, heappush

Adjacency = Sequence[Sequence[int]]
UNREACHED = -1


class DisjointSets:
    """Tells which cells are joined: union by rank, with path halving."""

    def __init__(self, count: int) -> None:
        # A list would scatter a million integers through memory, and `find` jumps among them.
        self._parent = array("i", range(count))
        self._rank = bytearray(count)

    def find(self, cell: int) -> int:
        parent = self._parent
        while (above := parent[cell]) != cell:
            parent[cell] = cell = parent[above]
        return cell

    def join(self, a: int, b: int) -> bool:
        """Join the sets of `a` and `b`, and say whether they were apart."""
        a, b = self.find(a), self.find(b)
        if a == b:
            return False
        rank = self._rank
        if rank[a] < rank[b]:
            a, b = b, a
        elif rank[a] == rank[b]:
            rank[a] += 1
        self._parent[b] = a
        return True


def link(count: int, passages: Iterable[tuple[int, int]]) -> list[list[int]]:
    """Each cell's open neighbours, sorted so that equal mazes are solved and scored alike."""
    links: list[list[int]] = [[] for _ in range(count)]
    # Filled in order, the lists come out sorted, and a huge maze's lie together in memory.
    for pair in sorted(a * count + b if a < b else b * count + a for a, b in passages):
        low, high = divmod(pair, count)
        links[low].append(high)
        links[high].append(low)
    return links


def open_wall(links: list[list[int]], a: int, b: int) -> None:
    insort(links[a], b)
    insort(links[b], a)


def close_passage(links: list[list[int]], a: int, b: int) -> None:
    links[a].remove(b)
    links[b].remove(a)


def reverse(moves: Adjacency) -> list[list[int]]:
    """The cells that lead to each cell."""
    sources: list[list[int]] = [[] for _ in moves]
    for cell, onward in enumerate(moves):
        for other in onward:
            sources[other].append(cell)
    return sources


def distances(adjacency: Adjacency, source: int) -> list[int]:
    """The steps from `source` to each cell, or UNREACHED."""
    steps = [UNREACHED] * len(adjacency)
    steps[source] = 0
    queue = [source]
    for cell in queue:
        further = steps[cell] + 1
        for other in adjacency[cell]:
            if steps[other] == UNREACHED:
                steps[other] = further
                queue.append(other)
    return steps


def shortest_route(adjacency: Adjacency, start: int, goal: int) -> list[int]:
    """The cells from `start` to `goal` by a shortest way; empty if there is none."""
    onward = [UNREACHED] * len(adjacency)
    onward[goal] = goal
    queue = [goal]
    for cell in queue:
        if cell == start:
            return way_to_root(onward, start)
        for other in adjacency[cell]:
            if onward[other] == UNREACHED:
                onward[other] = cell
                queue.append(other)
    return []


def way_to_root(parent: Sequence[int], cell: int) -> list[int]:
    """The cells from `cell` up to its root, which is its own parent."""
    cells = [cell]
    while parent[cell] != cell:
        cell = parent[cell]
        cells.append(cell)
    return cells


def blobs(cells: Sequence[int], neighbours: Callable[[int], Iterable[int]]) -> list[list[int]]:
    """The groups of `cells` that touch."""
    unseen = set(cells)
    groups = []
    for first in cells:
        if first in unseen:
            unseen.remove(first)
            group = [first]
            for cell in group:
                touching = [other for other in neighbours(cell) if other in unseen]
                unseen.difference_update(touching)
                group += touching
            groups.append(group)
    return groups


def lightest_tree(
    adjacency: Adjacency, weight: Callable[[int, int], float]
) -> Iterator[tuple[int, int]]:
    """Prim's algorithm from vertex 0, as (parent, vertex) pairs. Each edge is weighed once."""
    reached = bytearray(len(adjacency))
    edges = [(0.0, 0, UNREACHED)]
    while edges:
        _, vertex, parent = heappop(edges)
        if reached[vertex]:
            continue
        reached[vertex] = True
        if parent != UNREACHED:
            yield parent, vertex
        for other in adjacency[vertex]:
            if not reached[other]:
                heappush(edges, (weight(vertex, other), other, vertex))
