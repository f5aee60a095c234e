"""The level, from 1 to 5, that is printed with each puzzle."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from statistics import median_low

from puzzlebook.plan.pages import PlacedPuzzle
from puzzlebook.puzzles.difficulty import level_marks
from puzzlebook.settings.options import Chapter

BAND_LEVELS = {"easy": 1, "medium": 3, "hard": 4, "expert": 5}


def with_levels(
    chapters: Sequence[Chapter], ordered: Sequence[Sequence[PlacedPuzzle]], listed: Collection[str]
) -> list[list[PlacedPuzzle]]:
    """Named bands decide the level. Without them, or for a `listed` fingerprint, the score does."""
    every = [puzzle for some in ordered for puzzle in some]
    scores = [puzzle.score for puzzle in every]
    by_score = dict(zip(scores, level_marks(scores, median_low(it.cells for it in every))))
    levelled = []
    for chapter, some in zip(chapters, ordered):
        made = [it.fingerprint for it in some if it.fingerprint not in listed]
        by_band = dict(zip(made, _band_levels(chapter, len(made))))
        levelled.append(
            [replace(it, level=by_band.get(it.fingerprint) or by_score[it.score]) for it in some]
        )
    return levelled


def _band_levels(chapter: Chapter, count: int) -> list[int]:
    ends = [BAND_LEVELS[end] for end in chapter.difficulty or () if isinstance(end, str)]
    if len(ends) < 2:
        return []
    first, last = ends
    return [int(first + (last - first) * n / max(1, count - 1) + 0.5) for n in range(count)]
