"""A book's way from settings to files."""

import os
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from puzzlebook.book.edition import Document, Edition, batches, compose, require_not_too_long
from puzzlebook.book.layout import Layout
from puzzlebook.book.look import look_of
from puzzlebook.book.options import Book
from puzzlebook.book.orders import Order, book_orders
from puzzlebook.book.pages import Page
from puzzlebook.book.papers import PRINTERS
from puzzlebook.book.shelf import Shelf
from puzzlebook.book.studio import Imprint, Studio
from puzzlebook.draw.pdf import Placement
from puzzlebook.manifest import read_claims, write_manifest
from puzzlebook.output import MANIFEST, Staging, output_folder
from puzzlebook.press.claims import Finding
from puzzlebook.press.engine import MissingPangoError
from puzzlebook.progress import Progress, silent
from puzzlebook.selection import choose_mazes
from puzzlebook.web.gallery import Stop, maze_files, site_files, tour
from puzzlebook.workers import task_runner

if TYPE_CHECKING:
    from puzzlebook.press.typeset import Run

# Layout time grows faster than the page count, so pages are typeset in runs. Their length is fixed,
# so that the PDF is the same for any number of workers.
_PAGES_IN_A_RUN = 100
_MAZES_IN_A_TASK = 100
_WORK_WORTH_A_POOL = 60_000  # in cells
_PAGE_WORK = 400  # cells that take as long as a page


@dataclass
class Outcome:
    book: Book
    edition: Edition
    files: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    findings: list[Finding] | None = None  # None if the check was not run
    lacks_pango: bool = False

    @property
    def printable(self) -> Path:
        """The HTML to print from when there is no PDF."""
        return self.book.out / f"{self.edition.documents[0].name}.html"


def build_book(book: Book, progress: Progress = silent) -> Outcome:
    require_not_too_long(book)
    look, orders = look_of(book), book_orders(book)
    with output_folder(book.out) as folder:
        folder.require_free([MANIFEST])
        shelf = Shelf(folder.scratch)
        with task_runner(book.jobs or _useful_jobs(orders)) as run:
            edition = compose(book, look.labels, choose_mazes(book, orders, shelf, run, progress))
            studio = Studio(Imprint.of(book, look, len(edition.puzzles)), look, shelf)
            outcome = Outcome(book, edition, warnings=[*_idle_options(book), *edition.warnings])
            writer = _Writer(outcome, studio, folder.staging)
            tasks = writer.tasks()
            for done, ((document, _), result) in enumerate(
                zip(tasks, run(it for _, it in tasks)), 1
            ):
                writer.collect(document, result)
                progress("Setting pages", done, len(tasks) + 1)
        writer.finish()
        progress("Setting pages", len(tasks) + 1, len(tasks) + 1)
        folder.commit()
    if PRINTERS[book.printer].binds and "book.pdf" in outcome.files:
        outcome.findings = check_folder(book.out)
    return outcome


def check_folder(folder: Path) -> list[Finding]:
    claims = read_claims(folder)
    from puzzlebook.press.check import find_faults

    return find_faults(claims)


def _useful_jobs(orders: Sequence[Sequence[Order]]) -> int:
    work = sum(order.work + _PAGE_WORK for chapter in orders for order in chapter)
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return max(1, min(cores or 1, 8, 2 * work // _WORK_WORTH_A_POOL))


def _idle_options(book: Book) -> Iterator[str]:
    for name in ("bleed", "blurb", "cover_image", "cover_colour"):
        if getattr(book, name) and not PRINTERS[book.printer].binds:
            yield f"{name} has no effect unless the printer is kdp or lulu"


class _Writer:
    """Writes an edition's files: first by tasks that any process can run, then what joins them."""

    def __init__(self, outcome: Outcome, studio: Studio, staging: Staging) -> None:
        self._outcome, self._studio, self._staging = outcome, studio, staging
        self._book, self._edition = outcome.book, outcome.edition
        self._runs: dict[str, list[Run]] = {}

    def tasks(self) -> list[tuple[Document | None, Callable[[], Any]]]:
        """Each task, with the document that it typesets a run of."""
        studio, staging, edition, only = self._studio, self._staging, self._edition, self._book.only
        tasks: list[tuple[Document | None, Callable[[], Any]]] = []
        for document in filter(
            None, [*edition.documents, edition.booklet] if "pdf" in only else []
        ):
            for pages in batches(document.pages, _PAGES_IN_A_RUN):
                tasks.append((document, partial(_typeset, studio, document.layout, pages)))
        for document in edition.documents if "html" in only else []:
            tasks.append((None, partial(_write_html, studio, document, staging)))
        for stops in batches(tour(edition), _MAZES_IN_A_TASK):
            tasks.append((None, partial(_write_mazes, studio, stops, only, staging)))
        return tasks

    def collect(self, document: Document | None, run: "Run | None") -> None:
        if document and run:
            self._runs.setdefault(document.name, []).append(run)
            self._outcome.warnings += run.warnings
        elif document:
            self._outcome.lacks_pango = True

    def finish(self) -> None:
        outcome, studio, staging, edition = (
            self._outcome,
            self._studio,
            self._staging,
            self._edition,
        )
        only = set(self._book.only) - ({"pdf"} if outcome.lacks_pango else set())
        placements = self._bind() if "pdf" in only else {}
        if outcome.lacks_pango and "html" not in only:
            for document in edition.documents:
                _write_html(studio, document, staging)
        if outcome.lacks_pango or "html" in only:
            staging.write((name, path.read_bytes()) for name, path in studio.look.assets.items())
        if "html" in only:
            name = edition.documents[0].name
            downloads = {
                "pdf": f"{name}.pdf" if "pdf" in only else None,
                "printable": f"{name}.html",
            }
            staging.write(site_files(studio, edition, only, downloads))
        files = staging.names()
        staging.write([(MANIFEST, write_manifest(self._book, edition, only, placements, files))])
        outcome.files = [*files, MANIFEST]
        outcome.warnings = list(dict.fromkeys(outcome.warnings))

    def _bind(self) -> dict[tuple[str, int], Placement]:
        """Write the PDFs, and return where the mazes stand in them."""
        from puzzlebook.press import bind, booklet

        book, studio, create = self._book, self._studio, self._staging.create
        binds = PRINTERS[book.printer].binds
        placements: dict[tuple[str, int], Placement] = {}
        for document in self._edition.documents:
            runs = self._runs.pop(document.name)
            placements |= {key: at for run in runs for key, at in run.placements.items()}
            with create(f"{document.name}.pdf") as file:
                if binds:
                    bind.bind_for_printer(runs, bind.interior_trims(document), file)
                else:
                    bind.bind_for_reading(runs, document, studio, file)
        if book.booklet:
            with create("booklet.pdf") as file:
                title = studio.imprint.title
                booklet.impose(self._runs["booklet"], book.paper, book.booklet, title, file)
        if binds:
            from puzzlebook.press.cover import write_cover

            with create("cover.pdf") as file:
                self._outcome.warnings += write_cover(book, self._edition, studio, file)
        return placements


def _typeset(studio: Studio, layout: Layout, pages: Sequence[Page]) -> "Run | None":
    from puzzlebook.press.typeset import typeset_pages

    try:
        return typeset_pages(studio, layout, pages)
    except MissingPangoError:
        return None


def _write_html(studio: Studio, document: Document, staging: Staging) -> None:
    with staging.create(f"{document.name}.html") as file:
        file.writelines(
            piece.encode() for piece in studio.html_pages(document.layout, document.pages)
        )


def _write_mazes(
    studio: Studio, stops: Sequence[Stop], only: Collection[str], staging: Staging
) -> None:
    staging.write(maze_files(studio, stops, only))
