"""What a build says of itself, and what the check finds."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from puzzlebook.book.papers import Paper, Printer
from puzzlebook.draw.pdf import Placement
from puzzlebook.mazes.maze import Maze


class Finding(NamedTuple):
    file: str
    page: int | None
    rule: str
    detail: str

    def __str__(self) -> str:
        page = f", page {self.page}" if self.page else ""
        return f"{self.file}{page}: {self.rule}: {self.detail}"


Fault = tuple[str, str]  # a rule, and how it is broken


@dataclass(frozen=True)
class Printed:
    """A claim that a maze, or its answer, stands at a place on a page."""

    number: int
    maze: Callable[[], Maze]
    is_answer: bool
    page: int
    at: Placement | None
    other_page: int | None  # of its answer, or of its puzzle


@dataclass(frozen=True)
class Claims:
    folder: Path
    printer: Printer
    paper: Paper
    stock: str
    bleed: bool
    labels: Mapping[str, str]
    pages: Mapping[str, int]  # by file name, the file with the puzzles first
    printed: Mapping[str, Sequence[Printed]]
