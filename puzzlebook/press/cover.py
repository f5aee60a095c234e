"""The wrap cover."""

from collections.abc import Sequence
from dataclasses import replace
from typing import BinaryIO

from puzzlebook.book.edition import Edition
from puzzlebook.book.images import cover_jpeg
from puzzlebook.book.options import Book
from puzzlebook.book.pages import Puzzle
from puzzlebook.book.papers import BLEED, INCH, LEAST_DPI, PRINTERS
from puzzlebook.book.studio import Studio
from puzzlebook.press.bind import bind_for_printer
from puzzlebook.press.typeset import typeset
from puzzlebook.press.wrap import Wrap

_BOLDEST_CELLS = 200  # a maze of about this many cells still reads in a shop's thumbnail
_SAMPLES = 3


def write_cover(book: Book, edition: Edition, studio: Studio, file: BinaryIO) -> list[str]:
    """Write the cover, and return any warnings."""
    interior = edition.documents[0]
    wrap = Wrap.of(PRINTERS[book.printer], book.paper, len(interior.pages), book.stock)
    assets, image, warnings = dict(studio.look.assets), None, []
    if book.cover_image:
        inches = (wrap.front.width + BLEED) / INCH, wrap.height / INCH
        jpeg, dpi = cover_jpeg(book.cover_image, *inches)
        image = "cover-image.jpg"
        assets[image] = studio.shelf.folder / image
        assets[image].write_bytes(jpeg)
        if round(dpi) < LEAST_DPI:
            width, height = (round(side * LEAST_DPI) for side in inches)
            warnings.append(
                f"{book.cover_image.name} prints at {dpi:.0f} dpi, under {LEAST_DPI}; "
                f"for a sharp cover use at least {width}x{height} pixels"
            )
    source = studio.pdf_source(
        "cover.html",
        replace(interior.layout, large_print=False),
        black_only=False,
        cover=wrap,
        image=image,
        featured=min(edition.puzzles, key=_unfitness_for_front),
        samples=_spread(edition.puzzles),
    )
    run = typeset(source, assets, [1], black_only=False)
    bind_for_printer([run], [[BLEED, BLEED, wrap.width - BLEED, wrap.height - BLEED]], file)
    return warnings + run.warnings


def _unfitness_for_front(puzzle: Puzzle) -> tuple[bool, int, float]:
    return puzzle.hides_picture, abs(puzzle.cells - _BOLDEST_CELLS) // 60, -puzzle.score


def _spread(puzzles: Sequence[Puzzle]) -> list[Puzzle]:
    """Mazes from the start, the middle and the end of the book."""
    return [puzzles[(2 * n + 1) * len(puzzles) // (2 * _SAMPLES)] for n in range(_SAMPLES)]
