"""A word in fat letters that fill a grid, linked so that the way leads through each in turn."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, pairwise

from puzzlebook.mazes.geometry import Point, Size, unit
from puzzlebook.mazes.letters import Block, drawn_lines
from puzzlebook.mazes.picture import Contour, Picture, PictureKind, fill
from puzzlebook.mazes.wrapping import Setting, set_word

PIXELS = 12  # to a cell
_QUARTER = [unit(complex(*it)) for it in ((1, 0), (4, 1), (7, 4), (1, 1), (4, 7), (1, 4))]
_HALF_CIRCLE = [*_QUARTER, *(point * 1j for point in _QUARTER), -1]

Cell = tuple[int, int]


class _Canvas:
    def __init__(self, size: Size) -> None:
        self.width = size.columns * PIXELS
        self.pixels = bytearray(self.width * size.rows * PIXELS)

    def fill(self, contours: Sequence[Contour]) -> None:
        fill(self.pixels, self.width, [[point * PIXELS for point in it] for it in contours])

    def stroke(self, line: Sequence[Point], weight: float) -> None:
        """With round ends."""
        for a, b in pairwise(line):
            reach = (unit(b - a) if a != b else 1) * 1j * (weight / 2)
            cap = [reach * point for point in _HALF_CIRCLE]
            self.fill([[*(a + it for it in cap), *(b - it for it in cap)]])

    def blocks(self, line: Sequence[Point], weight: int) -> None:
        """With a square pen that steps from cell to cell. A route can fill all of such a line."""
        middle = complex(weight, weight) * 0.5
        square = [corner * weight for corner in (0, 1, 1 + 1j, 1j)]
        for a, b in pairwise(point - middle for point in line):
            at, across, down = a, round(b.real - a.real), round(b.imag - a.imag)
            steps = [
                ((n + 0.5) / abs(across), across / abs(across) + 0j) for n in range(abs(across))
            ]
            steps += [((n + 0.5) / abs(down), 1j * down / abs(down)) for n in range(abs(down))]
            for _, step in [(0, 0j), *sorted(steps, key=lambda it: it[0])]:
                at += step
                self.fill([[at + corner for corner in square]])

    def is_inked(self, x: int, y: int) -> bool:
        """Well enough to be a cell of the maze."""
        spots = (PIXELS // 6, PIXELS // 2, 5 * PIXELS // 6)
        corner = (y * self.width + x) * PIXELS
        return sum(self.pixels[corner + b * self.width + a] for a in spots for b in spots) > 5


@lru_cache(maxsize=64)
def fitted_picture(
    word: str, size: Size, kind: PictureKind = "fitted", is_blocky: bool = False
) -> Picture | None:
    """None if the word cannot be set in so few cells. Blocky letters are for a route to fill."""
    setting = set_word(word, size)
    if not setting:
        return None
    canvas, lines = _Canvas(size), list(drawn_lines(setting, size, is_blocky))
    for letter in chain.from_iterable(lines):
        for line in letter.strokes:
            (canvas.blocks if is_blocky else canvas.stroke)(line, setting.form.stroke)
        canvas.fill(letter.area)
    # Low and high by turns, so that the way must cross each letter. Shaded, they show least low.
    heights = [1.0] if is_blocky else [0.75, 0.25]
    blocks = [[it.block for it in line] for line in lines]
    links = list(_links(canvas, blocks, setting, heights))  # all found before any is inked
    for link in links:
        canvas.stroke([complex(x + 0.5, y + 0.5) for x, y in link], 1)
    return Picture(kind, word, canvas.width, bytes(canvas.pixels))


def fitted_size(picture: Picture) -> Size:
    return Size(picture.width // PIXELS, picture.height // PIXELS)


def _links(
    canvas: _Canvas, lines: Sequence[Sequence[Block]], setting: Setting, heights: Sequence[float]
) -> Iterator[Sequence[Cell]]:
    """`heights` are shares of a letter's from its top, used in turn."""
    for line in lines:
        for index, (one, other) in enumerate(pairwise(line)):
            share = heights[index % len(heights)]
            yield _link_across(canvas, one, other, one.top + share * (one.height - 1))
    for text, (above, below) in zip(setting.lines, pairwise(lines)):
        last, first = above[-1], below[0]
        y = last.rows.stop + setting.form.footroom(text) + setting.form.leading // 2
        foot = _last_inked(canvas, last.columns, last.rows)
        head = _last_inked(canvas, first.columns[::-1], first.rows[::-1])
        yield [foot, (foot[0], y), (head[0], y), head]


def _link_across(canvas: _Canvas, one: Block, other: Block, near: float) -> Sequence[Cell]:
    """Where two letters come closest, or nearly so. If they share no row, the mask joins them."""
    links: list[tuple[float, Sequence[Cell]]] = []
    for y in one.rows:
        left, right = ([x for x in it.columns if canvas.is_inked(x, y)] for it in (one, other))
        if left and right:
            cost = right[0] - left[-1] + 0.1 * abs(y - near)
            links.append((cost, [(left[-1], y), (right[0], y)]))
    return min(links)[1] if links else ()


def _last_inked(canvas: _Canvas, columns: range, rows: range) -> Cell:
    cells = [(x, y) for y in rows for x in columns if canvas.is_inked(x, y)]
    return cells[-1] if cells else (columns[-1], rows[-1])
