"""Algorithms that work by rows and columns, and so need a full square grid."""

from collections import defaultdict
from collections.abc import Iterator

from puzzlebook.mazes.chance import Chance
from puzzlebook.mazes.graph import DisjointSets
from puzzlebook.mazes.grid import Grid, Passage

_DROP_CHANCE = 0.6  # gives the share of dead ends that is published for Eller's algorithm


def binary_tree(grid: Grid, chance: Chance) -> Iterator[Passage]:
    """Open each cell upward or to the left."""
    for cell in range(1, len(grid)):
        yield chance.pick([other for other in grid.neighbours[cell] if other < cell]), cell


def sidewinder(grid: Grid, chance: Chance) -> Iterator[Passage]:
    """Cut each row into runs, and open each run upward once."""
    columns = grid.size.columns
    run_start = 0
    for cell in range(len(grid)):
        in_top_row, ends_row = cell < columns, (cell + 1) % columns == 0
        if not ends_row and (in_top_row or chance.below(2)):
            yield cell, cell + 1
            continue
        if not in_top_row:
            riser = chance.pick(range(run_start, cell + 1))
            yield riser - columns, riser
        run_start = cell + 1


def eller(grid: Grid, chance: Chance) -> Iterator[Passage]:
    """Row by row: join some neighbours, then carry each set down at least once."""
    columns, sets = grid.size.columns, DisjointSets(len(grid))
    for first in range(0, len(grid), columns):
        row = range(first, first + columns)
        is_last = row.stop == len(grid)
        for cell in row[:-1]:
            if (is_last or chance.below(2)) and sets.join(cell, cell + 1):
                yield cell, cell + 1
        if is_last:
            return
        groups = defaultdict(list)
        for cell in row:
            groups[sets.find(cell)].append(cell)
        for group in groups.values():
            dropping = [cell for cell in group if chance.fraction() < _DROP_CHANCE]
            for cell in dropping or [chance.pick(group)]:
                sets.join(cell, cell + columns)
                yield cell, cell + columns


def division(grid: Grid, chance: Chance) -> Iterator[Passage]:
    """Split each chamber across its longer side, by a wall with one gap."""
    columns = grid.size.columns
    chambers = [(range(columns), range(grid.size.rows))]
    while chambers:
        xs, ys = chambers.pop()
        if len(xs) == len(ys) == 1:
            continue
        if len(xs) > len(ys) or (len(xs) == len(ys) and chance.below(2)):
            cut = 1 + chance.below(len(xs) - 1)
            cell = chance.pick(ys) * columns + xs[cut]
            yield cell - 1, cell
            chambers += [(xs[:cut], ys), (xs[cut:], ys)]
        else:
            cut = 1 + chance.below(len(ys) - 1)
            cell = ys[cut] * columns + chance.pick(xs)
            yield cell - columns, cell
            chambers += [(xs, ys[:cut]), (xs, ys[cut:])]
