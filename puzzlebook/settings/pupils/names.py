"""What to call each pupil of a table: the first name, and enough of the surname to be unique."""

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple


class Name(NamedTuple):
    first: str
    surname: str = ""


def split_name(whole: str, surname_first: bool = False) -> Name:
    """From "Ada Quill", "Quill, Ada" or "QUILL Ada"."""
    surname, comma, first = (part.strip() for part in whole.partition(","))
    if comma and first.rstrip(".").lower() not in ("", "jr", "sr", "ii", "iii"):
        return Name(" ".join(it for it in first.split() if not _is_initial(it)) or first, surname)
    words = surname.split()
    capitals = len(list(takewhile(lambda it: it.isupper() and len(it) > 2, words)))
    if 0 < capitals < len(words) and not words[-1].isupper():
        return Name(" ".join(words[capitals:]), " ".join(words[:capitals]))
    if surname_first and words:
        return Name(words[-1], " ".join(words[:-1]))
    return Name(" ".join(words[:1]), " ".join(words[1:]))


def _is_initial(word: str) -> bool:
    return word.isupper() and len(word.rstrip(".")) == 1


def short_names(names: Sequence[Name]) -> list[str]:
    """Two Adas become "Ada Q." and "Ada M.", or "Ada Qua." and "Ada Qui."."""
    distinct = {(first.casefold(), surname.casefold()) for first, surname in names}
    sharing = Counter(
        (first, surname[:length])
        for first, surname in distinct
        for length in range(len(surname) + 1)
    )

    def short(first: str, surname: str) -> str:
        for length in range(len(surname) - 1):
            start = surname[:length]
            if sharing[first.casefold(), start.casefold()] == 1:
                return f"{first} {start}." if start else first
        is_alone = sharing[first.casefold(), ""] == 1
        return first if is_alone else f"{first} {surname}".strip()

    return [short(*name) for name in names]
