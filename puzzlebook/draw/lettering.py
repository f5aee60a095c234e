"""Text as paths, so that a drawing needs no font to be shown."""

from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO
from typing import Any

from puzzlebook.draw.paths import Path, join
from puzzlebook.errors import UsageError

_FONT = "FiraSans-Medium.ttf"


@lru_cache(maxsize=1024)
def text_path(text: str) -> Path:
    """One line at size 1, with the middle of its capitals at the origin."""
    from puzzlebook.draw.glyphs import glyph_path

    font = _font()
    names, glyphs, em = font.getBestCmap(), font.getGlyphSet(), font["head"].unitsPerEm
    parts, width = [], 0
    for letter in text:
        if ord(letter) not in names:
            raise UsageError(f"no font has the character {letter!r} (U+{ord(letter):04X})")
        parts.append(glyph_path(glyphs, names[ord(letter)]).moved(-width))
        width += glyphs[names[ord(letter)]].width
    return join(parts).moved(complex(width, -font["OS/2"].sCapHeight) / 2, 1 / em)


@cache
def _font() -> Any:
    from fontTools.ttLib import TTFont

    return TTFont(BytesIO((files("fontpkg_fira_sans") / "files" / _FONT).read_bytes()))
