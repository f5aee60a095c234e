"""The pixels where a scene is printed, and masks to lay over them."""

from collections.abc import Iterable, Sequence

from PIL import Image, ImageDraw, ImageStat

from puzzlebook.check.raster import Raster
from puzzlebook.draw.paths import UNIT, Path
from puzzlebook.draw.pdf import Placement
from puzzlebook.draw.scene import Scene
from puzzlebook.mazes.geometry import Point
from puzzlebook.plan.layout import Box

BLUR = 5  # pixels, on the two sides of a line together
INK = 40  # grey levels between ink and paper, at the least


class Canvas:
    def __init__(self, raster: Raster, scene: Scene, at: Placement, box: Box) -> None:
        left, top, right, bottom = raster.pixels_of(box)
        self.image, self.zoom = raster.cut((left, top, right, bottom)), raster.zoom_x
        self._scene = scene
        self._scale = complex(at.scale * raster.zoom_x, at.scale * raster.zoom_y)
        self._corner = complex(at.x * raster.zoom_x - left, at.y * raster.zoom_y - top)

    def mask(self, lines: Iterable[Sequence[Point]] = (), width: int = 1) -> Image.Image:
        mask = Image.new("L", self.image.size)
        pen = ImageDraw.Draw(mask)
        for points in lines:
            pen.line(self.pixels(points), fill=255, width=width)
        return mask

    def stroke(self, mask: Image.Image, path: Path, width: int, fill: int, steps: int = 6) -> None:
        pen = ImageDraw.Draw(mask)
        for pixels in map(self.pixels, path.polylines(steps)):
            pen.line(pixels, fill=fill, width=width)
            for pixel in pixels:
                pen.circle(pixel, width / 2, fill=fill)

    def in_pixels(self, length: float) -> int:
        return round(length * UNIT * self._scale.real)

    def pixels(self, points: Sequence[Point]) -> list[tuple[float, float]]:
        scale, corner = self._scale, self._corner
        return [
            (it.real * scale.real + corner.real, it.imag * scale.imag + corner.imag)
            for it in map(self._scene.place, points)
        ]

    def median(self, mask: Image.Image) -> int:
        return ImageStat.Stat(self.image, mask).median[0]


def has_any(image: Image.Image, mask: Image.Image, levels: range) -> bool:
    return any(image.histogram(mask)[levels.start : levels.stop])
