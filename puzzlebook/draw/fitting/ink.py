"""The walls and outline of a fitted grid, as items of a scene."""

from math import pi

from puzzlebook.draw.chains import rounded
from puzzlebook.draw.fitting.grid import FittedGrid
from puzzlebook.draw.fitting.lines import smooth_path
from puzzlebook.draw.paths import join
from puzzlebook.draw.scene import Item, Role, Stroke

BOLDNESS = 1.7  # of the outline, against a wall
_ROUNDING = 0.46


def fitted_walls(grid: FittedGrid, is_rounded: bool) -> list[Item]:
    if grid.kind.is_organic:
        walls = join(smooth_path(line, sharp=pi) for line in grid.walls)
    elif is_rounded:
        walls = join(rounded(line, _ROUNDING) for line in grid.walls)
    else:
        walls = join(map(smooth_path, grid.walls))
    outline = Stroke(Role.WALL, join(map(smooth_path, grid.outlines)), boldness=BOLDNESS)
    return [Stroke(Role.WALL, walls), outline] if walls else [outline]
