"""{name} in an option, which stands for each pupil's own."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from puzzlebook import limits
from puzzlebook.mazes.picture import Picture
from puzzlebook.puzzles.kinds import KIND_BY_OPTION
from puzzlebook.settings.options import Chapter, declared
from puzzlebook.values import Given, Personal, in_turn

ANYONE = "…"  # where no pupil is meant, as in the gallery
_NAME = re.compile(r"\{\s*name\s*\}", re.IGNORECASE)
_SURNAME_START = re.compile(r" \S+\.$")


def with_name(text: str, name: str = ANYONE) -> str:
    """A sheet with no pupil gets a line to write on."""
    return _NAME.sub(lambda _: name or "_" * 8, text)


def personal_options(chapter: Chapter) -> Iterator[str]:
    """Those that make each pupil's maze from their name."""
    for option in "shape_text", *KIND_BY_OPTION:
        if any(_NAME.search(_text(it)) for it in in_turn(getattr(chapter, option))):
            yield option


def for_pupil(chapter: Chapter, name: str) -> Chapter:
    """A name in a maze need not be told from another's, so the start of a surname is left out."""
    name = _SURNAME_START.sub("", name)
    return replace(
        chapter, **{it: _filled(it, getattr(chapter, it), name) for it in personal_options(chapter)}
    )


def _filled(option: str, value: Any, name: str) -> Any:
    read = declared(Chapter)[option].read
    if not isinstance(value, Picture):
        texts = read(Given([with_name(it, name) for it in value]))
        return tuple(Personal(new) if _NAME.search(old) else new for old, new in zip(value, texts))
    if len(with_name(value.name, name)) > limits.WORD:
        name = re.split("[ -]", name)[0]
    return replace(read(Given(with_name(value.name, name))), kind="name")


def _text(value: object) -> str:
    if isinstance(value, Picture):
        return value.name if value.is_word else ""
    return value if isinstance(value, str) else ""
