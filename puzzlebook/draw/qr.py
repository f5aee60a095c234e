"""A QR code as one filled path."""

from itertools import groupby

import segno

from puzzlebook.draw.paths import Path, join, polygon


def qr_path(text: str) -> tuple[Path, int]:
    """The dark modules, a unit each, and how many there are to a side."""
    matrix = segno.make_qr(text, error="m", boost_error=False).matrix
    parts = []
    for y, row in enumerate(matrix):
        x = 0
        for is_dark, run in groupby(row):
            left, x = x, x + len(list(run))
            if is_dark:
                corners = (left, y), (x, y), (x, y + 1), (left, y + 1)
                parts.append(polygon([complex(*corner) for corner in corners]))
    return join(parts), len(matrix)
