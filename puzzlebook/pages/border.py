"""A border for a page: a maze in a narrow band, with an empty middle."""

from puzzlebook.draw.scene import Mark, Role, Scene, Stroke
from puzzlebook.draw.walls import wall_path
from puzzlebook.mazes.algorithms import ALGORITHMS
from puzzlebook.mazes.chance import Chance
from puzzlebook.mazes.ends import Ends
from puzzlebook.mazes.geometry import Size
from puzzlebook.mazes.graph import link
from puzzlebook.mazes.grid import lay_grid
from puzzlebook.mazes.maze import Maze

_MARGIN = 0.2 + 0.2j


def border_scene(size: Size, band: int, is_rounded: bool) -> Scene:
    """`band` is its width in cells."""
    places = [
        row * size.columns + column
        for row in range(size.rows)
        for column in range(size.columns)
        if min(row, column, size.rows - 1 - row, size.columns - 1 - column) < band
    ]
    grid = lay_grid("square", size, places)
    links = link(len(grid), ALGORITHMS["kruskal"].carve(grid, Chance(size.area)))
    walls = wall_path(Maze(grid, links, Ends(0, 0, None, None)), is_rounded)
    (top_left, bottom_right), unmarked = grid.box, Mark(0, 0, 1)
    box = top_left - _MARGIN, bottom_right + _MARGIN
    return Scene([Stroke(Role.WALL, walls)], box, grid.kind.corridor, unmarked, unmarked)
