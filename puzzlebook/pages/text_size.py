"""Type sizes at which text fits its room."""

import re
import unicodedata
from functools import lru_cache
from math import ceil
from pathlib import Path

from puzzlebook.keeping import kept

_SAFETY = 1.06  # for fallback fonts, and for shaping that this measure leaves out


def fitting_size(
    text: str, font: Path, room: tuple[float, float], sizes: tuple[float, float], leading: float
) -> float:
    """The largest size in the range at which the text, wrapped, fits the room; or else 0.

    Words are broken only at the smallest size.
    """
    (width, height), (smallest, size) = room, sizes
    paragraphs = [
        [ems(word, font) for word in re.findall(r"\S+ ?", line)] for line in text.split("\n")
    ]
    longest_word = max((word for words in paragraphs for word in words), default=0)
    has_spaces = not any(map(_is_wide, text))  # Chinese breaks between any two characters
    while True:
        size = max(size, smallest)
        lines = sum(_lines(words, width / size) for words in paragraphs)
        breaks_word = has_spaces and longest_word * size > width and size > max(smallest, 14)
        if lines * size * leading <= height and not breaks_word:
            return int(size * 10) / 10
        if size == smallest:
            return 0
        size *= 0.96


def line_size(text: str, font: Path, width: float, sizes: tuple[float, float]) -> float:
    """The largest size in the range at which the text fits on one line; or else 0."""
    size = min(sizes[1], width / max(ems(text, font), 0.01))
    return size if size >= sizes[0] else 0


def _lines(words: list[float], width: float) -> int:
    lines, used = 1, 0.0
    for word in words:
        if used and used + word > width:
            lines, used = lines + 1, 0
        used += word
        if used > width:  # a broken word may waste a letter's width on each line
            pieces = ceil(used / max(width - 1, width / 2))
            lines, used = lines + pieces - 1, width
    return lines


@lru_cache(maxsize=256)
def ems(word: str, font: Path) -> float:
    widths, missing = _widths(font)
    return sum(_fallback_width(it) or widths.get(ord(it), missing) for it in word) / 100 * _SAFETY


def _fallback_width(letter: str) -> int:
    """Of an emoji or a Chinese character, which come from other fonts."""
    if not _is_wide(letter):
        return 0
    return 127 if unicodedata.category(letter) == "So" else 100


def _is_wide(letter: str) -> bool:
    return unicodedata.east_asian_width(letter) in "WF"


@lru_cache(maxsize=4)
@kept
def _widths(path: Path) -> tuple[dict[int, int], int]:
    """Each character's width in hundredths of an em, and that of one which the font lacks."""
    from fontTools.ttLib import TTFont

    with TTFont(path, fontNumber=0, lazy=True) as font:
        metrics, em = font["hmtx"].metrics, font["head"].unitsPerEm
        widths = {name: int(100 * width / em + 0.5) for name, (width, _) in metrics.items()}
        names = font.getBestCmap() or {}
        return {code: widths[it] for code, it in names.items()}, widths[font.getGlyphName(0)]
