"""Readers for option values. Each takes what was given in a flag, in TOML or in Python."""

import os
import re
import unicodedata
from collections.abc import Callable, Collection
from math import isfinite
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from puzzlebook import limits
from puzzlebook.errors import PuzzlebookError, excerpt, suggest
from puzzlebook.mazes.geometry import Size
from puzzlebook.puzzles.difficulty import BANDS
from puzzlebook.settings.papers import INCH, MM, PAPERS, Paper

T = TypeVar("T")
_SPELLINGS = {"center": "centre"}
_SMALLEST_PAPER, _LARGEST_PAPER = 100 * MM, 1200 * MM


class Given(NamedTuple):
    """A value as a user gave it, and the folder that its paths start from."""

    value: object
    folder: Path = Path()

    @property
    def text(self) -> str:
        if isinstance(self.value, list | tuple | dict | set):
            raise PuzzlebookError(f"expected one value, not {excerpt(self.value)}")
        value = os.fspath(self.value) if isinstance(self.value, os.PathLike) else self.value
        return str(value).strip()

    @property
    def word(self) -> str:
        return self.text.lower()

    def items(self) -> list["Given"]:
        """The entries of a list, or the value alone."""
        values = self.value if isinstance(self.value, list | tuple) else [self.value]
        return [Given(value, self.folder) for value in values]


Reader = Callable[[Given], T]


class Span(NamedTuple, Generic[T]):
    """A value that is spread over a chapter. For a single value both ends are equal."""

    low: T
    high: T

    def __str__(self) -> str:
        ends = [f"{end:g}" if isinstance(end, float) else str(end) for end in self]
        return ends[0] if self.low == self.high else "..".join(ends)


def or_none(read: Reader[T]) -> Reader[T | None]:
    """Lets "none" undo a value that would be inherited."""
    return lambda given: None if str(given.value).strip().lower() == "none" else read(given)


def each(read: Reader[T]) -> Reader[tuple[T, ...]]:
    return lambda given: tuple(map(read, given.items()))


def comma_list(read: Reader[T]) -> Reader[tuple[T, ...]]:
    def read_list(given: Given) -> tuple[T, ...]:
        parts = [part for item in given.items() for part in item.text.split(",") if part.strip()]
        return tuple(read(Given(part, given.folder)) for part in parts or [""])

    return read_list


def choice(names: Collection[str]) -> Reader[str]:
    def read(given: Given) -> str:
        name = re.sub(r"[\s_]+", "-", given.word)
        name = _SPELLINGS.get(name, name)
        if name not in names:
            raise PuzzlebookError(f"{excerpt(given.text)} is not known; {suggest(name, names)}")
        return name

    return read


def whole(least: int, most: int) -> Reader[int]:
    def read(given: Given) -> int:
        digits = re.fullmatch(r"\+?([0-9]{1,9})(\.0)?", given.text)
        if not digits or not least <= int(digits[1]) <= most:
            raise PuzzlebookError(
                f"{excerpt(given.text)} will not do; use a whole number from {least} to {most}"
            )
        return int(digits[1])

    return read


def one_of(*numbers: int) -> Reader[int]:
    def read(given: Given) -> int:
        names = [str(number) for number in numbers]
        if given.text not in names:
            raise PuzzlebookError(
                f"{excerpt(given.text)} will not do; choose from {', '.join(names)}"
            )
        return int(given.text)

    return read


def number(least: float, most: float, unit: str = "") -> Reader[float]:
    def read(given: Given) -> float:
        value = _decimal(given.word.removesuffix(unit))
        if value is None or not least <= value <= most:
            raise PuzzlebookError(
                f"{excerpt(given.text)} will not do; "
                f"use a number from {least:g} to {most:g} {unit}".rstrip()
            )
        return value

    return read


def _decimal(text: str) -> float | None:
    try:
        value = float(text)
    except ValueError:
        return None
    return value if isfinite(value) else None


def switch(given: Given) -> bool:
    if given.word not in ("true", "yes", "on", "1", "false", "no", "off", "0"):
        raise PuzzlebookError(f"{excerpt(given.text)} will not do; use true or false")
    return given.word in ("true", "yes", "on", "1")


def prose(longest: int) -> Reader[str]:
    """Text that keeps its line breaks."""

    def read(given: Given) -> str:
        if len(given.text) > longest:
            raise PuzzlebookError(f"{len(given.text)} characters are too many; use up to {longest}")
        lines = (" ".join(line.split()) for line in given.text.splitlines())
        text = unicodedata.normalize("NFC", "\n".join(lines))
        for character in text.replace("\n", ""):
            if unicodedata.category(character) in ("Cc", "Cs") or character in "\ufffe\uffff":
                raise PuzzlebookError(
                    f"U+{ord(character):04X} cannot be printed; remove it, and type text as UTF-8"
                )
        return text

    return read


def line(longest: int) -> Reader[str]:
    return lambda given: " ".join(prose(longest)(given).split())


def seed(given: Given) -> str:
    text = line(limits.NAME)(given)
    if not text:
        raise PuzzlebookError("it is empty; use a whole number or a word")
    return str(int(text)) if re.fullmatch(r"[+-]?[0-9]+", text) else text


def sizes(given: Given) -> Span[Size]:
    if isinstance(given.value, list | tuple) and len(given.value) == 2:
        raise PuzzlebookError(
            "a list is ambiguous; write '12x16' for a size or '10..20' for a range"
        )

    def read(text: str) -> Size:
        form = re.fullmatch(r"\s*([0-9]{1,9})\s*(?:[x×*]\s*([0-9]{1,9})\s*)?", text)
        if not form:
            raise PuzzlebookError(f"{excerpt(given.text)} is not a size; use 12, 12x16 or 10..20")
        size = Size(int(form[1]), int(form[2] or form[1]))
        if size.area < 2 or max(size) > limits.SIDE:
            raise PuzzlebookError(
                f"{excerpt(given.text)} will not do; use 2 to {limits.SIDE} cells a side, like 12"
            )
        return size

    span = _span(given, read)
    if span.low.area > span.high.area:
        raise PuzzlebookError(f"a book grows harder, so write {span.high}..{span.low}")
    return span


def difficulties(given: Given) -> Span[str | float]:
    def read(text: str) -> str | float:
        score = _decimal(text)
        if score is None:
            return choice(BANDS)(Given(text))
        if not 1 <= score <= 1_000_000:
            raise PuzzlebookError(f"{text.strip()} is no score; use one like 60")
        return score

    span = _span(given, read)
    low, high = (BANDS[end] if isinstance(end, str) else end for end in span)
    if type(span.low) is type(span.high) and low > high:
        raise PuzzlebookError(f"a book grows harder, so write {Span(span.high, span.low)}")
    return span


def _span(given: Given, read: Callable[[str], T]) -> Span[T]:
    ends = re.split(r"\.{2,3}|…", given.word, maxsplit=1)
    return Span(read(ends[0]), read(ends[-1]))


def paper(given: Given) -> Paper:
    name = "".join(given.word.split()).replace("×", "x")
    if name in PAPERS:
        return PAPERS[name]
    form = re.fullmatch(r"([0-9]{1,4}(?:\.[0-9]+)?)x([0-9]{1,4}(?:\.[0-9]+)?)(in|mm|cm)", name)
    if not form:
        raise PuzzlebookError(
            f"{excerpt(given.text)} is not a paper; "
            f"use {', '.join(PAPERS)}, or a size with its unit: 6x9in, 150x200mm"
        )
    unit = {"in": INCH, "mm": MM, "cm": 10 * MM}[form[3]]
    width, height = float(form[1]) * unit, float(form[2]) * unit
    if min(width, height) < _SMALLEST_PAPER or max(width, height) > _LARGEST_PAPER:
        raise PuzzlebookError(f"{name} will not do; each side must be 100 to 1200 mm (4 to 47 in)")
    return Paper(name, width, height)


def colour(given: Given) -> str:
    from PIL import ImageColor

    try:
        red, green, blue, *_ = ImageColor.getrgb(given.text)
        return "#" + bytes([red, green, blue]).hex()
    except ValueError as error:
        raise PuzzlebookError(
            f"{excerpt(given.text)} is not a colour; use a name such as navy, or #1b3a5c"
        ) from error


def web_address(given: Given) -> str:
    if not re.fullmatch(r"(?i)https?://[^\s/?#<>\"'\\]+(/[^\s?#<>\"\\]*)?", given.text):
        raise PuzzlebookError(
            f"{excerpt(given.text)} is not a site's address; use one like https://example.org/mazes/"
        )
    return line(limits.LINE)(given).removesuffix("/index.html").rstrip("/") + "/"


def path(given: Given) -> Path:
    if not given.text or "\0" in given.text:
        raise PuzzlebookError("it is empty; give a path")
    return given.folder / os.path.expanduser(given.text)  # noqa: PTH111 (the Path method raises)
