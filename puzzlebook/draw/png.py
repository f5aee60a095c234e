"""Layers as a PNG, by way of a one-page PDF, so that it is drawn just as the book is."""

from collections.abc import Iterable
from io import BytesIO

import pikepdf
import pypdfium2

from puzzlebook.draw.forms import add_forms, symbols_in
from puzzlebook.draw.ink import COLOUR
from puzzlebook.draw.layers import Layer
from puzzlebook.draw.pdf import Placement, to_operators

_LONGEST_SIDE = 8000


def to_png(
    extent: tuple[float, float], layers: Iterable[Layer], size: tuple[int, int] | None = None
) -> bytes:
    """The drawing centred on white, in `size` pixels or else in enough to print from."""
    (across, down), longest = extent, max(extent)
    if size is None:
        zoom = min(max(1600 / longest, 1), _LONGEST_SIDE / longest)
        size = (
            round((across + longest / 16) * zoom),
            round((down + longest / 16) * zoom),
        )
    width, height = size
    margin = max(size) / 17
    scale = min((width - margin) / across, (height - margin) / down)
    at = Placement((width - across * scale) / 2, (height - down * scale) / 2, scale)
    pdf, png = BytesIO(), BytesIO()
    with pikepdf.new() as document:
        page = document.add_blank_page(page_size=size)
        layers = list(layers)
        page.contents_add(to_operators(layers, at, height).encode())
        add_forms(document, page.obj, symbols_in(layers), COLOUR)
        document.save(pdf)
    with pypdfium2.PdfDocument(pdf) as rendered:
        rendered[0].render().to_pil().save(png, "PNG")
    return png.getvalue()
