"""A user's image on a page, whoever has decoded it."""

from dataclasses import dataclass, field

from puzzlebook.draw.artwork import Artwork
from puzzlebook.draw.colours import PAPER
from puzzlebook.draw.paths import Path, polygon
from puzzlebook.mazes.geometry import Point


@dataclass(frozen=True)
class Cutout(Artwork):
    """Cut out along its convex hull, since a printer takes nothing see-through."""

    size: Point
    hull: tuple[Point, ...] = field(repr=False)

    @property
    def extent(self) -> Point:
        return self.size

    @property
    def silhouette(self) -> Path:
        return polygon(self.hull)

    def fills(self, grade: int, lines: str, is_coloured: bool) -> list[tuple[Path, str]]:
        return [(self.silhouette, PAPER)]
