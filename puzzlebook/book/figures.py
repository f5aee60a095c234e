"""What templates can draw. A figure learns its printed size last, so line weights are true points."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from puzzlebook.book.look import Look
from puzzlebook.draw.drawing import Drawing, Layer, Palette, layers


class Figure(Protocol):
    @property
    def extent(self) -> tuple[float, float]:
        """Its width and height, in its own units."""

    def scale(self, width: float, height: float) -> float:
        """Points to a unit, in a room of this size."""

    def layers(self, scale: float) -> Sequence[Layer]: ...


@dataclass(frozen=True)
class MazeFigure:
    drawing: Drawing
    look: Look
    palette: Palette
    solution: bool
    wall: float | None = None  # points, as is the next
    widest_corridor: float | None = None

    @property
    def extent(self) -> tuple[float, float]:
        return self.drawing.width, self.drawing.height

    def scale(self, width: float, height: float) -> float:
        filling = min(width / self.drawing.width, height / self.drawing.height)
        if self.widest_corridor is None:
            return filling
        return min(filling, self.widest_corridor / self.drawing.corridor)

    def layers(self, scale: float) -> Sequence[Layer]:
        wall = self.wall or self.look.wall_points(self.drawing.corridor * scale)
        thinnest = self.look.thinnest / scale
        return layers(self.drawing, self.palette, self.solution, wall / scale, thinnest)


@dataclass(frozen=True)
class CodeFigure:
    path: str
    modules: int

    @property
    def extent(self) -> tuple[float, float]:
        return self.modules, self.modules

    def scale(self, width: float, height: float) -> float:
        return min(width, height) / self.modules

    def layers(self, scale: float) -> Sequence[Layer]:
        return [Layer("code", self.path, "#000000", None)]
