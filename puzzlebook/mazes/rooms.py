"""Parts of a grid that are kept clear for pictures."""

from dataclasses import replace
from typing import NamedTuple

from puzzlebook.mazes.chance import Chance
from puzzlebook.mazes.geometry import Point
from puzzlebook.mazes.graph import blobs
from puzzlebook.mazes.grid import Grid, lay_grid

_TRIES = 30


class Rooms(NamedTuple):
    """Lengths are in cells."""

    corner: int  # the side of two opposite corners, for a hero and a prize
    inside: int  # how many rooms lie inside,
    side: int  # and the side of each


def clear_rooms(grid: Grid, rooms: Rooms, chance: Chance) -> Grid:
    """The grid less the cells in its rooms. A room that would cut the grid in two is left out."""
    top_left, bottom_right = grid.box
    extent, cells, inner = bottom_right - top_left, list(range(len(grid))), list[Point]()

    def clear(middle: Point, side: int) -> bool:
        kept = [cell for cell in cells if _apart(grid.centres[cell], middle) > side / 2]
        if is_whole := len(kept) > 1 and len(blobs(kept, grid.neighbours.__getitem__)) == 1:
            cells[:] = kept
        return is_whole

    def is_inside(middle: Point) -> bool:
        """Or the room would open like a door."""
        return all(_apart(grid.centres[it.cell], middle) > rooms.side / 2 for it in grid.rim)

    lean = 1 if chance.below(2) else -1
    reach = complex(lean * (extent.real - rooms.corner), extent.imag - rooms.corner) * 0.5
    corners = [top_left + extent * 0.5 + reach * way for way in (-1, 1) if rooms.corner]
    for middle in corners:
        clear(middle, rooms.corner)
    spare = int(extent.real) - rooms.side - 1, int(extent.imag) - rooms.side - 1
    for _ in range(_TRIES if min(spare) > 0 else 0):
        middle = top_left + complex(*(1 + chance.below(it) + rooms.side / 2 for it in spare))
        has_space = all(_apart(middle, it) >= 2 * rooms.side + 1 for it in inner) and all(
            _apart(middle, it) >= (rooms.corner + rooms.side) / 2 + 1 for it in corners
        )
        if (
            len(inner) < rooms.inside
            and has_space
            and is_inside(middle)
            and clear(middle, rooms.side)
        ):
            inner.append(middle)
    return replace(lay_grid(grid.name, grid.size, cells), rooms=inner)


def _apart(a: Point, b: Point) -> float:
    return max(abs(a.real - b.real), abs(a.imag - b.imag))
