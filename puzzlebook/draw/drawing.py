"""A maze's geometry, worked out once for the SVG, the PDF and the player."""

from dataclasses import dataclass
from math import ceil, floor
from typing import NamedTuple

from puzzlebook.draw import marks
from puzzlebook.draw.paths import UNIT, Plotter
from puzzlebook.draw.route import route_area, route_line
from puzzlebook.draw.walls import wall_path
from puzzlebook.mazes.geometry import Point, bounds
from puzzlebook.mazes.maze import Maze

# As shares of the corridor's width:
USUAL_WALL, HEAVIEST_WALL = 0.1, 0.3
NARROWEST_ROUTE, WIDEST_ROUTE = 0.3, 0.45
_MOST_INK = 0.68  # a wall and the route together; any more and they meet at a hexagon's corners
_MARGIN = 0.2


@dataclass(frozen=True)
class Drawing:
    """Paths and lengths in drawing units, with (0, 0) at the top left."""

    width: float
    height: float
    corridor: float
    walls: str
    route: str
    route_is_area: bool
    arrow: str
    arrow_weight: float
    star: str


@dataclass(frozen=True)
class Palette:
    wall: str = "#111111"
    answer: str = "#e4572e"
    start: str = "#111111"
    goal: str = "#111111"


class Layer(NamedTuple):
    """A path that is stroked with round ends, or filled if it has no weight."""

    name: str
    path: str
    colour: str
    weight: float | None


class Frame(NamedTuple):
    """Where a maze and its marks lie in their drawing."""

    plotter: Plotter
    extent: Point
    start: marks.Mark
    goal: marks.Mark


def frame(maze: Maze) -> Frame:
    start, goal = marks.place_marks(maze)
    corners = [
        mark.centre + mark.radius * way for mark in (start, goal) for way in (1 + 1j, -1 - 1j)
    ]
    margin = complex(_MARGIN, _MARGIN)
    low, high = bounds([maze.grid.box[0] - margin, maze.grid.box[1] + margin, *corners])
    # On whole drawing units, so that the coordinates of a square grid stay short.
    origin = complex(floor(low.real * UNIT), floor(low.imag * UNIT)) / UNIT
    extent = (high - origin) * UNIT
    extent = complex(ceil(extent.real - 1e-6), ceil(extent.imag - 1e-6))
    return Frame(Plotter(origin), extent, start, goal)


def draw(maze: Maze) -> Drawing:
    plotter, extent, start, goal = frame(maze)
    return Drawing(
        width=extent.real,
        height=extent.imag,
        corridor=maze.grid.kind.corridor * UNIT,
        walls=wall_path(maze, plotter),
        route=(route_area if maze.hides_picture else route_line)(maze, plotter),
        route_is_area=maze.hides_picture,
        arrow=marks.arrow(start, plotter),
        arrow_weight=marks.ARROW_WEIGHT * start.radius * UNIT,
        star=marks.star(goal, plotter),
    )


def layers(
    drawing: Drawing,
    palette: Palette,
    solution: bool,
    wall: float | None = None,
    thinnest: float = 0,
) -> list[Layer]:
    """What to paint, from the bottom up. `wall` and `thinnest` are weights in drawing units."""
    corridor = drawing.corridor
    wall = max(min(wall or USUAL_WALL * corridor, HEAVIEST_WALL * corridor), thinnest)
    # Three walls wide where there is room, so that it stands out without colour.
    route = min(3 * wall, WIDEST_ROUTE * corridor, _MOST_INK * corridor - wall)
    route = max(route, NARROWEST_ROUTE * corridor, thinnest)
    painted = [
        Layer("solution", drawing.route, palette.answer, None if drawing.route_is_area else route),
        Layer("walls", drawing.walls, palette.wall, wall),
        Layer("start", drawing.arrow, palette.start, max(drawing.arrow_weight, thinnest)),
        Layer("goal", drawing.star, palette.goal, None),
    ]
    return painted if solution else painted[1:]
