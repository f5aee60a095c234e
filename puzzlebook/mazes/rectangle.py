"""The borders and rim of a whole square grid, in the order that matching its sides would give."""

from array import array
from collections.abc import Iterator

from puzzlebook.mazes.geometry import Size


def borders(size: Size) -> "array[int]":
    """Each cell's left side and then its top, written a row at a time."""
    columns, rows = size
    stride = columns + 1
    found, numbers = array("i"), array("i", range(stride * (rows + 1)))
    for y in range(rows):
        cell, corner = y * columns, y * stride  # the row's first
        left = cell - 1, cell, corner + stride, corner
        top = cell - columns, cell, corner, corner + 1
        firsts = (*left, *top) if y else left
        row = array("i", firsts) * columns
        for index, first in enumerate(firsts):  # each rises by one from a cell to the next
            row[len(firsts) + index :: len(firsts)] = numbers[first + 1 : first + columns]
        found += row[len(left) :]  # the first cell's left side is in the rim
    return found


def rim(size: Size) -> Iterator[tuple[int, int]]:
    """Each outer side's cell, and its number there: clockwise, from 0 on the left."""
    columns, rows = size
    for y in range(rows):
        for x in range(columns) if y in (0, rows - 1) else sorted({0, columns - 1}):
            is_outer = x == 0, y == 0, x == columns - 1, y == rows - 1
            yield from ((y * columns + x, side) for side in range(4) if is_outer[side])
