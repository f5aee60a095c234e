"""What "How to play" teaches: a lesson for each kind of puzzle in the book."""

from collections.abc import Sequence
from math import ceil

from puzzlebook.plan.layout import Layout
from puzzlebook.plan.pages import Lesson, PlacedPuzzle, batches
from puzzlebook.puzzles.kinds import KINDS
from puzzlebook.puzzles.puzzle import Phrase

_LINES_FOR_A_LESSON = 13


def lessons_of(puzzles: Sequence[PlacedPuzzle]) -> list[Lesson]:
    """In the order in which the book comes to them."""
    rules: dict[str, dict[Phrase, None]] = {}
    for puzzle in puzzles:
        rules.setdefault(puzzle.kind, {}).update(dict.fromkeys(puzzle.rules))
    return [
        Lesson(Phrase(f"kind_{kind}"), list(some), KINDS[kind].example())
        for kind, some in rules.items()
    ]


def lesson_pages(puzzles: Sequence[PlacedPuzzle], layout: Layout) -> list[Sequence[Lesson]]:
    """The lessons, shared evenly among as few pages as will hold them."""
    lessons = lessons_of(puzzles)
    most = min(4, max(2, int(layout.height / (_LINES_FOR_A_LESSON * layout.body))))
    return list(batches(lessons, ceil(len(lessons) / ceil(len(lessons) / most))))
