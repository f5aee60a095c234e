"""A puzzle as states and moves: all that the solver and the player know of its rules."""

from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from puzzlebook.mazes.graph import Adjacency, reverse, shortest_route
from puzzlebook.mazes.grid import Passage
from puzzlebook.puzzles.phrase import Words

State = TypeVar("State", bound=Hashable)


class Pickup(NamedTuple):
    """What lies in a cell, and is held from when the line first enters it."""

    name: Words
    opens: Passage | None = None  # the cells either side of a door, which then fades


@dataclass(frozen=True)
class Game:
    """States are numbered from 0. A cell has a state for each thing that one may hold there."""

    cells: Sequence[int]  # each state's cell
    moves: Adjacency  # the states that each state leads to; there may be no way back
    start: int
    goals: Collection[int]

    # The rest is for the player alone.
    names: Mapping[int, Words] = field(default_factory=dict)  # what each cell shows, to be read out
    pickups: Mapping[int, Pickup] = field(default_factory=dict)  # by cell
    # By state, the cells that look open from it but are not, each with the reason.
    refusals: Mapping[int, Mapping[int, Words]] = field(default_factory=dict)
    hops: Collection[Passage] = ()  # pairs of cells far apart, with no line drawn between them
    leaps: bool = False  # every move flies straight over the cells between

    def solve(self) -> list[int]:
        """The cells of a shortest way to a goal, in the order visited; empty if there is none."""
        # The search runs back from the end, which is one more state that every goal leads to.
        sources = [*reverse(self.moves), sorted(self.goals)]
        route = shortest_route(sources, self.start, len(self.cells))
        return [self.cells[state] for state in route[:-1]]


def explore(
    first: State, onward: Callable[[State], Iterable[State]]
) -> tuple[list[State], Adjacency]:
    """Every state that can be reached, numbered from the first, and the moves between them."""
    states, numbers, moves = [first], {first: 0}, list[list[int]]()
    for state in states:
        moves.append([])
        for other in onward(state):
            if other not in numbers:
                numbers[other] = len(states)
                states.append(other)
            moves[-1].append(numbers[other])
    return states, moves
