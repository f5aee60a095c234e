"""Parts of a grid that are kept clear for pictures."""

from dataclasses import replace
from typing import NamedTuple

from puzzlebook.mazes.chance import Chance
from puzzlebook.mazes.geometry import Point
from puzzlebook.mazes.graph import blobs
from puzzlebook.mazes.grid import Grid, match_sides, per_grid

_TRIES = 30


class Rooms(NamedTuple):
    """Lengths are in cells."""

    corner: int  # the side of two opposite corners, for a hero and a prize
    inside: int  # how many rooms lie inside,
    side: int  # and the side of each


def clear_rooms(grid: Grid, rooms: Rooms, chance: Chance) -> Grid:
    """The grid less the cells in its rooms. A room that would cut the grid in two is left out."""
    top_left, bottom_right = grid.box
    extent, inner = bottom_right - top_left, list[Point]()

    def has_space(middle: Point) -> bool:
        """It must be clear of the rim too, or the room would open like a door."""
        return (
            all(_apart(middle, it) >= 2 * rooms.side + 1 for it in inner)
            and all(_apart(middle, it) >= (rooms.corner + rooms.side) / 2 + 1 for it in corners)
            and _outside(grid, rim, middle, rooms.side) == rim
        )

    lean, rim = 1 if chance.below(2) else -1, [side.cell for side in grid.rim]
    reach = complex(lean * (extent.real - rooms.corner), extent.imag - rooms.corner) * 0.5
    corners = tuple(top_left + extent * 0.5 + reach * way for way in (-1, 1) if rooms.corner)
    cells = _without_corners(grid, corners, rooms.corner)
    across, down = int(extent.real) - rooms.side - 1, int(extent.imag) - rooms.side - 1
    for _ in range(_TRIES if min(across, down) > 0 else 0):
        x, y = 1 + chance.below(across), 1 + chance.below(down)
        if len(inner) < rooms.inside:
            middle = top_left + complex(x + rooms.side / 2, y + rooms.side / 2)
            if has_space(middle) and (kept := _cleared(grid, cells, middle, rooms.side)):
                cells = kept
                inner.append(middle)
    borders, sides = match_sides(grid.tiling, cells)
    return replace(grid, places=cells, borders=borders, rim=sides, rooms=inner)


@per_grid
def _without_corners(grid: Grid, corners: tuple[Point, ...], side: int) -> list[int]:
    cells = list(range(len(grid)))
    for middle in corners:
        cells = _cleared(grid, cells, middle, side) or cells
    return cells


def _cleared(grid: Grid, cells: list[int], middle: Point, side: int) -> list[int] | None:
    """The cells around a room, if they are in one piece."""
    kept = _outside(grid, cells, middle, side)
    return kept if len(kept) > 1 and len(blobs(kept, grid.neighbours.__getitem__)) == 1 else None


def _outside(grid: Grid, cells: list[int], middle: Point, side: int) -> list[int]:
    centres, half = grid.centres, side / 2
    return [
        cell
        for cell in cells
        if abs((way := centres[cell] - middle).real) > half or abs(way.imag) > half
    ]


def _apart(a: Point, b: Point) -> float:
    return max(abs(a.real - b.real), abs(a.imag - b.imag))
