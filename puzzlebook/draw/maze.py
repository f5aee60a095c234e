"""The scene of a maze with walls."""

from collections.abc import Sequence

from puzzlebook.draw.design import Design
from puzzlebook.draw.fitting.grid import FittedGrid
from puzzlebook.draw.fitting.ink import fitted_walls
from puzzlebook.draw.marks import arrow, place_marks, star
from puzzlebook.draw.scene import Fill, Item, Mark, Role, Scene, Stroke
from puzzlebook.draw.tints import letter_tints
from puzzlebook.draw.walls import wall_path
from puzzlebook.mazes.geometry import Point, bounds
from puzzlebook.mazes.grid import Grid
from puzzlebook.mazes.maze import Maze

_MARGIN = 0.2 + 0.2j


def maze_scene(maze: Maze, answer: Sequence[Item], design: Design = Design()) -> Scene:
    """The walls and the two marks, over the items that show the answer."""
    start, goal = place_marks(maze)
    tints = list(letter_tints(maze.grid.shape))
    accents = [point for it in tints if isinstance(it, Fill) for point in it.path.points]
    under = maze.grid.features if isinstance(maze.grid, FittedGrid) else ()
    top_left, bottom_right = bounds([*maze.grid.box, *accents])
    return Scene(
        [
            *tints,
            *under,
            *answer,
            *_walls(maze, design.style == "rounded"),
            arrow(start),
            star(goal),
        ],
        bounds([top_left - _MARGIN, bottom_right + _MARGIN, *start.corners, *goal.corners]),
        maze.grid.kind.corridor,
        start,
        goal,
        rooms=[_room(maze.grid, middle) for middle in maze.grid.rooms],
    )


def _walls(maze: Maze, is_rounded: bool) -> Sequence[Item]:
    if isinstance(maze.grid, FittedGrid):
        return fitted_walls(maze.grid, is_rounded)
    return [Stroke(Role.WALL, wall_path(maze, is_rounded))]


def _room(grid: Grid, middle: Point) -> Mark:
    walls = (point for tail, head in grid.rim_lines for point in (tail, (tail + head) / 2))
    return Mark(middle, 0.8 * min(abs(point - middle) for point in walls), 1)
