"""Giving each of the chosen puzzles its number, chapter and pupil."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from puzzlebook.plan.ages import age_group
from puzzlebook.plan.pages import PlacedChapter, PlacedPuzzle
from puzzlebook.plan.sequence import printed_chapters
from puzzlebook.puzzles.ids import has_fitted_word
from puzzlebook.settings.labels import fill
from puzzlebook.settings.options import BookSettings, Chapter
from puzzlebook.settings.papers import MM
from puzzlebook.values import along

Chosen = Sequence[Sequence[PlacedPuzzle]]  # chapter by chapter


class NumberedChapter(NamedTuple):
    settings: Chapter
    placed: PlacedChapter
    puzzles: Sequence[PlacedPuzzle]


def number_puzzles(
    book: BookSettings, labels: Mapping[str, str], chosen: Chosen
) -> list[NumberedChapter]:
    printed = printed_chapters(book, list(map(len, chosen)))
    chapters, number = [], 0
    for index, places in enumerate(printed, 1):
        chapter = book.chapters[places[0].chapter]
        some = [chosen[source][rank] for source, rank in places]
        names, shared = iter(chapter.pupils), f"{number + 1}–{number + len(some)}"
        numbered = [
            replace(
                puzzle,
                number=position + 1,
                chapter=index,
                source=place.chapter,
                **weights(
                    book.chapters[place.chapter],
                    place.rank / max(1, len(chosen[place.chapter]) - 1),
                    puzzle.id,
                ),
                name=next(names, ""),
                group=chapter.group,
                sheets=shared if book.same else str(position + 1),
                url=f"{book.base_url}play/{puzzle.id}.html" if book.base_url else None,
            )
            for position, (puzzle, place) in enumerate(zip(some, places), number)
        ]
        needs_title = len(printed) > 1 or chapter.introduction
        title = chapter.title or (fill(labels["chapter"], number=index) if needs_title else "")
        part = PlacedChapter(
            index, title, chapter.introduction, number + 1, number + len(some), some[0].grid
        )
        chapters.append(NumberedChapter(chapter, part, numbered))
        number += len(some)
    return chapters


def weights(chapter: Chapter, position: float = 0, maze_id: str = "") -> dict[str, Any]:
    """On the age curve, walls suit each page's own corridors, and the maze fills its room.

    So do a fitted word's, whose corridors are narrower than the age's.
    """
    age, corridor = (along(it, position) for it in (chapter.age, chapter.corridor))
    suits_itself = chapter.follows_age_curve or has_fitted_word(maze_id)
    by_age = age_group(age).wall_points if age and not suits_itself else None
    is_capped = chapter.size or not chapter.follows_age_curve
    return {
        "wall": chapter.wall or by_age,
        "widest_corridor": corridor * MM if corridor and is_capped else None,
    }
