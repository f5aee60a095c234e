"""The order of a book's puzzles: easiest first, or mixed for variety."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterator, Sequence
from operator import attrgetter
from typing import NamedTuple

from puzzlebook.plan.pages import PlacedPuzzle
from puzzlebook.settings.options import BookSettings, Chapter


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
    """What each chapter of the printed book holds."""
    runs: list[dict[int, int]] = []
    for index, chapter in enumerate(book.chapters):
        if not (book.order == "mixed" and index and _continues(book.chapters[index - 1], chapter)):
            runs.append({})
        runs[-1][index] = counts[index]
    return [list(_interleaved(run)) for run in runs]


def _continues(previous: Chapter, chapter: Chapter) -> bool:
    """Whether it needs no page of its own, and its puzzles can share pages with those before."""
    pages = attrgetter("title", "per_page", "answers_per_page")
    return pages(previous) == pages(chapter) and not (chapter.introduction or chapter.pupils)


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
