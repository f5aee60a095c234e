"""A puzzle as states and moves: all that the solver and the player know of its rules."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from puzzlebook.mazes.graph import Adjacency, shortest_route


@dataclass(frozen=True)
class Game:
    """States are numbered from 0. A cell has a state for each thing that one may hold there."""

    cells: Sequence[int]  # each state's cell
    moves: Adjacency  # the states that each state leads to; there may be no way back
    start: int
    goals: Collection[int]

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
