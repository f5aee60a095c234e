"""The check on story pages."""

import json

import pytest

from puzzlebook import PuzzlebookError
from puzzlebook.builder.pipeline import check_folder
from puzzlebook.draw.design import STYLES
from puzzlebook.mazes.tilings import GRIDS
from tests.builds import build, manifest
from tests.check.test_check import paint

HEIGHT = 792


@pytest.mark.parametrize("style", STYLES)
def test_every_style_passes_on_every_grid(tmp_path, style):
    options = {"grid": list(GRIDS), "count": len(GRIDS), "style": style, "only": "pdf"}
    assert check_folder(build(tmp_path, story="mixed", age="5..9", **options).book.out) == []


@pytest.fixture
def roads(tmp_path):
    """The book, and the cells of its route as points on page 2."""
    options = {"story": "farm", "age": 5, "style": "roads", "grid": "square", "paper": "letter"}
    out = build(tmp_path, count=1, only="pdf,svg", **options).book.out
    (entry,) = manifest(out)["mazes"]
    record, (x, y, scale) = json.loads((out / entry["json"]).read_text()), entry["at"]
    cells = [complex(*record["cells"][cell]) * scale for cell in record["solution"]]
    return out, [complex(x + it.real, HEIGHT - y - it.imag) for it in cells]


@pytest.mark.parametrize(
    ("grey", "side", "fault"), [(0, 10, "ink in a passage"), (1, 70, "a wall is missing")]
)
def test_something_painted_over_a_road_is_found(roads, grey, side, fault):
    out, route = roads
    corner = route[len(route) // 2] - complex(side, side) / 2
    paint(out / "book.pdf", 2, f"{grey} g {corner.real} {corner.imag} {side} {side} re f")
    (finding,) = check_folder(out)
    assert fault in finding.detail


@pytest.mark.parametrize(
    "options",
    [
        {"trail": "odd", "age": 5, "paper": "a3", "poster": "2x2", "command": "worksheets"},
        {"seed": 74, "grid": "polar", "age": 7, "per_page": 6, "landscape": True, "count": 3},
        {"trail": "odd", "corridor": 30, "per_page": 4},
        {"jump": True, "corridor": 10},
    ],
    ids=["poster", "wide doors", "few cells", "many cells"],
)
def test_pictures_keep_out_of_the_doors_whatever_the_size_of_a_cell(tmp_path, options):
    options = {"story": "dinosaurs", "count": 1, "only": "pdf"} | options
    assert check_folder(build(tmp_path, **options).book.out) == []


def test_a_room_far_wider_than_its_maze_is_refused_for_its_height(tmp_path):
    options = {"grid": "weave", "age": 3, "per_page": 6, "booklet": "long-edge", "count": 3}
    with pytest.raises(PuzzlebookError, match="no room for puzzles"):
        build(tmp_path, seed=161, story="birthday", large_print=True, only="svg", **options)
