"""The built-in line drawings, found by name or by emoji."""

import tomllib
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from puzzlebook.draw.artwork import Artwork
from puzzlebook.draw.drawings import font, names
from puzzlebook.draw.drawings.union import Edges, union
from puzzlebook.draw.paths import Path, join, polygon
from puzzlebook.errors import PuzzlebookError, excerpt
from puzzlebook.mazes.geometry import Point


@dataclass(frozen=True)
class Drawing(Artwork):
    emoji: str  # names may be added, so this is what an ID should hold
    glyph: str

    @property
    def extent(self) -> Point:
        low, high = font.box(self.glyph)
        return (high - low) / max((high - low).real, (high - low).imag)

    @property
    def silhouette(self) -> Path:
        return join(map(polygon, _edges(self.glyph, font.LIGHT, curve_steps=2).outside))

    @property
    def lines(self) -> Path:
        return self.lines_at(font.LIGHT)

    @property
    def facing(self) -> int:
        return (self.name in _table("facing")["right"]) - (self.name in _table("facing")["left"])

    def lines_at(self, weight: int) -> Path:
        return font.outline(self.glyph, weight)

    def edges(self) -> Edges:
        """At the regular weight, with the same bits on any machine, so they may decide a maze."""
        return _edges(self.glyph, font.REGULAR, curve_steps=4)


@lru_cache(maxsize=1024)
def find(name: str) -> Drawing | None:
    """The drawing with this name or emoji, if there is one."""
    emoji = names.emoji_of(name)
    if emoji and (glyph := font.glyph_of(emoji)):
        return Drawing(names.name_of(emoji), emoji, glyph)
    return None


def drawing(name: str) -> Drawing:
    if found := find(name):
        return found
    raise PuzzlebookError(f"there is no drawing of {excerpt(name)}; {names.advice(name)}")


@cache
def _table(name: str) -> dict[str, Any]:
    return tomllib.loads((files(__name__) / f"{name}.toml").read_text(encoding="utf-8"))


@lru_cache(maxsize=1024)
def _edges(glyph: str, weight: int, curve_steps: int) -> Edges:
    return union([ring[:-1] for ring in font.outline(glyph, weight).polylines(curve_steps)])
