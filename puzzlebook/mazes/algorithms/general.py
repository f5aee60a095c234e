"""Algorithms that need only adjacency, and so work on every grid and shape."""

from array import array
from collections.abc import Callable, Iterator
from heapq import heappop, heappush
from math import floor

from puzzlebook.mazes.chance import Chance, take
from puzzlebook.mazes.graph import UNREACHED, Adjacency, DisjointSets, lightest_tree
from puzzlebook.mazes.grid import Grid, Passage


def kruskal(grid: Grid, chance: Chance) -> Iterator[Passage]:
    """Take the walls in random order, and knock down those between cells not yet joined."""
    # The two cells of a border are moved as one 64-bit number, and then read in sequence.
    walls = memoryview(array("q", grid.borders.tobytes())[::2])
    chance.shuffle(walls)
    cells = iter(walls.cast("B").cast("i"))
    return DisjointSets(len(grid)).joining(zip(cells, cells))


def prim(grid: Grid, chance: Chance) -> Iterator[Passage]:
    """The minimum spanning tree over random weights."""
    return lightest_tree(grid.neighbours, lambda _a, _b: chance.fraction())


def prim_walk(grid: Grid, chance: Chance) -> Iterator[Passage]:
    """Walk while one of four random directions is new ground; else jump to a visited cell."""
    cell, visited = _begin(grid, chance)
    neighbours, fraction = grid.neighbours, chance.fraction
    landings = [cell]
    while landings:
        around = neighbours[cell]
        count = len(around)
        directions = count if count > 4 else 4  # some may lead off the grid
        for _ in range(4):
            direction = floor(fraction() * directions)
            if direction < count and not visited[other := around[direction]]:
                yield cell, other
                cell, visited[other] = other, True
                landings.append(cell)
                break
        else:
            cell = _jump(landings, neighbours, visited, chance)


def _jump(landings: list[int], neighbours: Adjacency, visited: bytearray, chance: Chance) -> int:
    """A random landing beside new ground, if there is one. Others that come up are dropped."""
    while landings:
        index = chance.below(len(landings))
        for other in neighbours[landings[index]]:
            if not visited[other]:
                return landings[index]
        take(landings, index)
    return UNREACHED


def prim_frontier(grid: Grid, chance: Chance) -> Iterator[Passage]:
    """Attach a random cell from the edge of what is carved."""
    first, visited = _begin(grid, chance)
    frontier = list(grid.neighbours[first])
    listed = {first, *frontier}
    while frontier:
        cell = take(frontier, chance.below(len(frontier)))
        neighbours = grid.neighbours[cell]
        yield chance.pick([other for other in neighbours if visited[other]]), cell
        visited[cell] = True
        frontier += [other for other in neighbours if other not in listed]
        listed.update(neighbours)


def backtracker(grid: Grid, chance: Chance) -> Iterator[Passage]:
    """Always grow from the newest cell."""
    return _grow(grid, chance, lambda count: count - 1)


def growing_tree(grid: Grid, chance: Chance) -> Iterator[Passage]:
    """Grow from the newest cell three times in four, and else from any."""
    return _grow(grid, chance, lambda count: count - 1 if chance.below(4) else chance.below(count))


def hunt_and_kill(grid: Grid, chance: Chance) -> Iterator[Passage]:
    """Walk until stuck, then start again at the first new cell that touches the maze."""
    cell, visited = _begin(grid, chance)
    passed: list[int] = []  # a heap, so that the hunt need not scan the grid
    while True:
        if fresh := [other for other in grid.neighbours[cell] if not visited[other]]:
            for other in fresh:
                heappush(passed, other)
            source, cell = cell, chance.pick(fresh)
        else:
            while passed and visited[passed[0]]:
                heappop(passed)
            if not passed:
                return
            cell = passed[0]
            source = chance.pick([other for other in grid.neighbours[cell] if visited[other]])
        visited[cell] = True
        yield source, cell


def wilson(grid: Grid, chance: Chance) -> Iterator[Passage]:
    """From each new cell, wander to the maze and carve the walk with its loops erased."""
    _, visited = _begin(grid, chance)
    neighbours, last_exit = grid.neighbours, [0] * len(grid)
    for first in range(len(grid)):
        cell = first
        while not visited[cell]:
            last_exit[cell] = cell = chance.pick(neighbours[cell])
        cell = first
        while not visited[cell]:
            visited[cell] = True
            yield cell, last_exit[cell]
            cell = last_exit[cell]


def aldous_broder(grid: Grid, chance: Chance) -> Iterator[Passage]:
    """Wander at random, and carve on first entering a cell."""
    cell, visited = _begin(grid, chance)
    neighbours, remaining = grid.neighbours, len(grid) - 1
    while remaining:
        source, cell = cell, chance.pick(neighbours[cell])
        if not visited[cell]:
            visited[cell] = True
            remaining -= 1
            yield source, cell


def _grow(grid: Grid, chance: Chance, choose: Callable[[int], int]) -> Iterator[Passage]:
    """Grow a tree from whichever of its live cells `choose` picks, given how many there are."""
    first, visited = _begin(grid, chance)
    live = [first]
    while live:
        index = choose(len(live))
        cell = live[index]
        if fresh := [other for other in grid.neighbours[cell] if not visited[other]]:
            other = chance.pick(fresh)
            visited[other] = True
            live.append(other)
            yield cell, other
        else:
            take(live, index)


def _begin(grid: Grid, chance: Chance) -> tuple[int, bytearray]:
    """A random first cell, and a visited flag for each cell with only that one set."""
    first, visited = chance.below(len(grid)), bytearray(len(grid))
    visited[first] = True
    return first, visited
