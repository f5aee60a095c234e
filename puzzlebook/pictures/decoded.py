"""A user's image that a browser has decoded, where there is no Pillow."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from puzzlebook.draw.artwork import Bitmap
from puzzlebook.pictures.cutout import Cutout
from puzzlebook.pictures.hull import Row, hull_of


@dataclass(frozen=True)
class DecodedImage(Cutout):
    colour: Bitmap = field(repr=False)
    grey: Bitmap = field(repr=False)

    @classmethod
    def of(cls, jpeg: Path, grey: bytes, width: int, rows: Sequence[Row]) -> "DecodedImage":
        """`rows` has an entry for each row of pixels."""
        size = complex(width, len(rows)) / max(width, len(rows))
        colour, plain = (Bitmap(it, width, len(rows)) for it in (jpeg.read_bytes(), grey))
        return cls(jpeg.name, size, hull_of(rows, width, size), colour, plain)

    def grade(self, points: float, is_coloured: bool) -> int:
        return 0

    def bitmap(self, grade: int, is_grey: bool) -> Bitmap:
        return self.grey if is_grey else self.colour
