"""Proving a maze from the ink: its walls stand, its passages are clear, its answer is whole."""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from itertools import pairwise

from PIL import Image, ImageChops, ImageDraw, ImageStat

from puzzlebook.check.raster import Raster
from puzzlebook.draw.design import Design
from puzzlebook.draw.layers import WIDEST_ROUTE
from puzzlebook.draw.paths import UNIT, Path, line
from puzzlebook.draw.pdf import Placement
from puzzlebook.draw.scene import IN_PASSAGES, Item, Roads, Role, Stroke
from puzzlebook.mazes.geometry import Point
from puzzlebook.mazes.grid import Passage
from puzzlebook.mazes.maze import Maze
from puzzlebook.plan.layout import Box
from puzzlebook.puzzles.puzzle import Puzzle

CORRIDOR_PIXELS = 16
_PENCIL_ROOM = 0.3  # the share of a corridor, along its middle, that must be clear
_BLUR = 5  # pixels, on the two sides of a line together
_INK = 40  # grey levels between ink and paper, at the least


def zoom_for(maze: Maze, at: Placement) -> float:
    return CORRIDOR_PIXELS / (maze.grid.kind.corridor * UNIT * at.scale)


class Proof:
    """Compares the pixels where a maze should be with masks drawn from the maze's own graph."""

    def __init__(self, raster: Raster, maze: Puzzle, design: Design, at: Placement) -> None:
        self._maze, self._scene, self._course = maze, maze.draw(design), maze.course(design)
        self.box = Box(at.x, at.y, *(side * at.scale for side in self._scene.extent))
        self._is_on_page = Box(0, 0, raster.width, raster.height).holds(self.box)
        left, top, right, bottom = raster.pixels_of(
            self.box if self._is_on_page else Box(0, 0, 1, 1)
        )
        self._image = raster.cut((left, top, right, bottom))
        self._scale = complex(at.scale * raster.zoom_x, at.scale * raster.zoom_y)
        self._corner = complex(at.x * raster.zoom_x - left, at.y * raster.zoom_y - top)

    def faults(self, is_answer: bool) -> Iterator[str]:
        if not self._is_on_page:
            yield "it runs off the page"
            return
        scene, pencil = self._scene, self._in_pixels(_PENCIL_ROOM * self._scene.corridor)
        passages = self._mask(self._ways(self._maze.passages()), pencil)
        self._erase(passages, IN_PASSAGES if is_answer else IN_PASSAGES - {Role.ANSWER})
        paper = self._median(passages) if passages.getbbox() else 255
        contrast = self._image.point(lambda level: abs(level - paper))

        walls = ImageChops.lighter(self._mask(self._lines(Role.WALL)), self._kerbs())
        if self._any(_spread(contrast), walls, range(_INK)):
            yield "a wall is missing, clipped or out of place"
        if self._any(contrast, passages, range(_INK, 256)):
            yield "there is ink in a passage that should be clear"
        marks = (self._disc(it.centre, 0.5 * it.radius) for it in (scene.start, scene.goal))
        if not all(self._any(contrast, mark, range(_INK, 256)) for mark in marks):
            yield "the start or finish mark is missing"
        if is_answer and not self._route_is_whole(paper):
            yield "the answer does not run unbroken from start to finish"

    def _route_is_whole(self, paper: int) -> bool:
        if all(isinstance(item, Stroke) for item in self._scene.of_role(Role.ANSWER)):
            route = self._mask(self._lines(Role.ANSWER))
        else:
            route = self._mask(self._ways(pairwise(self._maze.solution), doors=False))
        self._erase(route, IN_PASSAGES - {Role.ANSWER})
        shade = self._median(route)
        unevenness = self._image.point(lambda level: abs(level - shade))
        is_visible = abs(shade - paper) > _INK // 2
        tolerance = min(_INK, abs(shade - paper) // 2)
        return is_visible and not self._any(unevenness, route, range(tolerance, 256))

    def _ways(self, passages: Iterable[Passage], doors: bool = True) -> Iterator[list[Point]]:
        """The line that a pencil takes along each passage, as far as it is in sight."""
        course, ends, tunnels = self._course, self._maze.ends, self._maze.grid.tunnels
        for a, b in passages:
            gate = course.gate(a, b)
            first, last = (gate if it in tunnels else course.centres[it] for it in (a, b))
            yield [first, gate, last]
        for cell, door in (ends.start, course.entrance), (ends.goal, course.exit):
            if door and doors:
                yield [course.centres[cell], door.middle + door.heading * 0.05]

    def _lines(self, role: Role) -> Iterator[list[Point]]:
        return (it for item in self._scene.of_role(role) for it in item.path.polylines())

    def _kerbs(self) -> Image.Image:
        """The pixels just outside the roads, where their walls run."""
        paved = Image.new("L", self._image.size)
        roads = [item for item in self._scene.items if isinstance(item, Roads)]
        for path, width in (part for item in roads for part in item.parts):
            self._stroke(paved, path, self._in_pixels(width), fill=255)
        return ImageChops.subtract(_spread(paved), paved) if roads else paved

    def _disc(self, centre: Point, radius: float) -> Image.Image:
        mask = Image.new("L", self._image.size)
        self._stroke(mask, line(centre, centre), self._in_pixels(2 * radius) + 1, fill=255)
        return mask

    def _stroke(self, mask: Image.Image, path: Path, width: int, fill: int) -> None:
        pen = ImageDraw.Draw(mask)
        for pixels in map(self._pixels, path.polylines()):
            pen.line(pixels, fill=fill, width=width)
            for pixel in pixels:
                pen.circle(pixel, width / 2, fill=fill)

    def _erase(self, mask: Image.Image, roles: Iterable[Role]) -> None:
        """Leave out of the mask wherever the items with these roles may have put ink."""
        pen = ImageDraw.Draw(mask)
        for item in self._scene.of_role(*roles):
            self._stroke(mask, item.path, self._in_pixels(self._weight(item)) + _BLUR, fill=0)
            for points in () if isinstance(item, Stroke) else item.path.polylines():
                pen.polygon(self._pixels(points), fill=0)

    def _weight(self, item: Item) -> float:
        if isinstance(item, Stroke):
            return item.weight or WIDEST_ROUTE * self._scene.corridor
        return 0

    def _mask(self, lines: Iterable[Sequence[Point]], width: int = 1) -> Image.Image:
        mask = Image.new("L", self._image.size)
        pen = ImageDraw.Draw(mask)
        for points in lines:
            pen.line(self._pixels(points), fill=255, width=width)
        return mask

    def _in_pixels(self, length: float) -> int:
        return round(length * UNIT * self._scale.real)

    def _pixels(self, points: Sequence[Point]) -> list[tuple[float, float]]:
        scale, corner = self._scale, self._corner
        return [
            (it.real * scale.real + corner.real, it.imag * scale.imag + corner.imag)
            for it in map(self._scene.place, points)
        ]

    def _median(self, mask: Image.Image) -> int:
        return ImageStat.Stat(self._image, mask).median[0]

    @staticmethod
    def _any(image: Image.Image, mask: Image.Image, levels: range) -> bool:
        return any(image.histogram(mask)[levels.start : levels.stop])


def _spread(image: Image.Image) -> Image.Image:
    """Each pixel as the brightest of it and its four neighbours, so a thin line is not missed."""
    shifts = (ImageChops.offset(image, *by) for by in ((1, 0), (-1, 0), (0, 1), (0, -1)))
    return reduce(ImageChops.lighter, shifts, image)
