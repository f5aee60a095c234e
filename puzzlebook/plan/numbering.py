"""Putting the chosen puzzles in order, and giving each its number, level and pupil."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from statistics import median_low
from typing import Any, NamedTuple

from puzzlebook.plan.ages import age_group
from puzzlebook.plan.pages import PlacedChapter, PlacedPuzzle
from puzzlebook.puzzles.difficulty import level_marks
from puzzlebook.settings.labels import fill
from puzzlebook.settings.options import BookSettings, Chapter
from puzzlebook.settings.papers import MM

Chosen = Sequence[Sequence[PlacedPuzzle]]  # chapter by chapter


class NumberedChapter(NamedTuple):
    settings: Chapter
    placed: PlacedChapter
    puzzles: Sequence[PlacedPuzzle]


def number_puzzles(
    book: BookSettings, labels: Mapping[str, str], chosen: Chosen
) -> list[NumberedChapter]:
    every = [puzzle for some in chosen for puzzle in some]
    scores = [puzzle.score for puzzle in every]
    levels = dict(zip(scores, level_marks(scores, median_low(it.cells for it in every))))
    chapters, number = [], 0
    for index, (chapter, some) in enumerate(zip(book.chapters, chosen), 1):
        names, shared = iter(chapter.pupils), f"{number + 1}–{number + len(some)}"
        numbered = [
            replace(
                puzzle,
                number=position + 1,
                level=levels[puzzle.score],
                chapter=index,
                **weights(chapter),
                name=next(names, ""),
                group=chapter.group,
                sheets=shared if book.same else str(position + 1),
                url=f"{book.base_url}play/{puzzle.id}.html" if book.base_url else None,
            )
            for position, puzzle in enumerate(sorted(some, key=lambda it: it.score), number)
        ]
        needs_title = len(book.chapters) > 1 or chapter.introduction
        title = chapter.title or (fill(labels["chapter"], number=index) if needs_title else "")
        part = PlacedChapter(
            index, title, chapter.introduction, number + 1, number + len(some), some[0].grid
        )
        chapters.append(NumberedChapter(chapter, part, numbered))
        number += len(some)
    return chapters


def weights(chapter: Chapter) -> dict[str, Any]:
    return {
        "wall": chapter.wall or (age_group(chapter.age).wall_points if chapter.age else None),
        "widest_corridor": chapter.corridor * MM if chapter.corridor else None,
    }
