"""A page as it prints: its pixels and its letters. Positions are in points from the top left."""

from collections.abc import Iterator
from functools import cached_property
from math import ceil, floor
from typing import Any

from PIL import Image

from puzzlebook.plan.layout import Box

_MOST_PIXELS = 150_000_000


class Raster:
    def __init__(self, page: Any, zoom: float) -> None:
        """`page` is pdfium's, and `zoom` is pixels to a point."""
        self._page = page
        self.width, self.height = page.get_size()
        zoom = min(zoom, (_MOST_PIXELS / (self.width * self.height)) ** 0.5)
        self.image: Image.Image = page.render(scale=zoom, grayscale=True).to_pil()
        self.zoom_x, self.zoom_y = self.image.width / self.width, self.image.height / self.height

    @cached_property
    def ink(self) -> Box | None:
        """The box around all that is printed, less the blur at its edge."""
        pixels = self.image.point(lambda level: level < 245).getbbox()
        if pixels is None:
            return None
        left, top, right, bottom = pixels
        return Box(
            (left + 1) / self.zoom_x,
            (top + 1) / self.zoom_y,
            (right - left - 2) / self.zoom_x,
            (bottom - top - 2) / self.zoom_y,
        )

    def pixels_of(self, box: Box) -> tuple[int, int, int, int]:
        return (
            floor(box.x * self.zoom_x),
            floor(box.y * self.zoom_y),
            ceil((box.x + box.width) * self.zoom_x),
            ceil((box.y + box.height) * self.zoom_y),
        )

    @cached_property
    def text(self) -> str:
        return " ".join(self._page.get_textpage().get_text_range().split())

    def letters(self) -> Iterator[Box]:
        text = self._page.get_textpage()
        for index in range(text.count_chars()):
            left, bottom, right, top = text.get_charbox(index)
            if text.get_text_range(index, 1).strip():
                yield Box(left, self.height - top, right - left, top - bottom)
