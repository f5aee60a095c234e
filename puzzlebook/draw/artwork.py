"""A picture on a page: a built-in drawing, or a user's image."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from puzzlebook.draw.paths import Path
from puzzlebook.mazes.geometry import Point


@dataclass(frozen=True)
class Artwork(ABC):
    """It fits in a square of side 1 around the origin.

    It is pickled with every puzzle, so it holds only what names it, and loads the rest when asked.
    """

    name: str

    @property
    @abstractmethod
    def extent(self) -> Point:
        """Its width and height, of which the greater is 1."""

    @property
    @abstractmethod
    def silhouette(self) -> Path:
        """Filled, it hides what lies behind."""

    @property
    def lines(self) -> Path:
        """Its ink, to be filled."""
        return Path()

    @property
    def facing(self) -> int:
        """-1 for left, 1 for right, and 0 for a picture that is never mirrored."""
        return 0

    def is_mirrored_to_face(self, heading: Point) -> bool:
        return self.facing * heading.real < 0
