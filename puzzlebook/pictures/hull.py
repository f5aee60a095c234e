"""The convex hull along which a user's image is cut out."""

from collections.abc import Sequence

from puzzlebook.mazes.geometry import Point, dot, leftward

Row = Sequence[int] | None  # where what shows in a row of pixels begins and ends


def hull_of(rows: Sequence[Row], width: int, size: Point) -> tuple[Point, ...]:
    """For the image at this size, around the origin."""
    height = len(rows)
    corners = _corners(rows) or [0j, height * 1j, complex(width, height), complex(width)]
    return tuple(
        complex(it.real / width * size.real, it.imag / height * size.imag) - size / 2
        for it in corners
    )


def _corners(rows: Sequence[Row]) -> list[Point]:
    """Down the left side and up the right, dropping each corner that turns inward."""
    left, right = list[Point](), list[Point]()
    for y, row in enumerate(rows):
        if row:
            left += [complex(row[0], y), complex(row[0], y + 1)]
            right += [complex(row[1], y), complex(row[1], y + 1)]
    hull = []
    for side in left, right[::-1]:
        kept: list[Point] = []
        for point in side:
            while len(kept) > 1 and dot(leftward(kept[-1] - kept[-2]), point - kept[-1]) <= 0:
                kept.pop()
            kept.append(point)
        hull += kept
    return hull
