"""The check on story pages."""

import json

import pytest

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
