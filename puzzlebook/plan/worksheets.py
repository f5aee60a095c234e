"""The plan of a class set: the sheets, and their answers apart."""

from collections.abc import Mapping
from dataclasses import replace

from puzzlebook.plan.layout import Layout, WorksheetLayout
from puzzlebook.plan.numbering import Chosen, number_puzzles, weights
from puzzlebook.plan.pages import Document, Page, PlacedPuzzle, Plan
from puzzlebook.plan.paging import Paging
from puzzlebook.puzzles.phrase import Phrase
from puzzlebook.puzzles.puzzle import BRIDGES
from puzzlebook.settings.options import BookSettings
from puzzlebook.settings.personal import with_name


def plan_worksheets(book: BookSettings, labels: Mapping[str, str], chosen: Chosen) -> Plan:
    chapters = number_puzzles(book, labels, chosen)
    puzzles = [puzzle for chapter in chapters for puzzle in chapter.puzzles]
    layout = WorksheetLayout.of(book, book.paper, len(puzzles), max(len(it.id) for it in puzzles))
    large = _for_solving(book, layout)
    sheets, answers = Paging(book, large), Paging(book, layout)
    for chapter in chapters:
        chapter.placed.page = sheets.add_puzzles("worksheet", chapter).number
    for page in sheets.pages:
        page.puzzles = list(map(_on_its_sheet, page.puzzles))
    documents = [Document("worksheets", large, sheets.pages)]
    if answers.add_answers(chapters):
        documents.append(Document("answers", layout, answers.pages))
    return Plan([chapter.placed for chapter in chapters], puzzles, documents, None)


def _on_its_sheet(puzzle: PlacedPuzzle) -> PlacedPuzzle:
    """A sheet has no "How to play" to explain bridges, and only it may call its pupil by name."""

    def named(phrase: Phrase) -> Phrase:
        fields = tuple((key, with_name(text, puzzle.name)) for key, text in phrase.fields)
        return phrase._replace(fields=fields)

    bridges = [rule for rule in puzzle.rules if rule == BRIDGES]
    return replace(puzzle, task=named(puzzle.task), notes=[*puzzle.notes, *bridges])


def plan_single_sheet(book: BookSettings, puzzle: PlacedPuzzle, is_solved: bool) -> Document:
    page = Page("solution" if is_solved else "single", 1)
    page.puzzles = [replace(puzzle, number=1, **weights(book.chapters[0], 0, puzzle.id))]
    return Document(
        "maze", _for_solving(book, Layout.of(book, book.paper, 1, len(puzzle.id))), [page]
    )


def _for_solving(book: BookSettings, layout: Layout) -> Layout:
    return replace(layout, paper=book.page_paper, poster=book.tiling)
