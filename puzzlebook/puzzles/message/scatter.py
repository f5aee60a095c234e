"""Laying a message's letters along a maze's route, and decoys in the rest of it."""

from collections.abc import Sequence

from puzzlebook.mazes.chance import Chance
from puzzlebook.mazes.graph import UNREACHED, distances, shortest_route
from puzzlebook.mazes.maze import Maze
from puzzlebook.puzzles.labelled import Labels
from puzzlebook.puzzles.letters import alphabet_of

_LEAST_DECOYS = 0.12  # of the cells off the route


def scatter(maze: Maze, letters: Sequence[str], chance: Chance) -> Labels | None:
    """The letters spread along the route, if they fit. Decoys lie as thickly, so none stand out."""
    grid, (start, goal, *_) = maze.grid, maze.ends
    route, barred = shortest_route(maze.links, start, goal), {start, goal, *grid.crossing_cells}
    on_route = [cell for cell in route if cell not in barred]
    if len(on_route) < len(letters):
        return None
    # A decoy right beside the route might be taken for one of its letters.
    barred.update(*(maze.links[cell] for cell in route))
    steps = distances(maze.links, start)
    others = [cell for cell, it in enumerate(steps) if it != UNREACHED and cell not in barred]
    share = max(len(letters) / len(on_route), _LEAST_DECOYS)
    pool = [*letters, *alphabet_of(letters)]
    decoys = [chance.pick(pool) for _ in range(round(0.9 * share * len(others)))]
    labels: list[str | None] = [None] * len(grid)
    for cells, some in (on_route, letters), (others, decoys):
        for number, letter in enumerate(some):
            first, last = (it * len(cells) // len(some) for it in (number, number + 1))
            labels[cells[first + chance.below(last - first)]] = letter
    return labels
