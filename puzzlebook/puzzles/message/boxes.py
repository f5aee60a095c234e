"""The boxes that a message is written into, under its maze."""

import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from puzzlebook.draw.lettering import letters_of
from puzzlebook.mazes.geometry import Point

BOX = "_"
_FEWEST_IN_A_ROW, _USUAL_IN_A_ROW, _MOST_IN_A_ROW = 8, 13, 18
_PITCH, _GAP, _SIGN, _ROW = 1.12, 0.6, 0.4, 1.3  # as multiples of a box's side


def is_collected(letter: str) -> bool:
    """Punctuation is not. It is printed between the boxes."""
    return letter == BOX or unicodedata.category(letter[0])[0] not in "PZ"


def pattern_of(message: str) -> str:
    """The message with a box for each letter: "__ ___!"."""
    return "".join(BOX if is_collected(it) else it[0] for it in letters_of(message))


class Boxes(NamedTuple):
    side: float
    places: list[tuple[str, Point]]  # the centre of each box and sign, in reading order
    bottom: float


def lay_boxes(pattern: str, left: float, right: float, top: float, is_leftward: bool) -> Boxes:
    """In centred rows that break between words."""
    # A maze with few cells is for a child who writes large.
    count = max(_FEWEST_IN_A_ROW, min(_USUAL_IN_A_ROW, round(right - left)))
    count = max(count, min(_MOST_IN_A_ROW, len(pattern) // 3))
    # The fewest rows that slightly smaller boxes allow, and those as even as can be.
    layouts = (list(_rows(pattern, count * _PITCH * it / 10)) for it in range(7, 14))
    rows = min(layouts, key=lambda rows: (len(rows), max(map(_width, rows))))
    side = (right - left) / (max(count * _PITCH, *map(_width, rows)) + _GAP)
    places = []
    for number, row in enumerate(rows):
        along, down = -_width(row) / 2, top + side * (0.5 + _ROW * number)
        for sign in row:
            across = (along + _width(sign) / 2) * side * (-1 if is_leftward else 1)
            if sign != " ":
                places.append((sign, complex((left + right) / 2 + across, down)))
            along += _width(sign)
    return Boxes(side, places, top + side * (1.25 + _ROW * (len(rows) - 1)))


def _width(text: str) -> float:
    return sum({BOX: _PITCH, " ": _GAP}.get(sign, _SIGN) for sign in text)


def _rows(pattern: str, widest: float) -> Iterator[str]:
    """A long word makes the boxes smaller. A very long one, as in Chinese, is broken."""
    row = ""
    for word in pattern.split():
        if row and _width(f"{row} {word}") > widest:
            yield row
            row = ""
        while _width(word) > 1.4 * widest:
            yield word[: round(widest / _PITCH)]
            word = word[round(widest / _PITCH) :]
        row = f"{row} {word}".lstrip()
    yield row
