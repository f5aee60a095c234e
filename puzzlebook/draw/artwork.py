"""A picture as paths."""

from dataclasses import dataclass

from puzzlebook.draw.paths import Path


@dataclass(frozen=True)
class Artwork:
    """It fits in a square of side 1 around the origin. Both paths are to be filled."""

    name: str
    silhouette: Path
    lines: Path
