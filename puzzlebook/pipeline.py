"""A book's way from settings to files."""

import os
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from puzzlebook.book.advice import advice
from puzzlebook.book.edition import Edition, compose, require_not_too_long
from puzzlebook.book.look import look_of
from puzzlebook.book.options import Book
from puzzlebook.book.orders import Order, book_orders
from puzzlebook.book.papers import PRINTERS
from puzzlebook.book.shelf import Shelf
from puzzlebook.output import MANIFEST, output_folder
from puzzlebook.press.claims import Finding
from puzzlebook.press.engine import warm_up
from puzzlebook.progress import Progress, silent
from puzzlebook.workers import run_here, sharing_with, task_runner

# Work is counted in cells. A page takes about as long as this many,
_PAGE_WORK = 400
# and it takes this many to repay the start of a worker.
_WORK_FOR_A_WORKER = 30_000
_MOST_USEFUL_JOBS = 8


@dataclass(frozen=True)
class Outcome:
    book: Book
    edition: Edition
    files: Sequence[str]
    warnings: Sequence[str]
    findings: Sequence[Finding] | None  # None if the check was not run

    @property
    def lacks_pango(self) -> bool:
        return "pdf" in self.book.only and not any(name.endswith(".pdf") for name in self.files)

    @property
    def printable(self) -> Path:
        """The HTML to print from when there is no PDF."""
        return self.book.out / f"{self.edition.documents[0].name}.html"


def build_book(book: Book, progress: Progress = silent) -> Outcome:
    require_not_too_long(book)
    orders = book_orders(book)
    workers = _workers(book, orders)
    warnings: list[str] = []
    with ExitStack() as crew:
        run = crew.enter_context(task_runner(workers))
        if workers == 1:
            # A lone worker only shares the typesetting, and loads WeasyPrint while mazes are made.
            run([warm_up])
            run = sharing_with(run)
        from puzzlebook.book.studio import Imprint, Studio
        from puzzlebook.selection import choose_mazes
        from puzzlebook.writer import Writer

        look = look_of(book)
        run_light = run if workers > 1 else run_here
        # The workers are stopped first, so that none writes into a folder that is being cleared.
        with output_folder(book.out) as folder, crew:
            folder.require_free([MANIFEST])
            shelf = Shelf(folder.scratch)
            chosen = choose_mazes(book, orders, shelf, run_light, progress, warnings.append)
            edition = compose(book, look.labels, chosen)
            studio = Studio(Imprint.of(book, look, len(edition.puzzles)), look, shelf)
            writer = Writer(book, edition, studio, folder.staging)
            files = writer.write(run, run_light, progress)
            folder.commit()
    warnings += [*advice(book, look.theme, orders, edition), *writer.warnings]
    is_for_printer = PRINTERS[book.printer].binds and "book.pdf" in files
    findings = check_folder(book.out) if is_for_printer else None
    return Outcome(book, edition, files, list(dict.fromkeys(warnings)), findings)


def check_folder(folder: Path) -> list[Finding]:
    from puzzlebook.manifest import read_claims
    from puzzlebook.press.check import find_faults

    return find_faults(read_claims(folder))


def _workers(book: Book, orders: Sequence[Sequence[Order]]) -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    jobs = book.jobs or min(cores or 1, _MOST_USEFUL_JOBS)
    work = sum(order.work + _PAGE_WORK for chapter in orders for order in chapter)
    if jobs == 1:
        return 0
    if work < 2 * _WORK_FOR_A_WORKER:
        return 1 if "pdf" in book.only else 0
    return min(jobs, work // _WORK_FOR_A_WORKER)
