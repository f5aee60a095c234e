"""Proving the printed numbers: each maze's, each page's, and those that point to another page."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from puzzlebook.check.claims import Finding, Numbered
from puzzlebook.settings.labels import PLACEHOLDER

_WRONG = {
    "maze number": "a maze has another's number",
    "page number": "the page has another's number",
    "page reference": "it points to the wrong page",
}


class Reading(NamedTuple):
    """What was found in the place of a number."""

    claim: Numbered
    text: str

    @property
    def said(self) -> Counter[int]:
        return _numbers(self.text) - _numbers(self.claim.label)

    @property
    def stray(self) -> int | None:
        """A number that stands in place of the true one. A template may print neither."""
        said = self.said - Counter(filter(None, [self.claim.beside]))
        return None if self.claim.true in said else next(iter(said), None)

    @property
    def is_worded_as_label(self) -> bool:
        """By its letters in any order, as right-to-left text is read back reversed."""
        letters, own = _letters(self.text), _letters(PLACEHOLDER.sub("", self.claim.label))
        return not letters or (bool(own) and own <= letters)


def number_findings(name: str, readings: Sequence[Reading]) -> Iterator[Finding]:
    by_rule = defaultdict(list)
    for reading in readings:
        by_rule[reading.claim.rule, reading.claim.label].append(reading)
    for (rule, _), some in by_rule.items():
        counts = _keeps_step(some)
        wrong = [it for it in some if it.stray is not None and (counts or it.is_worded_as_label)]
        if wrong:
            first = wrong[0]
            true = first.claim.true or "none"
            detail = f"{_WRONG[rule]}; page {first.claim.page} says {first.stray}, not {true}"
            yield from (Finding(name, it.claim.page, rule, detail) for it in wrong)


def _keeps_step(readings: Sequence[Reading]) -> bool:
    """Whether a template's own wording counts along, as "Puzzle 7" does and "Level 3" does not."""
    steps = Counter(said - it.claim.true for it in readings if it.claim.true for said in it.said)
    varies = len({it.claim.true for it in readings}) > 1
    return varies and max(steps.values(), default=0) > 0.7 * len(readings)


def _numbers(text: str) -> Counter[int]:
    return Counter(map(int, re.findall(r"\d{1,9}", text)))


def _letters(text: str) -> Counter[str]:
    return Counter(filter(str.isalpha, text.casefold()))
