"""Proving a maze from the ink: its walls stand, its passages are clear, its answer is whole."""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from itertools import pairwise

from PIL import Image, ImageChops, ImageDraw, ImageStat

from puzzlebook.check.raster import Raster
from puzzlebook.draw.drawing import WIDEST_ROUTE, draw, frame
from puzzlebook.draw.marks import Mark
from puzzlebook.draw.paths import UNIT, polylines
from puzzlebook.draw.pdf import Placement
from puzzlebook.mazes.geometry import Point
from puzzlebook.mazes.grid import Passage
from puzzlebook.mazes.maze import Maze
from puzzlebook.plan.layout import Box

CORRIDOR_PIXELS = 16
_PENCIL_ROOM = 0.3  # the share of a corridor, along its middle, that must be clear
_INK = 40  # grey levels between ink and paper, at the least


def zoom_for(maze: Maze, at: Placement) -> float:
    return CORRIDOR_PIXELS / (maze.grid.kind.corridor * UNIT * at.scale)


class Proof:
    """Compares the pixels where a maze should be with masks drawn from the maze's own graph."""

    def __init__(self, raster: Raster, maze: Maze, at: Placement) -> None:
        self._maze, self._drawing, self._frame = maze, draw(maze), frame(maze)
        self.box = Box(at.x, at.y, self._drawing.width * at.scale, self._drawing.height * at.scale)
        self._is_on_page = Box(0, 0, raster.width, raster.height).holds(self.box)
        left, top, right, bottom = raster.pixels_of(
            self.box if self._is_on_page else Box(0, 0, 1, 1)
        )
        self._image = raster.image.crop((left, top, right, bottom))
        self._scale = complex(at.scale * raster.zoom_x, at.scale * raster.zoom_y)
        self._corner = complex(at.x * raster.zoom_x - left, at.y * raster.zoom_y - top)

    def faults(self, is_answer: bool) -> Iterator[str]:
        if not self._is_on_page:
            yield "it runs off the page"
            return
        pencil = round(_PENCIL_ROOM * self._drawing.corridor * self._scale.real)
        passages = self._mask(self._ways(self._maze.passages()), pencil)
        if is_answer:
            self._erase_route(passages)
        paper = self._median(passages) if passages.getbbox() else 255
        contrast = self._image.point(lambda level: abs(level - paper))

        walls = self._mask(polylines(self._drawing.walls), keep_marks=True)
        if self._any(_spread(contrast), walls, range(_INK)):
            yield "a wall is missing, clipped or out of place"
        if self._any(contrast, passages, range(_INK, 256)):
            yield "there is ink in a passage that should be clear"
        marks = self._mask(
            ([self._place(mark.centre)] * 2 for mark in self._marks), keep_marks=True
        )
        if self._any(_spread(contrast), marks, range(_INK)):
            yield "the start or finish mark is missing"
        if is_answer and not self._route_is_whole(paper):
            yield "the answer does not run unbroken from start to finish"

    def _route_is_whole(self, paper: int) -> bool:
        if self._drawing.route_is_area:
            route = self._mask(self._ways(pairwise(self._maze.solution), doors=False))
        else:
            route = self._mask(polylines(self._drawing.route))
        shade = self._median(route)
        unevenness = self._image.point(lambda level: abs(level - shade))
        is_visible = abs(shade - paper) > _INK // 2
        tolerance = min(_INK, abs(shade - paper) // 2)
        return is_visible and not self._any(unevenness, route, range(tolerance, 256))

    def _ways(self, passages: Iterable[Passage], doors: bool = True) -> Iterator[list[Point]]:
        """The line that a pencil takes along each passage, as far as it is in sight."""
        grid, ends = self._maze.grid, self._maze.ends
        for a, b in passages:
            if grid.kind.is_regular:
                gate = (grid.centres[a] + grid.centres[b]) / 2
            else:
                gate = grid.gap(grid.side_between(a, b)).middle
            first, last = (gate if it in grid.tunnels else grid.centres[it] for it in (a, b))
            yield [self._place(first), self._place(gate), self._place(last)]
        for door in filter(None, (ends.entrance, ends.exit) if doors else ()):
            middle, outward = grid.gap(door)
            yield [self._place(grid.centres[door.cell]), self._place(middle + outward * 0.05)]

    def _erase_route(self, mask: Image.Image) -> None:
        pen = ImageDraw.Draw(mask)
        width = round(WIDEST_ROUTE * self._drawing.corridor * self._scale.real) + 5
        for line in polylines(self._drawing.route):
            pixels = self._pixels(line)
            if self._drawing.route_is_area:
                pen.polygon(pixels, fill=0)
            pen.line(pixels, fill=0, width=width)
            for pixel in pixels:
                pen.circle(pixel, width / 2, fill=0)

    def _mask(
        self, lines: Iterable[Sequence[Point]], width: int = 1, keep_marks: bool = False
    ) -> Image.Image:
        mask = Image.new("L", self._image.size)
        pen = ImageDraw.Draw(mask)
        for line in lines:
            pen.line(self._pixels(line), fill=255, width=width)
        for mark in () if keep_marks else self._marks:
            (centre,) = self._pixels([self._place(mark.centre)])
            pen.circle(centre, mark.radius * UNIT * self._scale.real + 3, fill=0)
        return mask

    @property
    def _marks(self) -> tuple[Mark, Mark]:
        return self._frame.start, self._frame.goal

    def _place(self, point: Point) -> Point:
        return self._frame.plotter.place(point)

    def _pixels(self, line: Sequence[Point]) -> list[tuple[float, float]]:
        scale, corner = self._scale, self._corner
        return [
            (it.real * scale.real + corner.real, it.imag * scale.imag + corner.imag) for it in line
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
