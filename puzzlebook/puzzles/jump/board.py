"""Choosing a jump maze's numbers, by changing one at a time while the puzzle gets better."""

from collections.abc import Sequence
from typing import NamedTuple

from puzzlebook.mazes.chance import Chance
from puzzlebook.mazes.geometry import length
from puzzlebook.mazes.graph import UNREACHED, Adjacency, distances, reverse
from puzzlebook.mazes.grid import Grid

Landings = Sequence[Sequence[Sequence[int]]]  # by cell, then by distance: where a jump may land
_CHANGES = 1800
_SLACK = 4  # the merit that an early change may lose, to get out of a corner
_UNSOLVED = -10_000


def landings_in(grid: Grid) -> Landings:
    centres, neighbours = grid.centres, grid.neighbours
    landings = []
    for cell, centre in enumerate(centres):
        by_distance: list[list[int]] = [[]]
        lines = [(other, centres[other] - centre) for other in neighbours[cell]]
        while lines:
            by_distance.append([end for end, _ in lines])
            lines = [
                (other, heading)
                for end, heading in lines
                for other in neighbours[end]
                if length(centres[other] - centres[end] - heading) < 0.1
            ]
        landings.append(by_distance)
    return landings


class Survey(NamedTuple):
    """A board seen from both ends. Of a count that differs between them, it has the lesser."""

    jumps: int  # of a shortest answer
    is_unique: bool
    forks: int  # the cells of the answer with a way off it
    strays: int  # the cells off the answer that are reached in fewer jumps than the other end
    traps: int  # the cells that one can reach and never finish from
    idle: int  # the cells that cannot be reached


def survey(moves: Adjacency, start: int, goal: int) -> Survey | None:
    """None if there is no answer."""
    onward = distances(moves, start)
    jumps = onward[goal]
    if jumps == UNREACHED:
        return None
    sources = reverse(moves)
    back = distances(sources, goal)
    pairs = list(zip(onward, back))
    route = {
        cell for cell, (a, b) in enumerate(pairs) if a + b == jumps and UNREACHED not in (a, b)
    }
    return Survey(
        jumps,
        len(route) == jumps + 1,
        min(sum(not route.issuperset(ways[cell]) for cell in route) for ways in (moves, sources)),
        min(sum(0 <= it < jumps for it in steps) for steps in (onward, back)) - jumps,
        sum(b == UNREACHED != a for a, b in pairs),
        onward.count(UNREACHED),
    )


def choose_numbers(grid: Grid, start: int, goal: int, jumps: int, chance: Chance) -> list[int]:
    """Numbers with one shortest answer, of about so many jumps. The goal's is 0."""
    landings = landings_in(grid)
    numbers = [1 + chance.below(len(some) - 1) for some in landings]
    numbers[goal] = 0
    moves = [some[number] for some, number in zip(landings, numbers)]

    borders = [(a, b) for a, b, _, _ in grid.inner_borders()]

    def merit() -> int:
        found = survey(moves, start, goal)
        if not found:
            return _UNSOLVED
        # A number that lands on its like only leads back, and rows of one number look dull.
        echoes = sum(numbers[end] == it for it, ends in zip(numbers, moves) for end in ends) // 2
        twins = sum(numbers[a] == numbers[b] for a, b in borders)
        return (
            6 * min(found.forks, jumps)
            + 2 * min(found.strays, len(grid) // 3)
            + 2 * min(found.traps, len(grid) // 8)
            - 12 * abs(found.jumps - jumps)
            - found.idle
            - echoes
            - twins
            - (0 if found.is_unique else 1000)
        )

    best, changes = merit(), 0
    while changes < _CHANGES or best < -500:
        changes += 1
        cell = chance.below(len(grid))
        old, new = numbers[cell], 1 + chance.below(len(landings[cell]) - 1)
        if cell == goal or new == old:
            continue
        numbers[cell], moves[cell] = new, landings[cell][new]
        tried = merit()
        if tried >= best - _SLACK * max(0, _CHANGES - changes) // _CHANGES:
            best = tried
        else:
            numbers[cell], moves[cell] = old, landings[cell][old]
    return numbers
