"""The order of a book's puzzles: easiest first, or mixed for variety."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from puzzlebook.plan.pages import PlacedPuzzle
from puzzlebook.settings.options import BookSettings


class Place(NamedTuple):
    """A puzzle, by its chapter in the settings and its index there. Both count from 0."""

    chapter: int
    rank: int


def in_order(
    book: BookSettings, puzzles: Sequence[PlacedPuzzle], variety: Callable[[PlacedPuzzle], Hashable]
) -> list[PlacedPuzzle]:
    """One chapter, easiest first. When mixed, each variety keeps its turns and rises by itself."""
    rising = sorted(puzzles, key=lambda puzzle: puzzle.score)
    if book.order == "rising":
        return rising
    queues: dict[Hashable, deque[PlacedPuzzle]] = defaultdict(deque)
    for puzzle in rising:
        queues[variety(puzzle)].append(puzzle)
    return [queues[variety(puzzle)].popleft() for puzzle in puzzles]


def printed_chapters(book: BookSettings, counts: Sequence[int]) -> list[list[Place]]:
    """What each chapter of the printed book holds. When mixed, untitled neighbours become one."""

    def joining(index: int) -> Hashable:
        chapter = book.chapters[index]
        if book.order == "rising" or chapter.title or chapter.introduction or chapter.pupils:
            return index
        return chapter.per_page, chapter.answers_per_page

    return [
        list(_interleaved({index: counts[index] for index in run}))
        for _, run in groupby(range(len(counts)), joining)
    ]


def _interleaved(counts: dict[int, int]) -> Iterator[Place]:
    """Spreads each chapter evenly. None follows itself, unless it is the greater part."""
    total, used, last = sum(counts.values()), dict.fromkeys(counts, 0), None

    def turn(chapter: int) -> tuple[bool, float]:
        repeats = chapter == last and 2 * counts[chapter] <= total
        return repeats, (used[chapter] + 0.5) / counts[chapter]

    for _ in range(total):
        last = min((it for it in counts if used[it] < counts[it]), key=turn)
        yield Place(last, used[last])
        used[last] += 1
