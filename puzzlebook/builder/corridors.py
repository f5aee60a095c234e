"""Warnings of corridors that are too narrow, with only such remedies as will be accepted."""

from collections.abc import Iterator
from functools import cache
from math import inf
from typing import NamedTuple

from puzzlebook.mazes.picture import Picture
from puzzlebook.plan.ages import age_group
from puzzlebook.plan.pages import Document, Page, PlacedPuzzle
from puzzlebook.puzzles.ids import has_fitted_word
from puzzlebook.puzzles.kinds import KINDS
from puzzlebook.settings.options import BookSettings, Chapter
from puzzlebook.settings.papers import MM
from puzzlebook.values import ends_of, in_turn

_PENCIL_CORRIDOR, _READABLE_CORRIDOR, _NAME_CORRIDOR = 3, 1, 6  # mm
_LEGIBLE_SHARE = 0.5  # of the least corridor that an age gives a kind with labels
_FILLING_MISS = 0.92  # the size that fills a page has corridors this near to those asked for


class _Corridor(NamedTuple):
    mm: float
    puzzle: PlacedPuzzle
    page: Page


def corridor_advice(book: BookSettings, document: Document) -> Iterator[str]:
    for width, puzzle, page in sorted(_corridors(document, False), key=lambda it: it.mm):
        chapter = book.chapters[puzzle.source]
        where = f"({width:.1f} mm in maze {puzzle.number}); {_remedy(book, chapter, page)}"
        if round(width, 1) < _PENCIL_CORRIDOR:
            yield f"corridors are too narrow for a pencil {where}"
            return
        if width < _LEGIBLE_SHARE * KINDS[puzzle.kind].least_corridor:
            yield f"the cells are too small to read what is in them {where}"
            return
        if has_fitted_word(puzzle.id) and round(width, 1) < _least_for_a_name(chapter):
            yield f"the word needs corridors that are narrow for this age {where}"
            break
    least = min(_corridors(document, True), key=lambda it: it.mm, default=None)
    if least and least.mm < _READABLE_CORRIDOR and least.page.per_page > 1:
        yield f"answer {least.puzzle.number} is too small to read; put fewer answers on a page"


def _least_for_a_name(chapter: Chapter) -> float:
    if chapter.corridor or chapter.size or not chapter.age:
        return 0
    return min(_NAME_CORRIDOR, _FILLING_MISS * age_group(ends_of(chapter.age).high).corridor_mm)


def _remedy(book: BookSettings, chapter: Chapter, page: Page) -> str:
    pictures = [chapter.shape_text, *in_turn(chapter.kind_value)]
    has_word = any(isinstance(it, Picture) and it.is_word for it in pictures)
    if has_word and (chapter.size or not (chapter.age or chapter.corridor)):
        return (
            "add --age" + (" and leave out the size" if chapter.size else "") + ", to fit the word"
        )
    remedies = {
        "a smaller size": chapter.size,
        "a wider corridor": chapter.corridor and not has_word,
        "a shorter word": has_word,
        "fewer a page": page.per_page > 1,
        "larger paper": not book.profile.binding,
    }
    *some, last = [text for text, helps in remedies.items() if helps] or ["a simpler picture"]
    return f"use {', '.join(some)} or {last}" if some else f"use {last}"


def _corridors(document: Document, in_answers: bool) -> Iterator[_Corridor]:
    arrange = cache(document.layout.answers if in_answers else document.layout.puzzles)
    for page in document.pages:
        for puzzle in page.puzzles if (page.kind == "answers") == in_answers else ():
            room = arrange(page.per_page).room
            width = puzzle.corridor * puzzle.scale(room.width, room.height, in_answers)
            asked = puzzle.widest_corridor or inf
            yield _Corridor((asked if width >= _FILLING_MISS * asked else width) / MM, puzzle, page)
