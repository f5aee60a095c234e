"""What the gallery's player gets beside a puzzle's JSON, so that it knows no grid and no kind."""

import json

from puzzlebook.draw.course import Course
from puzzlebook.draw.paths import UNIT, pair
from puzzlebook.draw.scene import Scene
from puzzlebook.mazes.geometry import Point
from puzzlebook.puzzles.puzzle import Puzzle


def write_game(puzzle: Puzzle, scene: Scene, course: Course) -> str:
    def placed(point: Point) -> list[float]:
        return [float(number) for number in pair(scene.place(point)).split()]

    game, (start, goal, _, _) = puzzle.game(), puzzle.ends
    data = {
        "corridor": scene.corridor * UNIT,
        "entrance": placed(course.entrance.middle if course.entrance else course.centres[start]),
        "exit": placed(course.exit.middle if course.exit else course.centres[goal]),
        "gates": {f"{a} {b}": placed(gate) for (a, b), gate in course.gates.items()},
        "tunnels": list(puzzle.grid.tunnels),
        "states": list(game.cells),
        "moves": game.moves,
        "start": game.start,
        "goals": sorted(game.goals),
    }
    return json.dumps(data, separators=(",", ":"), check_circular=False)
