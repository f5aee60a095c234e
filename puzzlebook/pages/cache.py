"""Where drawn mazes wait on disk, so that memory stays flat however long the book is."""

import pickle
from dataclasses import dataclass
from pathlib import Path

from puzzlebook.draw.drawing import Drawing, draw
from puzzlebook.formats.record import write_record
from puzzlebook.mazes.maze import Maze
from puzzlebook.plan.pages import PlacedPuzzle
from puzzlebook.site.course import write_course


@dataclass(frozen=True)
class CachedDrawing:
    drawing: Drawing
    record: str  # the maze's JSON
    course: str  # what the player needs besides, as JSON


@dataclass(frozen=True)
class DrawingCache:
    folder: Path  # private to one build

    def put(self, maze: Maze) -> PlacedPuzzle:
        drawing, grid = draw(maze), maze.grid
        cached = CachedDrawing(drawing, write_record(maze), write_course(maze))
        (self.folder / maze.id).write_bytes(pickle.dumps(cached))
        return PlacedPuzzle(
            id=maze.id,
            fingerprint=maze.fingerprint,
            score=maze.score,
            grid=grid.name,
            size=str(grid.size),
            cells=len(grid),
            algorithm=maze.algorithm,
            hides_picture=maze.hides_picture,
            width=drawing.width,
            height=drawing.height,
            corridor=drawing.corridor,
        )

    def get(self, maze_id: str) -> CachedDrawing:
        cached: CachedDrawing = pickle.loads((self.folder / Path(maze_id).name).read_bytes())
        return cached
