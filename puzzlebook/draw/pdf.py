"""Layers as PDF drawing operators."""

from collections.abc import Iterable
from typing import NamedTuple

from puzzlebook.draw.ink import COLOUR, Ink
from puzzlebook.draw.layers import Layer

_OPERATORS = str.maketrans({"M": "%s m\n", "L": "%s l\n", "C": "%s %s %s c\n", "Z": "h\n"})


class Placement(NamedTuple):
    """A drawing's top-left corner in points from the page's top left, and points to its unit."""

    x: float
    y: float
    scale: float


def to_operators(
    layers: Iterable[Layer], at: Placement, page_height: float, ink: Ink = COLOUR
) -> str:
    parts = [
        f"q {at.scale:.6f} 0 0 {-at.scale:.6f} {at.x:.3f} {page_height - at.y:.3f} cm 1 J 1 j\n"
    ]
    for layer in layers:
        colour, path = ink.operator(layer.colour), layer.path.written(_OPERATORS)
        if layer.weight is None:
            parts.append(f"{colour}\n{path}f\n")
        else:
            parts.append(f"{colour.upper()} {layer.weight:.4f} w\n{path}S\n")
    return "".join(parts) + "Q\n"
