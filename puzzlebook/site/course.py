"""What a player needs beside a maze's JSON, so that it has no code for any one grid."""

import json

from puzzlebook.draw.drawing import frame
from puzzlebook.draw.paths import UNIT
from puzzlebook.mazes.geometry import Point
from puzzlebook.mazes.maze import Maze


def write_course(maze: Maze) -> str:
    grid, (start, goal, entrance, way_out) = maze.grid, maze.ends
    plotter = frame(maze).plotter

    def pair(point: Point) -> list[float]:
        return [float(number) for number in plotter.pair(point).split()]

    gates = {}
    # Where all cells are alike, each passage's gate is half way between their centres.
    if not grid.kind.is_regular:
        for a, b in maze.passages():
            gates[f"{a} {b}"] = pair(grid.gap(grid.side_between(a, b)).middle)
    course = {
        "corridor": grid.kind.corridor * UNIT,
        "entrance": pair(grid.gap(entrance).middle if entrance else grid.centres[start]),
        "exit": pair(grid.gap(way_out).middle if way_out else grid.centres[goal]),
        "gates": gates,
        "tunnels": list(grid.tunnels),
    }
    return json.dumps(course, separators=(",", ":"))
