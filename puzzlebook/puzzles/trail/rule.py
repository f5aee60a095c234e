"""What a trail's rule gives."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from puzzlebook.puzzles.phrase import Phrase


class Rule(ABC):
    """`str` gives it as it is typed."""

    steps: Sequence[str] = ()  # the labels of the whole trail, for a rule that fixes their order

    @property
    @abstractmethod
    def task(self) -> Phrase: ...

    @property
    def hint(self) -> Phrase | None:
        """What the task has no room for."""
        return None

    @abstractmethod
    def refusal(self, label: str) -> Phrase:
        """Why one may not step on this label."""

    @abstractmethod
    def joins(self, one: str | None, other: str | None) -> bool:
        """Whether a trail could have these two side by side, in either order."""

    @abstractmethod
    def right(self, place: int, grade: int) -> Sequence[str]:
        """The labels that may stand at this place along a trail."""

    @abstractmethod
    def wrong(self, place: int, grade: int) -> Sequence[Sequence[str]]:
        """Labels to stand beside that place: the near misses, then the others."""
