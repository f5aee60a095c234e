"""What trails, messages and jumps share. Add rows to the goldens; never change one."""

import json

import pytest

from puzzlebook import PuzzlebookError
from puzzlebook.formats import read_maze, read_maze_file
from puzzlebook.formats.record import write_record
from puzzlebook.puzzles.ids import has_recipe, read_id
from puzzlebook.puzzles.make import make_puzzle
from tests.puzzles.printed import GOLDEN, made, record_of

ROWS = json.loads((GOLDEN / "labelled.json").read_text(encoding="utf-8"))
STORED = ("trail", "message", "jump")


def stored(kind):
    return json.loads((GOLDEN / f"format-2-{kind}.json").read_text(encoding="utf-8"))


def row_of(puzzle):
    return [puzzle.id, puzzle.fingerprint, *puzzle.ends[:2], puzzle.score]


@pytest.mark.parametrize("row", ROWS, ids=lambda row: str(row["options"]))
def test_options_and_ids_give_the_puzzles_that_they_always_gave(row):
    puzzles = made(len(row["puzzles"]), **row["options"])
    assert list(map(row_of, puzzles)) == row["puzzles"]
    if has_recipe(puzzles[0].id):
        assert row_of(make_puzzle(read_id(puzzles[0].id))) == row["puzzles"][0]
    assert write_record(read_maze(write_record(puzzles[0]))) == write_record(puzzles[0])


@pytest.mark.parametrize("kind", STORED)
def test_a_stored_file_opens_whole(kind):
    again, record = record_of(read_maze_file(GOLDEN / f"format-2-{kind}.json")), stored(kind)
    assert again | {"cells": None} == record | {"cells": None}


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
