"""Randomness that is the same on every machine and Python version."""

import hashlib
import random
from collections.abc import MutableSequence, Sequence
from math import floor
from typing import Any, TypeVar

T = TypeVar("T")


class Chance:
    """A random source built on `random()` alone, the one method whose sequence Python fixes."""

    def __init__(self, seed: int) -> None:
        self.fraction = random.Random(seed).random

    def below(self, limit: int) -> int:
        return floor(self.fraction() * limit)

    def pick(self, choices: Sequence[T]) -> T:
        return choices[floor(self.fraction() * len(choices))]

    def shuffle(self, items: MutableSequence[Any] | memoryview) -> None:
        fraction = self.fraction
        for last in range(len(items) - 1, 0, -1):
            other = floor(fraction() * (last + 1))
            items[last], items[other] = items[other], items[last]


def take(items: list[T], index: int) -> T:
    """Remove an item in constant time, by moving the last one into its place."""
    items[index], items[-1] = items[-1], items[index]
    return items.pop()


def digest(*parts: str | int) -> int:
    """A 64-bit number that stands for these parts."""
    text = "\x1f".join(map(str, parts))
    return int.from_bytes(hashlib.sha256(text.encode(errors="surrogatepass")).digest()[:8], "big")
