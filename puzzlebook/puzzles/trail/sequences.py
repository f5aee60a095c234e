"""Rules that fix the order of a trail's labels."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from puzzlebook.draw.lettering import letters_of
from puzzlebook.puzzles.letters import alphabet_of, mistaken_for
from puzzlebook.puzzles.phrase import Phrase
from puzzlebook.puzzles.trail.rule import Rule

_LONGEST_IN_TASK = 20  # characters


class SequenceRule(Rule):
    def refusal(self, label: str) -> Phrase:
        return Phrase.of("not_next", label=label)

    def joins(self, one: str | None, other: str | None) -> bool:
        return (one, other) in self._pairs or (other, one) in self._pairs

    def right(self, place: int, grade: int) -> Sequence[str]:
        return [self.steps[place]]

    @cached_property
    def _pairs(self) -> set[tuple[str, str]]:
        return set(pairwise(self.steps))

    def _around(self, place: int) -> Sequence[str]:
        return self.steps[max(0, place - 3) : place + 5]

    def _after(self, place: int) -> str:
        return self.steps[min(place + 1, len(self.steps) - 1)]


@dataclass(frozen=True)
class Counting(SequenceRule):
    first: int
    last: int
    by: int

    def __str__(self) -> str:
        return f"{self.first}..{self.last}" + (f" by {self.by}" if self.by > 1 else "")

    @cached_property
    def steps(self) -> Sequence[str]:  # type: ignore[override]
        way = 1 if self.last > self.first else -1
        return [str(number) for number in range(self.first, self.last + way, self.by * way)]

    @property
    def task(self) -> Phrase:
        label = "trail_count_by" if self.by > 1 else "trail_count"
        return Phrase.of(label, first=self.first, last=self.last, number=self.by)

    def wrong(self, place: int, grade: int) -> Sequence[Sequence[str]]:
        """Numbers nearby, the next one's neighbours, and it reversed or with 6 for 9."""
        wanted = self._after(place)
        twins = wanted[::-1], wanted.translate(str.maketrans("69", "96"))
        slips = [*map(int, twins), *(int(wanted) + by for by in (-10, -2, -1, 1, 2, 10))]
        low, high = sorted((self.first, self.last))
        return [*self._around(place), *(str(it) for it in slips if low <= it <= high)], self.steps


class LetterRule(SequenceRule):
    def wrong(self, place: int, grade: int) -> Sequence[Sequence[str]]:
        return [*mistaken_for(self._after(place)), *self._around(place)], alphabet_of(self.steps)


@dataclass(frozen=True)
class Alphabet(LetterRule):
    first: str
    last: str

    def __str__(self) -> str:
        return f"{self.first}..{self.last}"

    @cached_property
    def steps(self) -> Sequence[str]:  # type: ignore[override]
        way = 1 if self.last > self.first else -1
        return [chr(code) for code in range(ord(self.first), ord(self.last) + way, way)]

    @property
    def task(self) -> Phrase:
        return Phrase.of("trail_alphabet", first=self.first, last=self.last)


@dataclass(frozen=True)
class Spelling(LetterRule):
    words: str  # with a space between each two
    is_personal: bool = False

    def __str__(self) -> str:
        return f"spell {self.words}"

    @cached_property
    def steps(self) -> Sequence[str]:  # type: ignore[override]
        return letters_of(self.words.replace(" ", ""))

    @property
    def task(self) -> Phrase:
        return Phrase.of("trail_spell_list") if self.hint else self._listed("trail_spell")

    @property
    def hint(self) -> Phrase | None:
        return self._listed("trail_words") if len(self.words) > _LONGEST_IN_TASK else None

    def _listed(self, label: str) -> Phrase:
        return Phrase.of(label, words=self.words.replace(" ", ", "))
