"""Capitals as pen strokes. Unlike a font's, they stay clear when only two cells thick.

A point is two digits, across and down, from 0 to 8. A corner marked ~ is rounded, and a comma
lifts the pen. These decide mazes, so they never change.
"""

from typing import NamedTuple


class Letter(NamedTuple):
    """Its width is that of so many strokes and so many of the gaps between strokes."""

    strokes: int
    gaps: int
    path: str = ""
    blocky: str = ""  # the path with no round corners, where it takes more than squaring them


ALPHABET = {
    "A": Letter(2, 1, "08 00~ 80~ 88, 05 85"),
    "B": Letter(2, 1, "04 84~ 88~ 08 00 80~ 84~ 04", "04 84 88 08 00 60 64"),
    "C": Letter(2, 1, "80 00~ 08~ 88"),
    "D": Letter(2, 1, "00 80~ 88~ 08 00", "00 40 82 86 48 08 00"),
    "E": Letter(2, 1, "80 00 08 88, 04 74"),
    "F": Letter(2, 1, "80 00 08, 04 74"),
    "G": Letter(2, 2, "70 00~ 08~ 88~ 84 54"),
    "H": Letter(2, 1, "00 08, 80 88, 04 84"),
    "I": Letter(1, 0, "00 08"),
    "J": Letter(2, 1, "80 88~ 08~ 06"),
    "K": Letter(2, 2, "00 08, 80 14 88, 04 14"),
    "L": Letter(2, 1, "00 08 88"),
    "M": Letter(3, 3, "08 00 10 45 70 80 88"),
    "N": Letter(2, 3, "08 00 88 80"),
    "O": Letter(2, 1, "04 00~ 80~ 88~ 08~ 04"),
    "P": Letter(2, 1, "08 00 80~ 85~ 05"),
    "Q": Letter(2, 3, "04 00~ 80~ 87~ 07~ 04, 45 88"),
    "R": Letter(2, 1, "08 00 80~ 84~ 04, 34 86~ 88"),
    "S": Letter(2, 1, "70 00~ 04~ 84~ 88~ 18", "80 00 04 84 88 08"),
    "T": Letter(2, 1, "00 80, 40 48"),
    "U": Letter(2, 1, "00 08~ 88~ 80"),
    "V": Letter(2, 2, "00 02~ 48 82~ 80"),
    "W": Letter(3, 3, "00 08 18 43 78 88 80"),
    "X": Letter(2, 2, "00 01 87 88, 80 81 07 08"),
    "Y": Letter(2, 2, "00 02~ 45 82~ 80, 45 48"),
    "Z": Letter(2, 1, "00 80 81 07 08 88"),
    "Æ": Letter(3, 2, "08 00~ 80, 40 48 88, 04 74"),
    "Œ": Letter(3, 2, "80 00~ 08~ 88, 40 48, 44 74"),
    "Ø": Letter(2, 3, "04 00~ 80~ 88~ 08~ 04, 80 08"),
    "Ł": Letter(2, 2, "20 28 88, 05 62"),
    "Б": Letter(2, 1, "80 00 08 88~ 84~ 04"),
    "Г": Letter(2, 1, "80 00 08"),
    "Д": Letter(3, 2, "08 06 86 88, 16 20 70 76"),
    "Ж": Letter(3, 4, "00 34 08, 80 54 88, 34 54, 40 48"),
    "З": Letter(2, 1, "00 80~ 84~ 34 84~ 88~ 08"),
    "И": Letter(2, 3, "00 08 80 88"),
    "Л": Letter(2, 2, "08 28~ 20 80 88"),
    "П": Letter(2, 1, "08 00 80 88"),
    "У": Letter(2, 1, "00 04~ 84, 80 88~ 08"),
    "Ф": Letter(3, 2, "41 01~ 06~ 86~ 81~ 41, 40 48"),
    "Ч": Letter(2, 1, "00 04~ 84, 80 88"),
    "Ш": Letter(3, 2, "00 08 88 80, 40 48"),
    "Ь": Letter(2, 1, "00 08 88~ 84~ 04"),
    "Э": Letter(2, 2, "00 80~ 88~ 08, 34 84"),
    "Ю": Letter(3, 2, "00 08, 04 44 40~ 80~ 88~ 48~ 44"),
    "Я": Letter(2, 1, "88 80 00~ 04~ 84, 54 06~ 08"),
    "-": Letter(1, 1, "04 84"),
    ".": Letter(1, 0, "08 08"),
    "'": Letter(1, 0, "00 02"),
    " ": Letter(1, 0),
}
# Cyrillic and Greek letters, and quotes, that look like one of those.
ALPHABET |= {
    letter: ALPHABET[like]
    for letter, like in zip("АВЕІКМНОРСТХΑΒΓΕΖΗΙΚΜΝΟΠΡΤΥΦΧ’", "ABEIKMHOPCTXABГEZHIKMNOПPTYФX'")
}
FROM_FONT = Letter(3, 2)  # any other is a font's, stretched to this width
