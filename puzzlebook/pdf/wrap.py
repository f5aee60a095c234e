"""The measurements of a wrap cover: back, spine and front on one sheet, in points."""

from dataclasses import dataclass

from puzzlebook.plan.layout import Box
from puzzlebook.settings.papers import INCH, Paper
from puzzlebook.settings.profiles import (
    BARCODE_HEIGHT,
    BARCODE_WIDTH,
    BLEED,
    COVER_SAFETY,
    Binding,
)


@dataclass(frozen=True)
class Wrap:
    """Templates get this as `cover`. The three panels are given at their trim."""

    width: float
    height: float
    back: Box
    spine: Box
    front: Box
    barcode: Box
    spine_text: Box | None  # where the spine may carry type; None if the book is too thin

    @classmethod
    def of(cls, binding: Binding, paper: Paper, pages: int, stock: str) -> "Wrap":
        back = Box(BLEED, BLEED, paper.width, paper.height)
        spine = Box(BLEED + paper.width, BLEED, binding.spine(pages, stock), paper.height)
        front = back._replace(x=spine.x + spine.width)
        barcode = Box(
            spine.x - COVER_SAFETY - BARCODE_WIDTH,
            BLEED + paper.height - COVER_SAFETY - BARCODE_HEIGHT,
            BARCODE_WIDTH,
            BARCODE_HEIGHT,
        )
        spine_text = spine.inset(binding.spine_clearance_inches * INCH, COVER_SAFETY)
        has_text = pages >= binding.spine_text_pages and spine_text.width > 0
        return cls(
            front.x + paper.width + BLEED,
            paper.height + 2 * BLEED,
            back,
            spine,
            front,
            barcode,
            spine_text if has_text else None,
        )

    @property
    def safe_zones(self) -> list[Box]:
        """Where type may stand."""
        panels = [panel.inset(COVER_SAFETY, COVER_SAFETY) for panel in (self.back, self.front)]
        return panels + ([self.spine_text] if self.spine_text else [])
