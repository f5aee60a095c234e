"""How ages and corridors size a maze. It is frozen, since a size is part of an ID.

The lengths here, in points, are those of the first release's pages. The pages may change; these
may not. So this module imports no layout, theme or font.
"""

from math import ceil, sqrt

from puzzlebook import limits
from puzzlebook.mazes.geometry import Size
from puzzlebook.mazes.tilings import GRIDS
from puzzlebook.settings.options import BookSettings

_SIDE_MARGINS, _END_MARGINS = (45.0, 40.0), 80.0
_COLUMNS_AND_ROWS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}
_CAPTION_LETTERS = 22  # of the ID, and as many of the reference to the answer


def room_for(book: BookSettings, per_page: int) -> tuple[float, float]:
    """The width and height that each maze of a page is sized for."""
    paper = book.sizing_paper or book.page_paper
    width, height = paper.width - _SIDE_MARGINS[0] - _SIDE_MARGINS[1], paper.height - _END_MARGINS

    def type_size(share: float, least: float, most: float) -> float:
        size = round(min(max(share * min(width, height), least), most), 1)
        return max(size, 18.0) if book.large_print else size

    small, body = type_size(0.0175, 7.5, 9), type_size(0.026, 9.5, 13)
    heading = max(type_size(0.056, 15, 28), 1.25 * body)
    heading = max({1: 1, 2: 0.72}.get(per_page, 0.55) * heading, small + 1)
    if book.product.has_name_line:
        name_line, folio = 3 * body, 0.0
    else:
        name_line, folio = 0.0, small * (1.7 if book.large_print else 2.8)

    columns, rows = _COLUMNS_AND_ROWS[per_page][:: -1 if width > 1.1 * height else 1]
    gap = 0.04 * min(width, height)
    across, down = (width + gap) / columns - gap, (height - folio + gap) / rows - gap

    def lines(letters: int) -> int:
        return ceil(letters * small * 0.62 / max(across, small))

    caption_lines = 1 if lines(2 * _CAPTION_LETTERS + 2) == 1 else 2 * lines(_CAPTION_LETTERS)
    head, foot = name_line + 1.7 * heading, caption_lines * small * 1.3 + small * 0.7
    return across, max(1, down - head - foot)


def size_to_fill(width: float, height: float, corridor: float, grid: str) -> Size:
    """The size whose corridors are nearest to this width when it fills the room, marks and all."""
    margin = 0.4
    columns = max(3, round(width * GRIDS[grid].corridor / corridor - margin))
    units_high = height / width * (columns + margin)
    marks = 0.64 + 4 * max(0.38, 0.018 * sqrt(columns * columns + units_high * units_high))
    return Size(min(columns, limits.SIDE), min(max(3, int(units_high - marks)), limits.SIDE))
