"""The wrap cover."""

from collections.abc import Sequence
from dataclasses import replace
from typing import BinaryIO

from puzzlebook.draw.ink import COLOUR
from puzzlebook.pages.renderer import Renderer
from puzzlebook.pdf.bind import bind_for_printer
from puzzlebook.pdf.typeset import typeset
from puzzlebook.pdf.wrap import Wrap
from puzzlebook.pictures.images import cover_jpeg
from puzzlebook.plan.pages import PlacedPuzzle, Plan
from puzzlebook.settings.options import BookSettings
from puzzlebook.settings.papers import INCH
from puzzlebook.settings.profiles import BLEED, LEAST_DPI, Binding

_BOLDEST_CELLS = 200  # a maze of about this many cells still reads in a shop's thumbnail
_SAMPLES = 3


def write_cover(
    book: BookSettings, binding: Binding, plan: Plan, renderer: Renderer, file: BinaryIO
) -> list[str]:
    """Write the cover, and return any warnings."""
    interior = plan.documents[0]
    wrap = Wrap.of(binding, book.paper, len(interior.pages), book.stock)
    assets, image, warnings = dict(renderer.look.assets), None, []
    if book.cover_image:
        inches = (wrap.front.width + BLEED) / INCH, wrap.height / INCH
        jpeg, dpi = cover_jpeg(book.cover_image, *inches)
        image = "cover-image.jpg"
        assets[image] = renderer.cache.folder / image
        assets[image].write_bytes(jpeg)
        if round(dpi) < LEAST_DPI:
            width, height = (round(side * LEAST_DPI) for side in inches)
            warnings.append(
                f"{book.cover_image.name} prints at {dpi:.0f} dpi, under {LEAST_DPI}; "
                f"for a sharp cover use at least {width}x{height} pixels"
            )
    source = renderer.pdf_source(
        "cover.html",
        replace(interior.layout, large_print=False),
        ink=COLOUR,
        cover=wrap,
        image=image,
        featured=min(plan.puzzles, key=_unfitness_for_front),
        samples=_spread(plan.puzzles),
    )
    chunk = typeset(source, assets, [1], ink=COLOUR)
    trim = [BLEED, BLEED, wrap.width - BLEED, wrap.height - BLEED]
    bind_for_printer([chunk], [trim], book.profile.pdf_version, file)
    return warnings + chunk.warnings


def _unfitness_for_front(puzzle: PlacedPuzzle) -> tuple[bool, int, float]:
    return puzzle.has_secret, abs(puzzle.cells - _BOLDEST_CELLS) // 60, -puzzle.score


def _spread(puzzles: Sequence[PlacedPuzzle]) -> list[PlacedPuzzle]:
    """Mazes from the start, the middle and the end of the book."""
    return [puzzles[(2 * n + 1) * len(puzzles) // (2 * _SAMPLES)] for n in range(_SAMPLES)]
