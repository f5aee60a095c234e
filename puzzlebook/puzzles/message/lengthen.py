"""Making a maze's route longer, so that a message fits along it."""

from bisect import insort

from puzzlebook.mazes.chance import Chance
from puzzlebook.mazes.graph import UNREACHED
from puzzlebook.mazes.maze import Maze
from puzzlebook.mazes.score import Surveyor

_MOST_SWAPS = 400


def lengthened(maze: Maze, cells: int, chance: Chance) -> Maze:
    """Opens a wall and closes the route where that bypasses it, until it has so many cells."""
    grid, links = maze.grid, [list(ways) for ways in maze.links]
    surveyor = Surveyor(grid, maze.ends)
    for _ in range(_MOST_SWAPS):
        survey = surveyor.survey(links)
        route, fork, depth = survey.route, survey.fork, survey.depth
        lack = cells - len(route)
        if lack <= 0:
            break
        # By each wall between two branches, the cells that the route would gain through it.
        gains = {
            (a, b): depth[a] + depth[b] + 1 - abs(fork[a] - fork[b])
            for a, b, _, _ in grid.inner_borders()
            if UNREACHED != fork[a] != fork[b] != UNREACHED and b not in links[a]
        }
        walls = [wall for wall, gain in gains.items() if gain >= 0]
        if not walls:
            break
        a, b = min((chance.pick(walls) for _ in range(4)), key=lambda it: abs(gains[it] - lack))
        first, last = sorted((fork[a], fork[b]))
        place = first + chance.below(last - first)
        c, d = route[place : place + 2]
        if grid.crossing_cells.isdisjoint((a, b, c, d)):
            insort(links[a], b)
            insort(links[b], a)
            links[c].remove(d)
            links[d].remove(c)
    return Maze(grid, links, maze.ends)
