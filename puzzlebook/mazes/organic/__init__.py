"""The organic tiling: cells of one size in no order, which fill a page or an outline.

Sites are scattered, and near ones are joined. Each site is a cell, and each join a border. The
size and the outline decide it all, so the mazes of a chapter share one tiling.
"""

from typing import NamedTuple

from puzzlebook.mazes.figure import Figure, Region
from puzzlebook.mazes.geometry import Point, Size, dot
from puzzlebook.mazes.organic.cells import cell_outlines
from puzzlebook.mazes.organic.joins import in_one_piece, join_sites
from puzzlebook.mazes.organic.sites import evened, scatter


class Cells(NamedTuple):
    centres: list[Point]
    outlines: list[list[int]]
    corners: list[Point]


class Frame(NamedTuple):
    """The rectangle with round corners that a maze with no shape fills."""

    size: Size
    radius: float

    def holds(self, point: Point) -> bool:
        (width, height), radius = self
        nearest = complex(
            min(max(point.real, radius), width - radius),
            min(max(point.imag, radius), height - radius),
        )
        return dot(point - nearest, point - nearest) < radius * radius


def frame_of(size: Size) -> Frame:
    return Frame(Size(max(2, size.columns), max(2, size.rows)), 0.5 + min(size) / 16)


def organic_cells(size: Size, shape: Figure | None) -> Cells:
    region: Region = shape.region() if shape else frame_of(size).holds
    points = scatter(frame_of(size).size, region)
    is_word = shape is not None and shape.picture.kind == "text"
    joins = join_sites(points, region)
    points, joins = in_one_piece(evened(points, region, joins), joins, keep_low=is_word)
    return Cells(points, *cell_outlines(points, joins, region))
