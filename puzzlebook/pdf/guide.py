"""A picture of the wrap's measurements, to lay a cover out on in another program."""

from typing import BinaryIO

from PIL import Image, ImageDraw, ImageFont

from puzzlebook.pdf.wrap import Wrap
from puzzlebook.plan.layout import Box
from puzzlebook.settings.papers import INCH
from puzzlebook.settings.profiles import BLEED, LEAST_DPI
from puzzlebook.settings.theme import FAMILIES, WIDEST_FAMILY

_ZOOM = LEAST_DPI / INCH
_BLEED, _MARGIN, _SAFE, _BARCODE, _FOLD, _INK = range(6)
_COLOURS = bytes.fromhex("ffb3b3 ffe9c7 ffffff ffe94d 1f6fe0 222222")
_KEY = {
    _SAFE: "Safe zone: keep all words in here",
    _MARGIN: "Margin: background only",
    _BLEED: "Bleed: fill it, but it is cut off",
    _FOLD: "Folds of the spine",
    _BARCODE: "Barcode: the printer covers this",
}


def write_guide(wrap: Wrap, file: BinaryIO) -> None:
    image = Image.new("P", wrap.pixels, _BLEED)
    image.putpalette(_COLOURS)
    pen = ImageDraw.Draw(image)

    def fill(box: Box, colour: int, outline: int | None = None) -> None:
        corners = box.x, box.y, box.x + box.width, box.y + box.height
        pen.rectangle([it * _ZOOM for it in corners], colour, outline, width=3)

    fill(Box(0, 0, wrap.width, wrap.height).inset(BLEED, BLEED), _MARGIN, _INK)
    for zone in wrap.safe_zones:
        fill(zone, _SAFE)
    fill(wrap.barcode, _BARCODE, _INK)
    for x in wrap.spine.x, wrap.front.x:
        fill(Box(x - 0.4, 0, 0.8, wrap.height), _FOLD)

    family, size = FAMILIES[WIDEST_FAMILY], wrap.front.width / 36
    font = ImageFont.truetype(family.path(family.regular), size * _ZOOM)

    def write(text: str, x: float, y: float) -> None:
        pen.text((x * _ZOOM, y * _ZOOM), text, _INK, font, spacing=size * _ZOOM / 2)

    left, top = wrap.back.x + 4 * size, wrap.back.y + 4 * size
    write("Back", left, top)
    for row, (colour, meaning) in enumerate(_KEY.items(), 2):
        fill(Box(left, top + 2 * row * size, 1.2 * size, 1.2 * size), colour, _INK)
        write(meaning, left + 2 * size, top + 2 * row * size)
    write("\n".join(["Front", "", *wrap.measurements()]), wrap.front.x + 4 * size, top)
    image.save(file, "PNG", dpi=(LEAST_DPI, LEAST_DPI), compress_level=3)
