"""Where the letters of a fitted word stand, and the lines and areas that draw each one."""

import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from puzzlebook.mazes.alphabet import FROM_FONT
from puzzlebook.mazes.geometry import Point, Size, along_curve, length, unit
from puzzlebook.mazes.outlines import word_picture
from puzzlebook.mazes.picture import Contour
from puzzlebook.mazes.wrapping import LetterForm, Setting, accents, letter_of

_CURVE_STEPS = 6


class Block(NamedTuple):
    """A rectangle of cells."""

    left: int
    top: int
    width: int
    height: int

    @property
    def columns(self) -> range:
        return range(self.left, self.left + self.width)

    @property
    def rows(self) -> range:
        return range(self.top, self.top + self.height)


class DrawnLetter(NamedTuple):
    block: Block  # without its accents
    strokes: Sequence[Sequence[Point]]
    area: Sequence[Contour]  # in place of strokes
    accents: Sequence[Contour]  # no part of the maze


def drawn_lines(
    setting: Setting, size: Size, is_blocky: bool = False
) -> Iterator[list[DrawnLetter]]:
    """In the middle of a grid of this size."""
    lines, form, height = setting
    depths = [form.headroom(it) + height + form.footroom(it) + form.leading for it in lines]
    top = (size.rows - sum(depths) + form.leading) // 2
    for line, depth in zip(lines, depths):
        left, letters = (size.columns - form.line_width(line)) // 2, list[DrawnLetter]()
        for character in line:
            block = Block(left, top + form.headroom(line), form.width(character), height)
            if character != " ":
                letters.append(_drawn(character, block, form, not letters, is_blocky))
            left += block.width + form.spacing
        yield letters
        top += depth


def _drawn(
    character: str, block: Block, form: LetterForm, is_first: bool, is_blocky: bool
) -> DrawnLetter:
    letter, area = letter_of(character), []
    if letter is FROM_FONT:
        corner, extent = complex(block.left, block.top), complex(block.width, block.height)
        area = _stretched(unicodedata.normalize("NFD", character)[0], corner, extent)
    path = (letter.blocky or letter.path.replace("~", "")) if is_blocky else letter.path
    paths = filter(None, path.split(","))
    strokes = [list(_stroke(it.split(), block, form.stroke)) for it in paths]
    return DrawnLetter(block, strokes, area, list(_accents(character, block, form, is_first)))


def _accents(character: str, block: Block, form: LetterForm, is_first: bool) -> Iterator[Contour]:
    """Side by side. A line's first letter is entered at its top left, which they leave clear."""
    for above in True, False:
        marks = [word_picture(it) for it in accents(character, above)]
        height = 0.62 * form.accent
        widths = [min(height * it.width / it.height, 1.5 * form.stroke) for it in marks]
        left = block.left + max((block.width - sum(widths)) / 2, 1.2 if is_first else -0.3)
        for mark, width in zip(marks, widths):
            extent = complex(width, min(height, width * mark.height / mark.width))
            top = block.top - 0.35 - extent.imag if above else block.rows.stop + 0.15
            yield from _stretched(mark.name, complex(left, top), extent)
            left += width


def _stroke(marks: Sequence[str], block: Block, weight: int) -> Iterator[Point]:
    """The pen's middle, placed so that the edges of straight strokes lie between cells."""

    def place(digit: str, start: int, extent: int) -> float:
        return start + ((extent - weight) * int(digit) + 3) // 8 + weight / 2

    points = [
        complex(place(it[0], block.left, block.width), place(it[1], block.top, block.height))
        for it in marks
    ]
    for index, (mark, point) in enumerate(zip(marks, points)):
        arms = [points[index + by] - point for by in (-1, 1) if mark.endswith("~")]
        if not arms or not all(arms):
            yield point
            continue
        radius = min((block.width - weight) / 2, *map(length, arms))
        a, b = (unit(arm) * radius for arm in arms)
        curve = point + a, point + a * 0.45, point + b * 0.45, point + b
        yield from (along_curve(*curve, step / _CURVE_STEPS) for step in range(_CURVE_STEPS + 1))


def _stretched(character: str, corner: Point, extent: Point) -> list[Contour]:
    """The font's own drawing."""
    glyph = word_picture(character)
    across, down = extent.real / glyph.width, extent.imag / glyph.height
    return [
        [corner + complex(it.real * across, it.imag * down) for it in contour]
        for contour in glyph.contours
    ]
