"""Layers as PDF drawing operators."""

from collections.abc import Iterable
from typing import NamedTuple

from puzzlebook.draw.colours import channels, darkness
from puzzlebook.draw.drawing import Layer
from puzzlebook.draw.paths import COMMAND

_OPERATORS = {"M": " m\n", "L": " l\n", "C": " c\n", "Z": "h\n"}


class Placement(NamedTuple):
    """A drawing's top-left corner in points from the page's top left, and points to its unit."""

    x: float
    y: float
    scale: float


def to_operators(
    layers: Iterable[Layer], at: Placement, page_height: float, black_only: bool = False
) -> str:
    parts = [
        f"q {at.scale:.6f} 0 0 {-at.scale:.6f} {at.x:.3f} {page_height - at.y:.3f} cm 1 J 1 j\n"
    ]
    for layer in layers:
        if black_only:
            colour = f"0 0 0 {darkness(layer.colour)} k"
        else:
            colour = " ".join(f"{part / 255:.3f}" for part in channels(layer.colour)) + " rg"
        is_fill = layer.weight is None
        parts.append(f"{colour}\n" if is_fill else f"{colour.upper()} {layer.weight:.4f} w\n")
        parts += [points + _OPERATORS[command] for command, points in COMMAND.findall(layer.path)]
        parts.append("f\n" if is_fill else "S\n")
    return "".join(parts) + "Q\n"
