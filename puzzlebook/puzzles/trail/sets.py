"""Rules that each label keeps or breaks by itself. Tables hold a value for each grade."""

import re
from abc import abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import isqrt

from puzzlebook.puzzles.phrase import Phrase
from puzzlebook.puzzles.trail.rule import Rule

_NUMBER = "([0-9]{1,6})"


class SetRule(Rule):
    @abstractmethod
    def keeps(self, label: str) -> bool: ...

    @abstractmethod
    def labels(self, grade: int) -> Iterable[str]:
        """All that may be printed, right or wrong."""

    def is_near_miss(self, label: str) -> bool:
        return True

    def joins(self, one: str | None, other: str | None) -> bool:
        return bool(one and other and self.keeps(one) and self.keeps(other))

    def right(self, place: int, grade: int) -> Sequence[str]:
        return _sorted_labels(self, grade)[0]

    def wrong(self, place: int, grade: int) -> Sequence[Sequence[str]]:
        return _sorted_labels(self, grade)[1:]


@lru_cache(maxsize=64)
def _sorted_labels(rule: SetRule, grade: int) -> tuple[list[str], list[str], list[str]]:
    """The right labels, the near misses and the other wrong ones."""
    right, near, far = list[str](), list[str](), list[str]()
    for label in dict.fromkeys(rule.labels(grade)):
        (right if rule.keeps(label) else near if rule.is_near_miss(label) else far).append(label)
    return right, near, far


def _number(label: str) -> int | None:
    return int(label) if re.fullmatch(_NUMBER, label) else None


def _up_to(top: int) -> Iterable[str]:
    return map(str, range(1, top + 1))


@dataclass(frozen=True)
class Multiples(SetRule):
    of: int

    def __str__(self) -> str:
        return f"multiples of {self.of}"

    @property
    def task(self) -> Phrase:
        return Phrase.of("trail_multiples", number=self.of)

    def refusal(self, label: str) -> Phrase:
        return Phrase.of("not_multiple", label=label, number=self.of)

    def keeps(self, label: str) -> bool:
        return (number := _number(label)) is not None and number % self.of == 0

    def labels(self, grade: int) -> Iterable[str]:
        return _up_to(self.of * (6, 10, 10, 12, 12, 15, 20, 25, 33)[grade - 1] + 1)

    def is_near_miss(self, label: str) -> bool:
        """Near a multiple, or like one at a glance: 14 is even, as the multiples of 4 are."""
        over = int(label) % self.of
        return min(over, self.of - over) <= 2 or 2 * over == self.of


@dataclass(frozen=True)
class Parity(SetRule):
    name: str  # odd or even

    def __str__(self) -> str:
        return self.name

    @property
    def task(self) -> Phrase:
        return Phrase.of(f"trail_{self.name}")

    def refusal(self, label: str) -> Phrase:
        return Phrase.of(f"not_{self.name}", label=label)

    def keeps(self, label: str) -> bool:
        return (number := _number(label)) is not None and number % 2 == (self.name == "odd")

    def labels(self, grade: int) -> Iterable[str]:
        return _up_to((10, 20, 30, 50, 99, 99, 200, 500, 999)[grade - 1])


@dataclass(frozen=True)
class Primes(SetRule):
    def __str__(self) -> str:
        return "primes"

    @property
    def task(self) -> Phrase:
        return Phrase.of("trail_primes")

    def refusal(self, label: str) -> Phrase:
        return Phrase.of("not_prime", label=label)

    def keeps(self, label: str) -> bool:
        number = _number(label) or 0
        return number > 1 and all(number % factor for factor in range(2, isqrt(number) + 1))

    def labels(self, grade: int) -> Iterable[str]:
        return _up_to((20, 30, 40, 50, 60, 99, 99, 150, 200)[grade - 1])

    def is_near_miss(self, label: str) -> bool:
        return int(label) % 2 == 1


@dataclass(frozen=True)
class Makes(SetRule):
    total: int

    def __str__(self) -> str:
        return f"makes {self.total}"

    @property
    def task(self) -> Phrase:
        return Phrase.of("trail_makes", number=self.total)

    def refusal(self, label: str) -> Phrase:
        return Phrase.of("not_total", label=label, number=self.total)

    def keeps(self, label: str) -> bool:
        return self._value(label) == self.total

    def labels(self, grade: int) -> Iterable[str]:
        # A large total is made of round numbers, until the grades that carry and borrow.
        step = 1
        if grade < 6 and self.total >= 50:
            step = next(
                it for it in (50, 10, 5, 1) if self.total % it == 0 and self.total >= 10 * it
            )
        least = 0 if self.total <= 10 else step
        most_taken = step * (0, 0, 5, 10, 10, 15, 20, 30, 40)[grade - 1]
        for value in range(max(1, self.total - 3 * step), self.total + 3 * step + 1, step):
            firsts = range(least, value - least + 1, step)
            yield from (f"{first}+{value - first}" for first in firsts)
            yield from (f"{value + less}−{less}" for less in range(step, most_taken + 1, step))

    def is_near_miss(self, label: str) -> bool:
        return abs((self._value(label) or 0) - self.total) in (1, 5, 10, 50)

    @staticmethod
    def _value(label: str) -> int | None:
        parts = re.fullmatch(f"{_NUMBER}([+−-]){_NUMBER}", label)
        return int(parts[1]) + int(parts[3]) * (1 if parts[2] == "+" else -1) if parts else None


@dataclass(frozen=True)
class Times(SetRule):
    table: int

    def __str__(self) -> str:
        return f"times {self.table}"

    @property
    def task(self) -> Phrase:
        return Phrase.of("trail_times", number=self.table)

    def refusal(self, label: str) -> Phrase:
        return Phrase.of("not_true", label=label)

    def keeps(self, label: str) -> bool:
        return self._error(label) == 0

    def labels(self, grade: int) -> Iterable[str]:
        table = self.table
        for factor in range(1, (5, 10, 10, 10, 12, 12, 12, 15, 20)[grade - 1] + 1):
            for product in (table * factor + by for by in (0, -1, 1, -2, 2, -table, table)):
                if product > 0:
                    yield from (f"{factor}×{table}={product}", f"{table}×{factor}={product}")

    def is_near_miss(self, label: str) -> bool:
        """The answer to the fact before or after."""
        return abs(self._error(label) or 0) == self.table

    @staticmethod
    def _error(label: str) -> int | None:
        parts = re.fullmatch(f"{_NUMBER}×{_NUMBER}={_NUMBER}", label)
        return int(parts[3]) - int(parts[1]) * int(parts[2]) if parts else None
