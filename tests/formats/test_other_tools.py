"""Mazes as other tools write them."""

import pytest
from PIL import Image, ImageDraw, ImageOps

from puzzlebook import PuzzlebookError
from puzzlebook.formats import read_maze, read_maze_file
from puzzlebook.formats.blocks import write_blocks
from tests.mazes.helpers import maze_of

MAZE = maze_of(size=(7, 5))
BLOCKS = write_blocks(MAZE).split()
MOUSE = """
o---o---o---o---o
|               |
o   o---o   o   o
|   | G   G |   |
o   o   o   o   o
|   | G   G |   |
o   o---o---o   o
| S |           |
o---o---o---o---o
"""


def same(one, other):
    return (one.fingerprint, one.solution) == (other.fingerprint, other.solution)


def drawn(width, height=1, indent="", route=" "):
    lines = []
    for y, row in enumerate(write_blocks(MAZE, solution=True).split()):
        upright, level = ({"1": "|"}, {}) if y % 2 else ({"1": "+"}, {"1": "-" * width})
        gap = {"0": " ", "*": route}
        blocks = (
            level.get(it) or gap[it].center(width) if x % 2 else upright.get(it) or gap[it]
            for x, it in enumerate(row)
        )
        lines += [indent + "".join(blocks).rstrip()] * (height if y % 2 else 1)
    return "\n".join(lines)


@pytest.mark.parametrize(
    "text",
    [
        drawn(3),
        drawn(1),
        drawn(2, route="*"),
        drawn(3, route="+"),
        drawn(5, height=2, indent="  "),
        write_blocks(MAZE, solution=True).translate(str.maketrans("10*", "# +")),
    ],
    ids=range(6),
)
def test_a_drawing_gives_the_same_maze(text):
    assert same(read_maze(text), MAZE)


@pytest.mark.parametrize("text", [MOUSE, MOUSE.replace("G", " ").replace("S", " ")])
def test_a_mouse_runs_to_the_nearest_cell_of_its_goal(text):
    assert list(read_maze(text).solution) == [12, 8, 4, 0, 1, 2, 6]


def image(wall, path):
    def at(block):
        return block // 2 * (wall + path) + block % 2 * wall

    picture = Image.new("RGB", (at(len(BLOCKS[0])), at(len(BLOCKS))))
    for y, row in enumerate(write_blocks(MAZE, solution=True).split()):
        for x, block in enumerate(row):
            colour = {"1": "black", "0": "white", "*": "red"}[block]
            ImageDraw.Draw(picture).rectangle((at(x), at(y), at(x + 1) - 1, at(y + 1) - 1), colour)
    return picture


IMAGES = {
    "one pixel.png": lambda: image(1, 1),
    "ten pixels.gif": lambda: image(10, 10),
    "thin walls.png": lambda: ImageOps.expand(image(2, 14), 9, "white"),
    "resized.png": lambda: image(1, 1).resize((200, 147), Image.Resampling.NEAREST),
    "white walls.bmp": lambda: ImageOps.invert(image(3, 3).getchannel("R")),
    "squeezed.jpg": lambda: image(10, 10).getchannel("R"),
}


@pytest.mark.parametrize("name", IMAGES)
def test_an_image_gives_the_same_maze(name, tmp_path):
    IMAGES[name]().save(tmp_path / name)
    assert same(read_maze_file(tmp_path / name), MAZE)


def test_an_image_of_something_else_is_refused(tmp_path):
    Image.radial_gradient("L").save(tmp_path / "moon.png")
    with pytest.raises(PuzzlebookError, match="no square grid"):
        read_maze_file(tmp_path / "moon.png")


@pytest.mark.parametrize("content", [b"my_notes | to do\nmilk", b"%PDF\xff\xfe\0", b"<svg/>", b""])
def test_any_other_file_is_told_the_formats(content, tmp_path):
    (tmp_path / "other").write_bytes(content)
    with pytest.raises(PuzzlebookError, match=r"JSON, ascii.*blocks.*micromouse.*image"):
        read_maze_file(tmp_path / "other")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("|   | G", "|  |  G"),
        ("| S |  ", "| S | ?"),
        ("o   o---o   o   o\n", "o   o---o   o   o---o\n"),
    ],
)
def test_a_slip_in_a_drawing_is_refused_with_its_line(old, new):
    with pytest.raises(PuzzlebookError, match=r"line \d"):
        read_maze(MOUSE.replace(old, new))
