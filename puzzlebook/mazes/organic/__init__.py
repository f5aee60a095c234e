"""The organic tiling: cells of one size in no order, which fill a page or an outline.

Sites are scattered, and near ones are joined. Each site is a cell, and each join a border. The
size and the outline decide it all, so the mazes of a chapter share one tiling.
"""

from typing import NamedTuple

from puzzlebook.mazes.figure import Figure
from puzzlebook.mazes.geometry import Point, Size, cross, dot, length, sides_of
from puzzlebook.mazes.organic.cells import cell_outlines
from puzzlebook.mazes.organic.joins import Joins, in_one_piece, join_sites
from puzzlebook.mazes.organic.regions import Ink, Region, frame_of
from puzzlebook.mazes.organic.sites import evened, find_spots, scatter, with_more

_ROUNDS, _FILLING_ROUNDS = 8, 3
_BAY = 0.88  # a spot by the edge that is this far from every site gets one
_LEAST_ROOM, _LEAST_APART = 0.22, 0.76
_FEWEST = 3


class Cells(NamedTuple):
    centres: list[Point]
    outlines: list[list[int]]
    corners: list[Point]


def organic_cells(size: Size, shape: Figure | None) -> Cells:
    region: Region = Ink(shape) if shape else frame_of(size)
    spots = find_spots(frame_of(size).size, region)
    points = scatter(spots, region)
    is_word = shape is not None and shape.picture.is_word
    for round_number in range(_ROUNDS):
        joins = join_sites(points, region)
        points = evened(points, region, joins)
        centres, joins = in_one_piece(points, joins, keep_low=is_word)
        cells = Cells(centres, *cell_outlines(centres, joins, region))
        cramped = _cramped(cells, joins)
        filled = (
            with_more(points, spots.on_edge, _BAY) if round_number < _FILLING_ROUNDS else points
        )
        kept = [point for point in filled if point not in cramped]
        if len(kept) < _FEWEST or not (cramped or len(filled) > len(points)):
            break
        points = evened(kept, region)
    return cells


def _cramped(cells: Cells, joins: Joins) -> set[Point]:
    """Sites that are too near a side or a neighbour. Without one, those around it have room."""
    found: set[Point] = set()
    for site, outline, around in zip(cells.centres, cells.outlines, joins):
        corners = [cells.corners[it] - site for it in outline]
        others = [cells.centres[other] for other in around]
        if found.isdisjoint(others) and not _has_room(corners, [it - site for it in others]):
            found.add(site)
    return found


def _has_room(corners: list[Point], neighbours: list[Point]) -> bool:
    """Both are as seen from the site."""
    for tail, head in sides_of(corners):
        if cross(tail, head - tail) <= _LEAST_ROOM * length(head - tail):
            return False
    for other in neighbours:
        apart = length(other)
        beside = [abs(cross(it, other)) for it in corners if dot(it, other) > 0]
        if apart < _LEAST_APART or min(beside, default=0) < _LEAST_ROOM * apart:
            return False
    return True
