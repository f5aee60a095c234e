"""Parts of a grid that are kept clear for pictures."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from puzzlebook.mazes.chance import Chance
from puzzlebook.mazes.geometry import Point
from puzzlebook.mazes.graph import blobs
from puzzlebook.mazes.grid import Grid, lay_grid

_TRIES = 30
_Room = tuple[Point, int]  # its middle and side


class Rooms(NamedTuple):
    """Lengths are in cells."""

    corner: int  # the side of two opposite corners, for a hero and a prize
    inside: int  # how many rooms lie inside,
    side: int  # and the side of each


def clear_rooms(grid: Grid, rooms: Rooms, chance: Chance) -> Grid:
    """The grid less the cells in its rooms. A room that would cut the grid in two is left out."""
    top_left, bottom_right = grid.box
    extent, cleared, inner = bottom_right - top_left, list[_Room](), list[Point]()

    def clear(middle: Point, side: int) -> bool:
        if is_whole := _is_whole_without(grid, *cleared, (middle, side)):
            cleared.append((middle, side))
        return is_whole

    def has_space(middle: Point) -> bool:
        """It must be clear of the rim too, or the room would open like a door."""
        return (
            all(_apart(middle, it) >= 2 * rooms.side + 1 for it in inner)
            and all(_apart(middle, it) >= (rooms.corner + rooms.side) / 2 + 1 for it in corners)
            and rim.issubset(_cells_without(grid, (middle, rooms.side)))
        )

    lean, rim = 1 if chance.below(2) else -1, {side.cell for side in grid.rim}
    reach = complex(lean * (extent.real - rooms.corner), extent.imag - rooms.corner) * 0.5
    corners = [top_left + extent * 0.5 + reach * way for way in (-1, 1) if rooms.corner]
    for middle in corners:
        clear(middle, rooms.corner)
    across, down = int(extent.real) - rooms.side - 1, int(extent.imag) - rooms.side - 1
    for _ in range(_TRIES if min(across, down) > 0 else 0):
        x, y = 1 + chance.below(across), 1 + chance.below(down)
        middle = top_left + complex(x + rooms.side / 2, y + rooms.side / 2)
        if len(inner) < rooms.inside and has_space(middle) and clear(middle, rooms.side):
            inner.append(middle)
    return _grid_without(grid, tuple(inner), *cleared)


# These are cached, as a small maze takes many draws, and has few places for its rooms.
@lru_cache(maxsize=16)
def _grid_without(grid: Grid, inner: tuple[Point, ...], *rooms: _Room) -> Grid:
    return replace(lay_grid(grid.name, grid.size, _cells_without(grid, *rooms)), rooms=inner)


@lru_cache(maxsize=64)
def _is_whole_without(grid: Grid, *rooms: _Room) -> bool:
    cells = _cells_without(grid, *rooms)
    return len(cells) > 1 and len(blobs(cells, grid.neighbours.__getitem__)) == 1


def _cells_without(grid: Grid, *rooms: _Room) -> list[int]:
    cells, centres = list(range(len(grid))), grid.centres
    for middle, side in rooms:
        x, y, half = middle.real, middle.imag, side / 2
        cells = [
            it
            for it in cells
            if abs(centres[it].real - x) > half or abs(centres[it].imag - y) > half
        ]
    return cells


def _apart(a: Point, b: Point) -> float:
    return max(abs(a.real - b.real), abs(a.imag - b.imag))
