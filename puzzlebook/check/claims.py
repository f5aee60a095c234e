"""What a build says of itself, and what the check finds."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from puzzlebook.draw.design import Design
from puzzlebook.draw.pdf import Placement
from puzzlebook.puzzles.puzzle import Puzzle
from puzzlebook.settings.papers import Paper
from puzzlebook.settings.profiles import PrintProfile


class Finding(NamedTuple):
    file: str
    page: int | None
    rule: str
    detail: str


def report(findings: Sequence[Finding]) -> str:
    """A line for each finding. One that comes on many pages is told once."""
    pages: dict[tuple[str, str, str], list[int]] = defaultdict(list)
    for file, page, rule, detail in findings:
        pages[file, rule, detail] += [page] if page else []
    return "\n".join(
        f"{file}{_on_pages(numbers)}: {rule}: {detail}"
        for (file, rule, detail), numbers in pages.items()
    )


def _on_pages(numbers: Sequence[int]) -> str:
    if len(numbers) < 2:
        return "".join(f", page {number}" for number in numbers)
    runs = (list(run) for _, run in groupby(enumerate(numbers), lambda it: it[1] - it[0]))
    spans = (f"{run[0][1]}-{run[-1][1]}" if run[1:] else str(run[0][1]) for run in runs)
    return f", pages {', '.join(spans)}"


Fault = tuple[str, str]  # a rule, and how it is broken


@dataclass(frozen=True)
class Printed:
    """A claim that a maze, or its answer, stands at a place on a page."""

    number: int
    maze: Callable[[], Puzzle]
    design: Design
    is_answer: bool
    page: int
    at: Placement | None
    other_page: int | None  # of its answer, or of its puzzle


@dataclass(frozen=True)
class Claims:
    folder: Path
    profile: PrintProfile
    paper: Paper
    stock: str
    bleed: bool
    labels: Mapping[str, str]
    pages: Mapping[str, int]  # by file name, the file with the puzzles first
    printed: Mapping[str, Sequence[Printed]]
