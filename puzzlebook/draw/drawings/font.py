"""Noto Emoji, the font of line drawings: which glyph an emoji is, and that glyph's contours."""

from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO
from typing import Any

from puzzlebook.draw.paths import Path
from puzzlebook.keeping import kept
from puzzlebook.mazes.geometry import Point

FILE = files("manimgx_fonts") / "NotoEmoji[wght].ttf"
LIGHT, REGULAR, BOLD = 300, 400, 700  # the font stores the regular weight, in whole units
_NOT_DRAWN = dict.fromkeys([0xFE0E, 0xFE0F, *range(0x1F3FB, 0x1F400)])  # styles and skin tones


def bare(emoji: str) -> str:
    """Without the characters that make no difference to a line drawing."""
    return emoji.translate(_NOT_DRAWN)


@kept
def glyph_of(emoji: str) -> str | None:
    parts = tuple(_font().getBestCmap().get(ord(character)) for character in bare(emoji))
    return parts[0] if len(parts) == 1 else _ligatures().get(parts)


@lru_cache(maxsize=1024)
@kept
def box(glyph: str) -> tuple[Point, Point]:
    """The top left and bottom right at the regular weight, in the font's units."""
    stored = _font()["glyf"][glyph]
    return complex(stored.xMin, -stored.yMax), complex(stored.xMax, -stored.yMin)


@lru_cache(maxsize=1024)
def outline(glyph: str, weight: int) -> Path:
    """In a square of side 1 around the origin. Its contours may overlap."""
    from puzzlebook.draw.glyphs import glyph_path

    low, high = box(glyph)
    side = max((high - low).real, (high - low).imag)
    return glyph_path(_glyphs(weight), glyph).moved((low + high) * 0.5, 1 / side)


@cache
def _font() -> Any:
    from fontTools.ttLib import TTFont

    return TTFont(BytesIO(FILE.read_bytes()), lazy=True)


@cache
def _glyphs(weight: int) -> Any:
    return _font().getGlyphSet(location=None if weight == REGULAR else {"wght": weight})


@cache
def _ligatures() -> dict[tuple[str | None, ...], str]:
    """The glyphs of the emoji that are several characters long."""
    return {
        (first, *ligature.Component): ligature.LigGlyph
        for table in _font()["GSUB"].table.LookupList.Lookup[0].SubTable
        for first, ligatures in table.ligatures.items()
        for ligature in ligatures
    }
