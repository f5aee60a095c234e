"""A picture in its place on a grid."""

from collections.abc import Callable
from dataclasses import dataclass

from puzzlebook.mazes.geometry import Point
from puzzlebook.mazes.picture import Picture

Region = Callable[[Point], bool]  # whether a point is inside


@dataclass(frozen=True)
class Figure:
    picture: Picture
    middle: Point
    extent: Point

    @property
    def corner(self) -> Point:
        return self.middle - self.extent * 0.5

    def region(self) -> Region:
        width, height, pixels = self.picture.width, self.picture.height, self.picture.pixels
        left, top = self.corner.real, self.corner.imag
        across, down = width / self.extent.real, height / self.extent.imag

        def is_ink(point: Point) -> bool:
            x, y = (point.real - left) * across, (point.imag - top) * down
            return 0 <= x < width and 0 <= y < height and pixels[int(y) * width + int(x)] == 1

        return is_ink

    def place(self, pixel: Point) -> Point:
        """Where a point of the picture lies on the grid."""
        across, down = pixel.real / self.picture.width, pixel.imag / self.picture.height
        return self.corner + complex(across * self.extent.real, down * self.extent.imag)
