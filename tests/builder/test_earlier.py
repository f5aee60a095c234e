"""No build or maze costs the user a file without a word."""

import pytest
from PIL import Image

from tests.builds import manifest, snapshot

QUICK = "--count 1 --size 4 --jobs 1 --out k"


@pytest.mark.parametrize("option", ["--shape", "--reveal", "--start"])
def test_a_maze_does_not_replace_its_picture(cli, tmp_path, option):
    Image.radial_gradient("L").save(tmp_path / "dog.png")
    before = snapshot(tmp_path)
    code, _, err = cli(f"maze --size 30 {option} dog.png -o", tmp_path / "dog.png")
    assert (code, snapshot(tmp_path)) == (2, before) and "being read" in err


@pytest.mark.parametrize(
    ("first", "second", "message"),
    [
        ("build", "worksheets", "would remove k/book.html"),
        ("worksheets", "build", "would remove k/worksheets.html"),
        ("build", "build --avoid k/manifest.json", "reads k/manifest.json"),
        ("build", "build --mazes k/mazes/001.json", "reads k/mazes/001.json"),
    ],
)
def test_a_build_that_would_lose_something_is_refused(cli, tmp_path, first, second, message):
    assert cli(f"{first} {QUICK} --only html,svg").code == 0
    before = snapshot(tmp_path)
    code, _, err = cli(f"{second} {QUICK} --only html,svg")
    assert (code, snapshot(tmp_path)) == (1, before) and message in err


def test_removing_a_pdf_is_told(cli):
    assert "removed" not in cli(f"build {QUICK} --only pdf").err
    assert "removed the earlier k/book.pdf" in cli(f"build {QUICK} --only svg").err


def test_a_book_with_no_seed_is_told_the_earlier_one(cli, tmp_path):
    (tmp_path / "book.toml").write_text('only = "svg"')
    assert "warning" not in cli(f"build {QUICK} --seed 7").err
    first = manifest(tmp_path / "k")["mazes"]
    assert "add seed = 7 " in cli(f"build {QUICK}").err
    (tmp_path / "book.toml").write_text('seed = 7\nonly = "svg"')
    assert "warning" not in cli(f"build {QUICK}").err
    assert manifest(tmp_path / "k")["mazes"] == first


def test_walls_that_will_not_show_are_told_in_either_spelling(cli, tmp_path):
    assert "wall colour will hardly show" in cli(f"build {QUICK} --only svg --wall-color white").err
    (tmp_path / "book.toml").write_text('seed = 1\nwall_color = "navy"')
    assert "warning" not in cli(f"build {QUICK} --only svg").err
    assert manifest(tmp_path / "k")["settings"]["wall_colour"] == "#000080"
