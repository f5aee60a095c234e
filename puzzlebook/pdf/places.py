"""Where a laid-out page prints its numbers, so that the check can read each from its own place."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from puzzlebook.pages.functions import Slot
from puzzlebook.pages.renderer import SLOT_SCHEME
from puzzlebook.pdf.insides import Frame
from puzzlebook.plan.layout import Box

POINTS_PER_PIXEL = 0.75
_HEADINGS = {"h1", "h2", "h3"}
_LINK_TO_PAGE = re.compile(r"#page-(\d+)")


def number_places(
    page: Any, number: int, slot_at: Callable[[str], Slot]
) -> Iterator[tuple[tuple[str, int], Box]]:
    """Each box by its role and the number of its page or maze. `page` is WeasyPrint's."""
    for frame in Frame.of(page).outermost({".folio", ".entry", ".cell"}):
        if ".entry" in frame.selectors:
            if target := _LINK_TO_PAGE.fullmatch(frame.element.get("href", "")):
                x, y, width, height = _in_points(frame)
                end_of_row = Box(x + width - height, y, height, height)
                yield (f"contents {number}", int(target[1])), end_of_row
            continue
        if ".folio" in frame.selectors:
            yield ("folio", number), _in_points(frame)
            continue
        links = (it.get("href", "") for it in frame.element.iter("a"))
        own = (slot_at(it) for it in links if it.startswith(SLOT_SCHEME))
        mazes = [slot for slot in own if slot.role in ("puzzle", "answer")]
        if len(mazes) == 1:
            for part, selectors in ("heading", _HEADINGS), ("reference", {".reference"}):
                if text := next(frame.outermost(selectors), None):
                    yield (f"{mazes[0].role} {part}", mazes[0].number), _in_points(text)


def _in_points(frame: Frame) -> Box:
    return Box(*(pixels * POINTS_PER_PIXEL for pixels in frame.area()))
