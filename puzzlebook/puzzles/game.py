"""A puzzle as states and moves: all that the solver and the player know of its rules."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from puzzlebook.mazes.graph import Adjacency, shortest_route
from puzzlebook.mazes.grid import Passage

if TYPE_CHECKING:
    from puzzlebook.puzzles.puzzle import Phrase

Words: TypeAlias = "Phrase | str"  # a label, or text that is the same in every language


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
        end = len(self.cells)
        sources: list[list[int]] = [[] for _ in range(end)]
        for state, onward in enumerate(self.moves):
            for other in onward:
                sources[other].append(state)
        # The search runs back from the end, which is one more state that every goal leads to.
        route = shortest_route([*sources, sorted(self.goals)], self.start, end)
        return [self.cells[state] for state in route[:-1]]
