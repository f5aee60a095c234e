"""A maze's answer as one path."""

from collections.abc import Sequence
from itertools import pairwise

from puzzlebook.draw.fitting.grid import FittedGrid
from puzzlebook.draw.paths import Path, curve_to, join, line, line_to, polygon
from puzzlebook.mazes.geometry import unit
from puzzlebook.mazes.grid import Gap, Grid
from puzzlebook.mazes.maze import Maze

_LONGEST_BEND = 1.25  # a longer one could cut through an outline, so it keeps to the centre
OVERHANG = 0.15  # how far the line runs out of a door
BRIDGE_GAP = 0.1  # how far short of a bridge's cell it stops


def route_line(maze: Maze, cells: Sequence[int]) -> Path:
    """A smooth line that crosses each border squarely at its middle, and breaks under bridges."""
    grid, (start, goal, entrance, way_out) = maze.grid, maze.ends
    gaps = [grid.gap(grid.side_between(*step)) for step in pairwise(cells)]
    for index, cell in enumerate(cells):
        if cell in grid.tunnels:
            for at, shift in (index - 1, -BRIDGE_GAP), (index, BRIDGE_GAP):
                gaps[at] = Gap(gaps[at].middle + gaps[at].heading * shift, gaps[at].heading)
    if entrance:
        door = grid.gap(entrance)
        first = Gap(door.middle, -door.heading)
    else:
        first = Gap(grid.centres[start], unit(gaps[0].middle - grid.centres[start]))
    if way_out:
        last = grid.gap(way_out)
    else:
        last = Gap(grid.centres[goal], unit(grid.centres[goal] - gaps[-1].middle))

    parts = [line(first.middle - first.heading * (OVERHANG if entrance else 0))]
    pending = first.middle  # the end of a straight run that is not written yet
    is_straight = True
    for cell, (before, after) in zip(cells, pairwise([first, *gaps, last])):
        ahead = abs(unit(after.middle - before.middle) - before.heading) < 1e-4
        if ahead and abs(after.heading - before.heading) < 1e-4 and cell not in grid.tunnels:
            pending, is_straight = after.middle, True
            continue
        if is_straight:
            parts.append(line_to(pending))
        if isinstance(grid, FittedGrid) and abs(after.middle - before.middle) > _LONGEST_BEND:
            midway = Gap(grid.centres[cell], unit(after.middle - before.middle))
            if min(abs(midway.middle - it.middle) for it in (before, after)) > 0.3:
                parts.append(curve_to(before, midway))
                before = midway
        in_tunnel = cell in grid.tunnels
        parts.append(line(after.middle) if in_tunnel else curve_to(before, after))
        is_straight = False
    parts.append(line_to(last.middle + last.heading * (OVERHANG if way_out else 0)))
    return join(parts)


def route_area(grid: Grid, cells: Sequence[int]) -> Path:
    """The cells of the answer as an area to fill."""
    point = grid.tiling.point
    outlines = (grid.tiling.outline(grid.places[cell]) for cell in cells)
    return join(polygon([point(corner) for corner in outline]) for outline in outlines)
