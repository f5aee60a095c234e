"""Where a laid-out page prints its numbers, so that the check can read each from its own place."""

from collections.abc import Iterator, Sequence
from typing import Any

from puzzlebook.pages.functions import Slot
from puzzlebook.pages.renderer import SLOT_SCHEME
from puzzlebook.plan.layout import Box

POINTS_PER_PIXEL = 0.75
_HEADINGS = {"h1", "h2", "h3"}


def number_places(
    page: Any, number: int, slots: Sequence[Slot]
) -> Iterator[tuple[tuple[str, int], Box]]:
    """Each box by its role and the number of its page or maze. `page` is WeasyPrint's."""
    for box in _outermost(page._page_box, {".folio", ".cell"}):
        if ".folio" in _selectors(box):
            yield ("folio", number), _in_points(box)
            continue
        links = (it.get("href", "") for it in box.element.iter("a"))
        own = (
            slots[int(it.removeprefix(SLOT_SCHEME))] for it in links if it.startswith(SLOT_SCHEME)
        )
        mazes = [slot for slot in own if slot.role in ("puzzle", "answer")]
        if len(mazes) == 1:
            for part, selectors in ("heading", _HEADINGS), ("reference", {".reference"}):
                if text := next(_outermost(box, selectors), None):
                    yield (f"{mazes[0].role} {part}", mazes[0].number), _in_points(text)


def _outermost(parent: Any, selectors: set[str]) -> Iterator[Any]:
    for box in getattr(parent, "children", ()):
        if box.style["transform"]:  # it is not where its box says
            continue
        if selectors & _selectors(box):
            yield box
        else:
            yield from _outermost(box, selectors)


def _selectors(box: Any) -> set[str]:
    classes = "" if box.element is None else box.element.get("class", "")
    return {box.element_tag, *(f".{name}" for name in classes.split())}


def _in_points(box: Any) -> Box:
    return Box(*(pixels * POINTS_PER_PIXEL for pixels in box.hit_area()))
