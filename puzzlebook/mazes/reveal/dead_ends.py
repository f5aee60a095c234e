"""Filling the cells that a hidden picture's route leaves over."""

from collections.abc import Iterator

from puzzlebook.mazes.chance import Chance
from puzzlebook.mazes.grid import Grid, Passage

SPROUT_CHANCE = 0.22


def dead_ends(grid: Grid, route: list[int], chance: Chance) -> Iterator[Passage]:
    """Corridors that wind as tightly as the route, from many points so no outline shows."""
    neighbours = grid.neighbours
    carved = set(route)

    def free_around(cell: int) -> list[int]:
        return [other for other in neighbours[cell] if other not in carved]

    def wander(cell: int) -> Iterator[Passage]:
        while free := free_around(cell):
            # Taking a cell that is about to be cut off leaves fewer stubs, as in the picture.
            cornered = [other for other in free if len(free_around(other)) == 1]
            source, cell = cell, chance.pick(cornered or free)
            carved.add(cell)
            sources.append(cell)
            yield source, cell

    sources = list(route)
    chance.shuffle(sources)
    walkers = [wander(cell) for cell in sources if chance.fraction() < SPROUT_CHANCE]
    while walkers:
        steps = [(walker, step) for walker in walkers if (step := next(walker, None))]
        yield from (step for _, step in steps)
        walkers = [walker for walker, _ in steps]
    while sources:
        if free_around(sources[-1]):
            yield from wander(sources[-1])
        else:
            sources.pop()
