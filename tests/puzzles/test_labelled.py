"""What trails, messages and jumps share."""

import json

import pytest

from puzzlebook import PuzzlebookError
from puzzlebook.formats import read_maze
from tests.puzzles.printed import GOLDEN

STORED = ("trail", "message", "jump")


def stored(kind):
    return json.loads((GOLDEN / f"format-2-{kind}.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("kind", STORED)
def test_a_changed_label_makes_it_another_puzzle(kind):
    record = stored(kind)
    before = read_maze(json.dumps(record))
    cell = next(n for n, it in enumerate(record["labels"]) if it and n not in record["solution"])
    record["labels"][cell] = "23"
    after = read_maze(json.dumps(record))
    assert after.id.startswith("1FF") and after.fingerprint != before.fingerprint


@pytest.mark.parametrize(
    ("kind", "change", "message"),
    [
        ("trail", {"labels": ["3"]}, "an entry for each of the"),
        ("trail", {"rule": "multiples of 7"}, "no route"),
        ("trail", {"rule": "fractions"}, "is not a rule"),
        ("trail", {"rule": None}, "text in quotes"),
        ("message", {"boxes": "__"}, "for each of the 5 letters"),
        ("jump", {"labels": ["x"] * 16}, "numbers from 1 to"),
        ("jump", {"labels": [1] * 16}, "text in quotes"),
        ("jump", {"labels": ["2"] * 16}, "no route"),
    ],
)
def test_a_damaged_file_is_refused_with_the_cause(kind, change, message):
    with pytest.raises(PuzzlebookError, match=message):
        read_maze(json.dumps(stored(kind) | change))


@pytest.mark.parametrize("form", ["ascii", "blocks"])
@pytest.mark.parametrize("options", ["--trail odd", "--message Hi", "--jump"])
def test_the_text_formats_refuse_what_they_cannot_show(cli, options, form):
    code, out, errors = cli(f"maze {options} --format {form}")
    assert (code, out) == (2, "") and "use svg, png, pdf or json" in errors


@pytest.mark.slow
@pytest.mark.parametrize(("per_page", "is_warned"), [(1, False), (6, True)])
def test_labels_that_are_too_small_to_read_are_warned_of(cli, per_page, is_warned):
    result = cli(
        f"worksheets --count 1 --trail 'times 7' --age 12 --per-page {per_page} --only html"
    )
    assert ("too small to read" in result.err) == is_warned
