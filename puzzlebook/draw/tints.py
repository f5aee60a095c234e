"""Pale colours under the letters of a fitted word, which tell them from the links between them."""

from collections.abc import Iterator, Sequence
from itertools import chain, cycle

from puzzlebook.draw.paths import Path, join, line, polygon
from puzzlebook.draw.scene import Fill, Item, Role, Stroke
from puzzlebook.mazes.figure import Figure
from puzzlebook.mazes.geometry import Point
from puzzlebook.mazes.picture import Contour

# All of about one grey, which is too pale to be taken for a wall and dark enough for a press.
_TINTS = ("#ffd3cf", "#c2e6ff", "#fbe39a", "#c5eebb", "#ead7ff", "#ffdab3", "#b5eee4")


def letter_tints(figure: Figure | None) -> Iterator[Item]:
    if not (figure and figure.picture.is_fitted):
        return
    from puzzlebook.mazes.fitted import PIXELS, fitted_size
    from puzzlebook.mazes.letters import drawn_lines
    from puzzlebook.mazes.wrapping import set_word

    def place(point: Point) -> Point:
        return figure.place(point * PIXELS)

    def closed(contours: Sequence[Contour]) -> Path:
        return join(polygon(list(map(place, contour))) for contour in contours)

    size = fitted_size(figure.picture)
    setting = set_word(figure.picture.name, size)
    assert setting
    weight = setting.form.stroke * figure.extent.real / size.columns
    for letter, tint in zip(chain.from_iterable(drawn_lines(setting, size)), cycle(_TINTS)):
        if letter.strokes:
            path = join(line(*map(place, it)) for it in letter.strokes)
            yield Stroke(Role.ART, path, weight, colour=tint)
        if contours := [*letter.area, *letter.accents]:
            yield Fill(Role.ART, closed(contours), tint)
        if letter.accents:
            yield Stroke(Role.ART, closed(letter.accents), boldness=1.3)
