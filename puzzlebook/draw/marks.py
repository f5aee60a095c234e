"""The arrow at the start and the star at the finish."""

from cmath import pi, rect

from puzzlebook.draw.paths import Path, line, polygon
from puzzlebook.draw.scene import Fill, Mark, Role, Stroke
from puzzlebook.mazes.geometry import Point, dot, unit
from puzzlebook.mazes.grid import Grid, Side
from puzzlebook.mazes.maze import Maze

_CLEARANCE = 0.27  # from any wall, with room for the wall's own weight
_WALL_ROOM = 0.16  # of the corridor: a little over half the heaviest wall
_ARROW_WEIGHT = 0.32  # of the mark's radius


def place_marks(maze: Maze) -> tuple[Mark, Mark]:
    grid, (start, goal, entrance, way_out) = maze.grid, maze.ends
    first = _outside(grid, entrance, None) if entrance else _inside(grid, start)
    if not entrance:
        first = first._replace(heading=_way_in(maze))
    return first, _outside(grid, way_out, first) if way_out else _inside(grid, goal)


def arrow(mark: Mark) -> Stroke:
    reach = mark.heading * mark.radius * (1 - _ARROW_WEIGHT / 2)
    tail, tip, left, right = (mark.centre + reach * at for at in (-1, 1, 0.2 - 0.75j, 0.2 + 0.75j))
    return Stroke(Role.START, line(tail, tip) + line(left, tip, right), _ARROW_WEIGHT * mark.radius)


def star(mark: Mark) -> Fill:
    return Fill(Role.GOAL, star_path(mark.centre, mark.radius))


def star_path(centre: Point, radius: float) -> Path:
    radii = [radius, radius * 0.46] * 5
    return polygon([centre + rect(it, (point / 5 - 0.5) * pi) for point, it in enumerate(radii)])


def _way_in(maze: Maze) -> Point:
    """Toward the first open neighbour, which gives nothing of the answer away."""
    start, centres = maze.ends.start, maze.grid.centres
    return unit(centres[maze.links[start][0]] - centres[start])


def _inside(grid: Grid, cell: int) -> Mark:
    centre = grid.centres[cell]
    room = min(abs(grid.gap(side).middle - centre) for side in grid.sides(cell))
    if grid.kind.woven:
        room *= grid.kind.corridor
    return Mark(centre, min(0.68 * room, room - _WALL_ROOM * grid.kind.corridor), 1j)


def _outside(grid: Grid, door: Side, other: Mark | None) -> Mark:
    """Before a door, as near as is clear of the walls and the other mark.

    Marks grow with the maze, so that they are about one size on the page.
    """
    top_left, bottom_right = grid.box
    radius = max(0.38, 0.018 * abs(bottom_right - top_left))
    middle, outward = grid.rim_gaps[door]
    centre = middle + outward * (radius + _CLEARANCE + 0.05)
    while _touches_rim(grid, centre, radius + _CLEARANCE) or (
        other and abs(other.centre - centre) < other.radius + radius + 0.1
    ):
        centre += outward * 0.1
    return Mark(centre, radius, -outward)


def _touches_rim(grid: Grid, centre: Point, radius: float) -> bool:
    for tail, head in grid.rim_lines:
        if abs(tail - centre) < radius + 3:
            share = dot(centre - tail, head - tail) / dot(head - tail, head - tail)
            if abs(tail + (head - tail) * min(1, max(0, share)) - centre) < radius:
                return True
    return False
