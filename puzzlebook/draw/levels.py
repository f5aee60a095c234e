"""The mark that shows a maze's level: a row of five, filled up to the level."""

from puzzlebook.draw.layers import Layer
from puzzlebook.draw.marks import star_path
from puzzlebook.draw.paths import UNIT, Path, circle, join, polygon
from puzzlebook.mazes.geometry import Point
from puzzlebook.mazes.score import LEVELS

_PITCH, _OUTLINE = 1.25, 0.1
LEVEL_EXTENT = ((LEVELS - 1) * _PITCH + 1) * UNIT, UNIT


def _dot(centre: Point) -> Path:
    return circle(centre, 0.4)


def _diamond(centre: Point) -> Path:
    return polygon([centre + 0.42 * 1j**turn for turn in range(4)])


def _star(centre: Point) -> Path:
    return star_path(centre + 0.04j, 0.48)


_ROWS = {
    name: [symbol(complex(0.5 + n * _PITCH, 0.5)).moved(0, UNIT) for n in range(LEVELS)]
    for name, symbol in (("dot", _dot), ("diamond", _diamond), ("star", _star))
}


def level_layers(level: int, symbol: str, colour: str) -> list[Layer]:
    if symbol not in _ROWS:
        raise ValueError(f"a level's symbol is one of {', '.join(_ROWS)}")
    return [
        Layer("reached", join(_ROWS[symbol][:level]), colour, None),
        Layer("levels", join(_ROWS[symbol]), colour, _OUTLINE * UNIT),
    ]
