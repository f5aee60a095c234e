"""What a puzzle says, in no language yet."""

from typing import NamedTuple


class Phrase(NamedTuple):
    """A label's name, and what fills it in."""

    label: str
    fields: tuple[tuple[str, str], ...] = ()

    @classmethod
    def of(cls, label: str, /, **fields: object) -> "Phrase":
        return cls(label, tuple((name, str(value)) for name, value in fields.items()))


Words = Phrase | str  # a label, or text that is the same in every language
