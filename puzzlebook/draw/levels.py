"""The mark that shows a maze's level: a row of five, filled up to the level."""

from puzzlebook.draw.drawing import Layer
from puzzlebook.draw.marks import Mark, star
from puzzlebook.draw.paths import UNIT, Plotter
from puzzlebook.mazes.geometry import Point
from puzzlebook.mazes.grid import Gap
from puzzlebook.puzzles.difficulty import LEVELS

_PITCH, _OUTLINE = 1.25, 0.1
LEVEL_EXTENT = ((LEVELS - 1) * _PITCH + 1) * UNIT, UNIT
_PLOTTER = Plotter(0j)


def _dot(centre: Point) -> str:
    quarters = [Gap(centre + 0.4 * 1j**turn, 1j ** (turn + 1)) for turn in range(5)]
    return _PLOTTER.line(quarters[0].middle) + "".join(map(_PLOTTER.curve, quarters, quarters[1:]))


def _diamond(centre: Point) -> str:
    return _PLOTTER.polygon([centre + 0.42 * 1j**turn for turn in range(4)])


def _star(centre: Point) -> str:
    return star(Mark(centre + 0.04j, 0.48, 1j), _PLOTTER)


_ROWS = {
    symbol.__name__.lstrip("_"): [symbol(complex(0.5 + n * _PITCH, 0.5)) for n in range(LEVELS)]
    for symbol in (_dot, _diamond, _star)
}


def level_layers(level: int, symbol: str, colour: str) -> list[Layer]:
    if symbol not in _ROWS:
        raise ValueError(f"a level's symbol is one of {', '.join(_ROWS)}")
    return [
        Layer("reached", "".join(_ROWS[symbol][:level]), colour, None),
        Layer("levels", "".join(_ROWS[symbol]), colour, _OUTLINE * UNIT),
    ]
