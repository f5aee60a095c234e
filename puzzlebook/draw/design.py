"""A design: how a puzzle is drawn. Nothing in it decides the maze."""

from dataclasses import dataclass
from pathlib import Path

from puzzlebook.draw.artwork import Artwork
from puzzlebook.mazes.geometry import Point

OUTLINES = ("smooth", "stepped")
STYLES = ("walls", "rounded", "roads")


@dataclass(frozen=True)
class Design:
    style: str = "walls"
    outline: str = "smooth"
    start: Artwork | None = None
    finish: Artwork | None = None
    decoys: tuple[Artwork, ...] = ()
    scenery: tuple[Artwork, ...] = ()
    font: Path | None = None  # the user's own, for lettering
    ground: str = "#e8e8e8"
    room: Point = 510 + 660j  # in points, which a picture's size is measured against
    place: str | None = None  # of a story, which gives a cover its sky and ground
    instruction: str = ""  # the user's words above the puzzle
    sentence: str = ""  # the story's

    @property
    def has_pictures(self) -> bool:
        return bool(self.start or self.finish or self.scenery)

    @property
    def plain(self) -> "Design":
        """For the answer."""
        return Design(self.style, self.outline, font=self.font)
