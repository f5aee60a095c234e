"""A font's glyphs as paths."""

from typing import Any

from fontTools.pens.basePen import BasePen

from puzzlebook.draw.paths import Path

Pair = tuple[float, float]


def glyph_path(glyphs: Any, name: str) -> Path:
    """In the font's units, with y running down from the baseline."""
    pen = _PathPen(glyphs)
    glyphs[name].draw(pen)
    return Path("".join(pen.verbs), [complex(x, -y) for x, y in pen.points])


class _PathPen(BasePen):  # type: ignore[misc]
    def __init__(self, glyphs: Any) -> None:
        super().__init__(glyphs)
        self.verbs: list[str] = []
        self.points: list[Pair] = []

    def _add(self, verb: str, *points: Pair) -> None:
        self.verbs.append(verb)
        self.points += points

    def _moveTo(self, point: Pair) -> None:
        self._add("M", point)

    def _lineTo(self, point: Pair) -> None:
        self._add("L", point)

    def _curveToOne(self, first: Pair, second: Pair, end: Pair) -> None:
        self._add("C", first, second, end)

    def _closePath(self) -> None:
        self._add("Z")
