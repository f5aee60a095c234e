"""Making a maze's route longer, so that a message fits along it."""

from puzzlebook.mazes.chance import Chance
from puzzlebook.mazes.graph import close_passage, open_wall
from puzzlebook.mazes.maze import Maze
from puzzlebook.mazes.score import Surveyor

_MOST_SWAPS = 400


def lengthened(maze: Maze, cells: int, chance: Chance) -> Maze:
    """Opens a wall and closes the route where that bypasses it, until it has so many cells."""
    grid, links = maze.grid, [list(ways) for ways in maze.links]
    surveyor = Surveyor(grid, maze.ends)
    for _ in range(_MOST_SWAPS):
        survey = surveyor.survey(links)
        route, fork = survey.route, survey.fork
        lack = cells - len(route)
        if lack <= 0:
            break
        gains = {
            (a, b): survey.gain(a, b)
            for a, b, _, _ in grid.inner_borders()
            if survey.on_different_branches(a, b) and b not in links[a]
        }
        walls = [wall for wall, gain in gains.items() if gain >= 0]
        if not walls:
            break
        a, b = min((chance.pick(walls) for _ in range(4)), key=lambda it: abs(gains[it] - lack))
        first, last = sorted((fork[a], fork[b]))
        place = first + chance.below(last - first)
        c, d = route[place : place + 2]
        if grid.crossing_cells.isdisjoint((a, b, c, d)):
            open_wall(links, a, b)
            close_passage(links, c, d)
    return Maze(grid, links, maze.ends)
