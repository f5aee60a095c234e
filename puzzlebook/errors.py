"""The errors that users see."""

from collections.abc import Iterable
from difflib import get_close_matches


class PuzzlebookError(Exception):
    """Something that the user can put right. The message says how."""


class UsageError(PuzzlebookError):
    """A wrong option or combination of options."""


def excerpt(value: object) -> str:
    """A user's value, quoted and short enough for a one-line message."""
    text = str(value)
    return repr(text if len(text) <= 40 else text[:39] + "…")


def suggest(wrong: str, names: Iterable[str]) -> str:
    """What to type in place of a wrong name: the nearest one, or else all of them."""
    choices = list(names)
    if nearest := get_close_matches(wrong[:100], choices, n=1):
        return f"did you mean '{nearest[0]}'?"
    return f"choose from {', '.join(choices)}"
