"""A grid of several floors, and a perfect maze through it whose stairs are dead ends."""

from array import array
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from puzzlebook.mazes.chance import Chance
from puzzlebook.mazes.ends import Ends
from puzzlebook.mazes.graph import Adjacency, DisjointSets, link
from puzzlebook.mazes.grid import Grid, Passage
from puzzlebook.mazes.score import Survey, Surveyor

FLIGHT = 12  # what a flight of stairs costs the eye, in cells


@dataclass(frozen=True, eq=False, kw_only=True)
class Building(Grid):
    """Its cells are numbered floor by floor from the ground, and lie one above another."""

    plan: Grid  # of each floor
    floors: int

    @property
    def is_whole(self) -> bool:
        return self.plan.is_whole

    def floor(self, cell: int) -> int:
        return cell // len(self.plan)

    def is_flight(self, a: int, b: int) -> bool:
        return abs(a - b) == len(self.plan)

    def goes_both_ways(self, route: Sequence[int]) -> bool:
        return len({a < b for a, b in pairwise(route) if self.is_flight(a, b)}) == 2

    @cached_property
    def neighbours(self) -> Sequence[Sequence[int]]:
        area = len(self.plan)
        return [
            [other + cell - cell % area for other in self.plan.neighbours[cell % area]]
            + [other for other in (cell - area, cell + area) if 0 <= other < len(self)]
            for cell in range(len(self))
        ]


def stack(plan: Grid, floors: int) -> Building:
    borders, firsts = array("i"), range(0, floors * len(plan), len(plan))
    for first in firsts:
        for cell, other, tail, head in plan.inner_borders():
            borders.extend((first + cell, first + other, tail, head))
    rim = [side._replace(cell=first + side.cell) for first in firsts for side in plan.rim]
    places = [*plan.places] * floors
    return Building(
        plan.name,
        plan.size,
        plan.tiling,
        places,
        borders,
        rim,
        shape=plan.shape,
        plan=plan,
        floors=floors,
    )


def scatter_stairs(
    grid: Building, ends: Ends, counts: Sequence[int], chance: Chance
) -> list[Passage]:
    """So many flights from each floor to the next, apart from each other where there is room."""
    area, flights = len(grid.plan), list[Passage]()
    crowding = [0] * len(grid)

    def occupy(*cells: int) -> None:
        for cell in cells:
            crowding[cell] += len(grid)
            for other in grid.plan.neighbours[cell % area]:
                crowding[other + cell - cell % area] += 1

    occupy(ends.start, ends.goal)
    for first, count in zip(range(0, len(grid), area), counts):
        cells = list(range(first, first + area))
        chance.shuffle(cells)
        for _ in range(count):
            cell = min(cells, key=lambda it: crowding[it] + crowding[it + area])
            flights.append((cell, cell + area))
            occupy(cell, cell + area)
    return flights


def join_floors(
    grid: Building,
    flights: Sequence[Passage],
    carve: Callable[[Grid, Chance], Iterable[Passage]],
    chance: Chance,
) -> list[list[int]] | None:
    """Carve each floor, then leave out whichever passages the stairs make into loops.

    That cuts each floor into parts that meet only by way of another. None if a cell is cut off.
    """
    firsts = range(0, len(grid), len(grid.plan))
    carved = [(first + a, first + b) for first in firsts for a, b in carve(grid.plan, chance)]
    spare = [(a, b) for a, b, _, _ in grid.inner_borders()]
    chance.shuffle(carved)
    chance.shuffle(spare)
    has_way_in = {cell: False for flight in flights for cell in flight}
    ways_in, level = [], []
    for passage in carved + spare:
        stairs = [cell for cell in passage if cell in has_way_in]
        if not stairs:
            level.append(passage)
        elif len(stairs) == 1 and not has_way_in[stairs[0]]:
            has_way_in[stairs[0]] = True
            ways_in.append(passage)
    sets = DisjointSets(len(grid))
    fixed = [*flights, *ways_in]
    if len(ways_in) < 2 * len(flights) or list(sets.joining(fixed)) != fixed:
        return None
    passages = [*fixed, *sets.joining(level)]
    return link(len(grid), passages) if len(passages) == len(grid) - 1 else None


class StairSurveyor(Surveyor):
    """Counts each flight as a long way, since the eye must find its other end."""

    def __init__(self, grid: Building, ends: Ends, flights: Sequence[Passage]) -> None:
        super().__init__(grid, ends)
        self._grid, self._flights = grid, flights
        self._stairs = {cell for flight in flights for cell in flight}

    def allows(self, links: Adjacency, survey: Survey) -> bool:
        stand = all(b in links[a] and len(links[a]) == len(links[b]) == 2 for a, b in self._flights)
        return stand and self._grid.goes_both_ways(survey.route)

    def _turn(self, before: int, cell: int, after: int) -> float:
        if cell in self._stairs:
            return FLIGHT / 2
        return super()._turn(before, cell, after)
