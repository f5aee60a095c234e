"""The organic tiling: cells of one size in no order, which fill a page or an outline.

Sites are scattered, and near ones are joined. Each site is a cell, and each join a border. The
size and the outline decide it all, so the mazes of a chapter share one tiling.
"""

from typing import NamedTuple

from puzzlebook.mazes.figure import Figure
from puzzlebook.mazes.geometry import Point, Size
from puzzlebook.mazes.organic.cells import cell_outlines
from puzzlebook.mazes.organic.joins import in_one_piece, join_sites
from puzzlebook.mazes.organic.regions import Ink, Region, frame_of
from puzzlebook.mazes.organic.sites import evened, scatter


class Cells(NamedTuple):
    centres: list[Point]
    outlines: list[list[int]]
    corners: list[Point]


def organic_cells(size: Size, shape: Figure | None) -> Cells:
    region: Region = Ink(shape) if shape else frame_of(size)
    points = scatter(frame_of(size).size, region)
    is_word = shape is not None and shape.picture.is_word
    joins = join_sites(points, region)
    points, joins = in_one_piece(evened(points, region, joins), joins, keep_low=is_word)
    return Cells(points, *cell_outlines(points, joins, region))
