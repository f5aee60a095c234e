"""Setting a word in lines so that it fills a grid. Lengths are whole cells, and it is frozen."""

import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, pairwise
from typing import NamedTuple

from puzzlebook.mazes.alphabet import ALPHABET, FROM_FONT, Letter
from puzzlebook.mazes.geometry import Size

_LEAST_STROKE = 2  # any thinner leaves no choice of way
_MOST_LINES = 4
_CROWDED = 28  # columns, from which an M is squeezed rather than the corridors
_TALLEST = 4.2  # times the width of an H
_WORTH_OF_LINES = (0, 100, 72, 60, 50)  # a word is easier to read in fewer


class LetterForm(NamedTuple):
    """The weight and proportions of the letters."""

    stroke: int
    quarters: int  # the gap between two strokes of a letter, in quarters of a cell

    @property
    def spacing(self) -> int:
        return max((self.stroke + 1) // 2, (self.quarters + 4) // 6)

    @property
    def accent(self) -> int:
        """The height kept for one, with the space under it."""
        return self.stroke

    def width(self, character: str) -> int:
        letter = letter_of(character)
        width = letter.strokes * self.stroke + max(
            letter.gaps * self.quarters // 4, letter.gaps > 0
        )
        has_middle = any(point[0] == "4" for point in letter.path.split())
        return width + (has_middle and (width - self.stroke) % 2)

    def line_width(self, line: str) -> int:
        return sum(map(self.width, line)) + self.spacing * (len(line) - 1)

    def headroom(self, line: str) -> int:
        return self.accent * any(accents(it, above=True) for it in line)

    def footroom(self, line: str) -> int:
        return self.accent * any(accents(it, above=False) for it in line)

    @property
    def leading(self) -> int:
        """Between two lines, where a road leads from the end of one to the start of the next."""
        return 2 * (self.stroke // 2) + 1


class Setting(NamedTuple):
    lines: Sequence[str]
    form: LetterForm
    height: int  # of the letters


def letter_of(character: str) -> Letter:
    return ALPHABET.get(unicodedata.normalize("NFD", character)[0], FROM_FONT)


def accents(character: str, above: bool) -> str:
    marks = unicodedata.normalize("NFD", character)[1:]
    return "".join(it for it in marks if (unicodedata.combining(it) not in (202, 220)) == above)


@lru_cache(maxsize=1024)
def set_word(word: str, size: Size) -> Setting | None:
    """The boldest setting that fits, if any does."""
    fitting = filter(None, (_boldest(lines, size) for lines in _wrappings(word)))

    def worth(it: Setting) -> int:
        return (4 * it.form.stroke + it.form.quarters // 2) * _WORTH_OF_LINES[len(it.lines)]

    return max(fitting, key=worth, default=None)


@lru_cache(maxsize=64)
def _wrappings(word: str) -> list[list[str]]:
    """The best way to break the word into each number of lines."""
    measure = LetterForm(_LEAST_STROKE, 4).line_width

    def breaks(count: int) -> Iterator[tuple[int, list[str]]]:
        for cuts in combinations(range(1, len(word)), count - 1):
            lines = [
                word[a:b].strip(" -" if cuts else " ") for a, b in pairwise([0, *cuts, len(word)])
            ]
            if not cuts or all(map(_is_a_line, lines)):
                inside_words = sum(
                    word[cut - 1] not in " -" and word[cut] not in " -" for cut in cuts
                )
                yield max(map(measure, lines)) + 7 * inside_words, lines

    ways = (list(breaks(count))[::-1] for count in range(1, _MOST_LINES + 1))
    return [min(some, key=lambda it: it[0])[1] for some in ways if some]


def _is_a_line(text: str) -> bool:
    return text[:1].isalnum() and sum(map(str.isalnum, text)) > 1


def _boldest(lines: Sequence[str], size: Size) -> Setting | None:
    for stroke in range(min(size) // 3, _LEAST_STROKE - 1, -1):
        narrowest = LetterForm(stroke, 4 * ((stroke + 1) // 2))
        spare = size.rows - narrowest.leading * (len(lines) - 1)
        spare -= sum(narrowest.headroom(it) + narrowest.footroom(it) for it in lines)
        height = spare // len(lines)
        if height < 3 * stroke + 2 * narrowest.spacing:
            continue
        squeeze = stroke == _LEAST_STROKE and size.columns >= _CROWDED
        widest = min(8 * stroke, height)
        for quarters in range(widest, narrowest.quarters - squeeze - 1, -1):
            form = LetterForm(stroke, quarters)
            if max(map(form.line_width, lines)) <= size.columns:
                return Setting(lines, form, min(height, int(_TALLEST * form.width("H"))))
    return None
