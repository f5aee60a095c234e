"""A design: how a puzzle is drawn. Nothing in it decides the maze."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Design:
    style: str = "walls"
    outline: str = "smooth"
