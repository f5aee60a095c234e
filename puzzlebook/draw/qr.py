"""A QR code as one filled path."""

from itertools import groupby

import segno


def qr_path(text: str) -> tuple[str, int]:
    """The dark modules, a unit each, and how many there are to a side."""
    matrix = segno.make_qr(text, error="m", boost_error=False).matrix
    parts = []
    for y, row in enumerate(matrix):
        x = 0
        for is_dark, run in groupby(row):
            left, x = x, x + len(list(run))
            if is_dark:
                parts.append(f"M{left} {y}L{x} {y}L{x} {y + 1}L{left} {y + 1}Z")
    return "".join(parts), len(matrix)
