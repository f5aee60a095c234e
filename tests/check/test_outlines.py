"""The check draws a shape again as the build did, from what the build keeps."""

import json

import pytest
from PIL import Image, ImageDraw

from puzzlebook.builder.pipeline import check_folder
from tests.builds import build, manifest
from tests.check.test_check import paint


@pytest.fixture
def image(tmp_path):
    picture = Image.new("L", (120, 90), "white")
    ImageDraw.Draw(picture).ellipse((5, 5, 115, 85), "black")
    picture.save(tmp_path / "oval.png")
    return tmp_path / "oval.png"


@pytest.mark.parametrize("outline", ["smooth", "stepped"])
def test_a_shape_is_proved_without_its_image(tmp_path, image, outline):
    shapes = {"shape": [image, image, "pumpkin"], "grid": "square,organic,organic", "size": 11}
    out = build(tmp_path, count=3, only="pdf", outline=outline, **shapes).book.out
    image.unlink()
    assert check_folder(out) == []


def test_the_outline_reaches_listed_and_single_mazes(tmp_path, cli):
    maze_id = "1SK9X8-SAPPLE-D77-TJBNGAYP"
    out = build(tmp_path, mazes=[maze_id], only="svg", outline="stepped").book.out
    stepped, smooth = (cli(f"maze {maze_id} --outline {it}").out for it in ("stepped", "smooth"))
    assert stepped.count('class="walls"') == 1 < smooth.count('class="walls"')
    assert (out / manifest(out)["mazes"][0]["svg"]).read_text().count('class="walls"') == 1


def test_a_line_across_an_organic_corridor_is_found(tmp_path):
    options = {"grid": "organic", "shape": "heart", "size": 10, "paper": "letter"}
    out = build(tmp_path, count=1, only="pdf,svg", **options).book.out
    (entry,) = manifest(out)["mazes"]
    record, (x, y, scale) = json.loads((out / entry["json"]).read_text()), entry["at"]
    across, down = record["cells"][record["solution"][3]]
    spot = f"{x + across * scale - 1} {792 - y - down * scale - 15} 2 30"
    paint(out / "book.pdf", entry["page"], f"0 g {spot} re f")
    (finding,) = check_folder(out)
    assert "ink in a passage" in finding.detail
