"""The options that fill a chapter."""

from dataclasses import dataclass
from pathlib import Path

from puzzlebook import limits, values
from puzzlebook.puzzles.recipe import Recipe
from puzzlebook.settings import sources
from puzzlebook.settings.options.declaring import option
from puzzlebook.values import each

PUZZLES_A_PAGE: tuple[int, ...] = (1, 2, 4, 6)
ANSWERS_A_PAGE: tuple[int, ...] = (1, 2, 4, 6, 9, 12, 16)


@dataclass(frozen=True)
class ChapterOptions:
    count: int = option(
        50, values.whole(1, limits.MAZES), "N", "How many mazes. Default 50; 30 for worksheets."
    )
    mazes: tuple[Recipe | Path, ...] = option(
        (), each(sources.maze_source), "ID|FILE", "A maze to include as it is.", repeatable=True
    )
    per_page: int = option(1, values.one_of(*PUZZLES_A_PAGE), "N", "Puzzles a page: 1, 2, 4 or 6.")
    answers_per_page: int | None = option(
        None,
        values.one_of(0, *ANSWERS_A_PAGE),
        "N",
        "1, 2, 4, 6, 9, 12 or 16; 0 for no key. Default: up to 9, while they stay legible.",
    )
