"""A book's way from settings to files."""

import os
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from puzzlebook.builder.advice import advice
from puzzlebook.builder.folder import MANIFEST, output_folder
from puzzlebook.builder.progress import Progress, silent
from puzzlebook.builder.workers import run_here, sharing_with, task_runner
from puzzlebook.check.claims import Finding
from puzzlebook.pages.cache import DrawingCache
from puzzlebook.pages.look import look_of
from puzzlebook.pdf.engine import warm_up
from puzzlebook.plan.edition import Plan, compose, require_not_too_long
from puzzlebook.plan.orders import Order, book_orders
from puzzlebook.settings.options import BookSettings
from puzzlebook.settings.papers import PRINTERS

# Work is counted in cells. A page takes about as long as this many,
_PAGE_WORK = 400
# and it takes this many to repay the start of a worker.
_WORK_FOR_A_WORKER = 30_000
_MOST_USEFUL_JOBS = 8


@dataclass(frozen=True)
class Outcome:
    book: BookSettings
    plan: Plan
    files: Sequence[str]
    warnings: Sequence[str]
    findings: Sequence[Finding] | None  # None if the check was not run

    @property
    def lacks_pango(self) -> bool:
        return "pdf" in self.book.only and not any(name.endswith(".pdf") for name in self.files)

    @property
    def printable(self) -> Path:
        """The HTML to print from when there is no PDF."""
        return self.book.out / f"{self.plan.documents[0].name}.html"


def build_book(book: BookSettings, progress: Progress = silent) -> Outcome:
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
        from puzzlebook.builder.selection import choose_mazes
        from puzzlebook.builder.writer import Writer
        from puzzlebook.pages.renderer import BookText, Renderer

        look = look_of(book)
        run_light = run if workers > 1 else run_here
        # The workers are stopped first, so that none writes into a folder that is being cleared.
        with output_folder(book.out) as folder, crew:
            folder.require_free([MANIFEST])
            cache = DrawingCache(folder.scratch)
            chosen = choose_mazes(book, orders, cache, run_light, progress, warnings.append)
            plan = compose(book, look.labels, chosen)
            renderer = Renderer(BookText.of(book, look, len(plan.puzzles)), look, cache)
            writer = Writer(book, plan, renderer, folder.staging)
            files = writer.write(run, run_light, progress)
            folder.commit()
    warnings += [*advice(book, look.theme, orders, plan), *writer.warnings]
    is_for_printer = PRINTERS[book.printer].binds and "book.pdf" in files
    findings = check_folder(book.out) if is_for_printer else None
    return Outcome(book, plan, files, list(dict.fromkeys(warnings)), findings)


def check_folder(folder: Path) -> list[Finding]:
    from puzzlebook.builder.manifest import read_claims
    from puzzlebook.check import find_faults

    return find_faults(read_claims(folder))


def _workers(book: BookSettings, orders: Sequence[Sequence[Order]]) -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    jobs = book.jobs or min(cores or 1, _MOST_USEFUL_JOBS)
    work = sum(order.work + _PAGE_WORK for chapter in orders for order in chapter)
    if jobs == 1:
        return 0
    if work < 2 * _WORK_FOR_A_WORKER:
        return 1 if "pdf" in book.only else 0
    return min(jobs, work // _WORK_FOR_A_WORKER)
