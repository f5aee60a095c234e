"""Numbering the chosen mazes, and laying the book's pages out in order."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from math import ceil
from statistics import median_low
from typing import Any, TypeVar

from puzzlebook.errors import UsageError
from puzzlebook.plan.ages import age_group
from puzzlebook.plan.layout import Arrangement, Layout
from puzzlebook.plan.pages import Entry, Page, PlacedChapter, PlacedPuzzle
from puzzlebook.puzzles.difficulty import level_marks
from puzzlebook.settings.labels import fill
from puzzlebook.settings.options import ANSWERS_A_PAGE, BookSettings, Chapter
from puzzlebook.settings.papers import MM, PRINTERS

T = TypeVar("T")
_LEGIBLE_ANSWER, _LEGIBLE_IN_LARGE_PRINT = 1.8 * MM, 4.5 * MM
_LEAST_ROOM = 15 * MM


@dataclass(frozen=True)
class Document:
    name: str  # of its files, without the ending
    layout: Layout
    pages: Sequence[Page]


@dataclass(frozen=True)
class Plan:
    parts: Sequence[PlacedChapter]
    puzzles: Sequence[PlacedPuzzle]
    documents: Sequence[Document]  # the one with the puzzles first, the one with the answers last
    booklet: Document | None


def compose(
    book: BookSettings, labels: Mapping[str, str], chosen: Sequence[Sequence[PlacedPuzzle]]
) -> Plan:
    """The plan that holds these mazes, given chapter by chapter."""
    chapters = _number(book, labels, chosen)
    puzzles = [puzzle for _, _, some in chapters for puzzle in some]
    id_length = max(len(puzzle.id) for puzzle in puzzles)
    # The margins depend on the page count, so first plan for the thickest book that this can be.
    smallest_paper = book.paper.folded() if book.booklet else book.paper
    tightest = Layout.of(book, smallest_paper, 3 * len(puzzles), id_length)
    plan = _Plan(book, labels, tightest)
    name = "worksheets" if book.is_worksheets else "book"
    runs = {name: plan.pages}
    if not book.is_worksheets:
        plan.add_front_matter([part for _, part, _ in chapters])
    for chapter, part, some in chapters:
        plan.add_chapter(chapter, part, some)
    if book.is_worksheets:
        runs["answers"] = plan.start_afresh()
    plan.add_answers(chapters)
    plan.finish()

    _require_page_count(book, runs[name], len(puzzles))
    layout = Layout.of(book, book.paper, len(runs[name]), id_length)
    documents = [Document(name, layout, pages) for name, pages in runs.items() if pages]
    booklet = Document("booklet", tightest, runs[name]) if book.booklet else None
    return Plan([part for _, part, _ in chapters], puzzles, documents, booklet)


def single_page(book: BookSettings, puzzle: PlacedPuzzle, is_solved: bool) -> Document:
    """One maze alone on a sheet."""
    page = Page("solution" if is_solved else "single", 1)
    page.puzzles = [replace(puzzle, number=1, **_weights(book.chapters[0]))]
    return Document("maze", Layout.of(book, book.paper, 1, len(puzzle.id)), [page])


def require_not_too_long(book: BookSettings) -> None:
    """Refuse a book whose puzzle pages alone are too many, before any maze is made."""
    printer = PRINTERS[book.printer]
    pages = sum(ceil((it.count + len(it.mazes)) / it.per_page) for it in book.chapters)
    pages *= 2 if book.blank_backs else 1
    if printer.binds and pages > (most := printer.page_range(book.paper, book.stock)[-1]):
        raise UsageError(
            f"{printer.name} binds up to {most} pages on this paper, but the puzzles alone take "
            f"{pages}; lower the count, or put more on a page"
        )


def _weights(chapter: Chapter) -> dict[str, Any]:
    return {
        "wall": chapter.wall or (age_group(chapter.age).wall_points if chapter.age else None),
        "widest_corridor": chapter.corridor * MM if chapter.corridor else None,
    }


def _require_page_count(book: BookSettings, planned: Sequence[Page], mazes: int) -> None:
    printer, pages = PRINTERS[book.printer], len(planned)
    if not printer.binds or pages in (allowed := printer.page_range(book.paper, book.stock)):
        return
    advice = "lower the count, or put more on a page"
    if (missing := allowed.start - pages) > 0:
        most_per_page = max(chapter.per_page for chapter in book.chapters)
        more = missing // 2 if book.blank_backs else missing + 1
        advice = f"raise the count to {mazes + more * most_per_page}"
        if not book.blank_backs and sum(page.kind == "puzzles" for page in planned) >= missing:
            advice += ", or add blank backs"
    raise UsageError(
        f"{printer.name} binds {allowed.start} to {allowed.stop - 1} pages on this paper, "
        f"but the book has {pages}; {advice}"
    )


def batches(items: Sequence[T], size: int) -> Iterator[Sequence[T]]:
    return (items[first : first + size] for first in range(0, len(items), size))


_Chapters = Sequence[tuple[Chapter, PlacedChapter, Sequence[PlacedPuzzle]]]


def _number(
    book: BookSettings, labels: Mapping[str, str], chosen: Sequence[Sequence[PlacedPuzzle]]
) -> _Chapters:
    every = [puzzle for some in chosen for puzzle in some]
    scores = [puzzle.score for puzzle in every]
    levels = dict(zip(scores, level_marks(scores, median_low(it.cells for it in every))))
    chapters, number = [], 0
    for index, (chapter, some) in enumerate(zip(book.chapters, chosen), 1):
        numbered = [
            replace(
                puzzle,
                number=position + 1,
                level=levels[puzzle.score],
                chapter=index,
                **_weights(chapter),
                name=book.names[position] if position < len(book.names) else "",
                url=f"{book.base_url}play/{puzzle.id}.html" if book.base_url else None,
            )
            for position, puzzle in enumerate(sorted(some, key=lambda it: it.score), number)
        ]
        needs_title = len(book.chapters) > 1 or chapter.introduction
        title = chapter.title or (fill(labels["chapter"], number=index) if needs_title else "")
        part = PlacedChapter(
            index, title, chapter.introduction, number + 1, number + len(some), some[0].grid
        )
        chapters.append((chapter, part, numbered))
        number += len(some)
    return chapters


class _Plan:
    """Adds pages in order, and tells each puzzle and chapter which pages it got."""

    def __init__(self, book: BookSettings, labels: Mapping[str, str], layout: Layout) -> None:
        self._book, self._labels, self._layout = book, labels, layout
        self._binds = PRINTERS[book.printer].binds
        self._contents: list[Page] = []
        self._entries: list[Entry] = []
        self.pages: list[Page] = []

    def start_afresh(self) -> list[Page]:
        self.pages = []
        return self.pages

    def add_front_matter(self, parts: Sequence[PlacedChapter]) -> None:
        self._add("title")
        if self._book.copyright:
            self._add("copyright")
        if self._book.dedication:
            self._add("dedication", on_right=self._binds)
        if len(parts) > 1:
            has_key = any(chapter.answers_per_page != 0 for chapter in self._book.chapters)
            count = ceil((len(parts) + has_key) / self._layout.contents_rows)
            self._contents = [self._add("contents", self._binds and not n) for n in range(count)]
        if self._book.how_to_play:
            self._add("how-to-play")

    def add_chapter(
        self, chapter: Chapter, part: PlacedChapter, puzzles: Sequence[PlacedPuzzle]
    ) -> None:
        book = self._book
        self._require_room(self._layout.puzzles(chapter.per_page), "puzzles")
        first = None
        if part.title and not book.is_worksheets:
            first = self._add("chapter", self._binds or book.blank_backs)
            first.chapter = part
        for some in batches(puzzles, chapter.per_page):
            kind = "worksheet" if book.is_worksheets else "puzzles"
            page = self._add(kind, book.blank_backs or (self._binds and not first))
            page.chapter, page.puzzles, page.per_page = part, some, chapter.per_page
            first = first or page
            part.page = first.number
            for puzzle in some:
                puzzle.page = page.number
        if book.blank_backs:
            self._add("blank")
        self._entries.append(Entry(part.title, part.page, part))

    def add_answers(self, chapters: _Chapters) -> None:
        page_of: dict[str, int] = {}
        for count, grouped in groupby(chapters, lambda it: self._answers_per_page(it[0], it[2])):
            if not count:
                continue
            group = list(grouped)
            puzzles = [puzzle for _, _, some in group for puzzle in some]
            distinct = {puzzle.id: puzzle for puzzle in reversed(puzzles)}  # a class may share one
            if all(chapter.answers_per_page is None for chapter, _, _ in group):
                # A few answers that share one page may as well fill it.
                count = min(it for it in ANSWERS_A_PAGE if it >= min(len(distinct), count))
            self._require_room(self._layout.answers(count), "answers")
            for some in batches(list(distinct.values())[::-1], count):
                page = self._add("answers", self._binds and not page_of)
                page.puzzles, page.per_page = some, count
                page_of |= {puzzle.id: page.number for puzzle in some}
            for puzzle in puzzles:
                puzzle.answer_page = page_of[puzzle.id]
        if page_of:
            self._entries.append(Entry(self._labels["answers"], min(page_of.values())))

    def finish(self) -> None:
        for page, entries in zip(
            self._contents, batches(self._entries, self._layout.contents_rows)
        ):
            page.entries = entries
        if self._binds and len(self.pages) % 2:
            self._add("blank")

    def _add(self, kind: str, on_right: bool = False) -> Page:
        if on_right and len(self.pages) % 2:
            self._add("blank")
        self.pages.append(Page(kind, len(self.pages) + 1))
        return self.pages[-1]

    def _answers_per_page(self, chapter: Chapter, puzzles: Sequence[PlacedPuzzle]) -> int:
        if chapter.answers_per_page is not None:
            return chapter.answers_per_page
        legible = _LEGIBLE_IN_LARGE_PRINT if self._book.large_print else _LEGIBLE_ANSWER
        for count in reversed(ANSWERS_A_PAGE[1:]):
            room = self._layout.answers(count).room
            narrowest = min(it.corridor * it.scale(room.width, room.height) for it in puzzles)
            if narrowest >= legible and room.width >= 8 * self._layout.small:
                return count
        return 1

    def _require_room(self, arrangement: Arrangement, what: str) -> None:
        if min(arrangement.room[2:]) < max(_LEAST_ROOM, 4 * self._layout.small):
            raise UsageError(
                f"there is no room for {what} at {len(arrangement.cells)} a page on "
                f"{self._layout.paper}; put fewer on a page, or use larger paper"
            )
