"""A picture in its place on a grid."""

from dataclasses import dataclass

from puzzlebook.mazes.geometry import Point
from puzzlebook.mazes.picture import Picture


@dataclass(frozen=True)
class Figure:
    picture: Picture
    middle: Point
    extent: Point

    @property
    def corner(self) -> Point:
        return self.middle - self.extent * 0.5

    def place(self, pixel: Point) -> Point:
        """Where a point of the picture lies on the grid."""
        across, down = pixel.real / self.picture.width, pixel.imag / self.picture.height
        return self.corner + complex(across * self.extent.real, down * self.extent.imag)
