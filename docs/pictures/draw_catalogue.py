"""Draws the catalogue's pictures, by running the commands that stand under each."""

import re
import shlex
from math import ceil
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
from PIL import Image, ImageDraw, ImageFont

from puzzlebook.cli import run

HERE = Path(__file__).resolve().parent
SECTION = re.compile(r"\(pictures/(\S+\.png)\)\s+```sh\n(.*?)```", re.DOTALL)
COLUMNS, WIDTH, HEIGHT, LABEL, GAP = 4, 340, 481, 34, 12


def page(command: str) -> Image.Image:
    _, *arguments, _ = shlex.split(command)
    seed = [] if "--seed" in arguments else ["--seed", "1"]
    with TemporaryDirectory() as scratch:
        file = Path(scratch, "maze.pdf")
        if run(["-q", *arguments, str(file), *seed]):
            raise SystemExit(command)
        with pypdfium2.PdfDocument(file) as document:
            return document[0].render(scale=2).to_pil().resize((WIDTH, HEIGHT), Image.LANCZOS)


def caption(command: str) -> str:
    options = command.removeprefix("puzzlebook maze ").partition(" -o ")[0]
    return re.sub(r" --(age|ink|seed|size) \S+", "", options)


def main() -> None:
    font = ImageFont.load_default(18)
    for name, block in SECTION.findall((HERE.parent / "catalogue.md").read_text("utf-8")):
        commands = block.splitlines()
        size = COLUMNS * (WIDTH + GAP) + GAP, ceil(len(commands) / COLUMNS) * (HEIGHT + LABEL) + GAP
        sheet = Image.new("RGB", size, "#dfe2e6")
        for index, command in enumerate(commands):
            row, column = divmod(index, COLUMNS)
            x, y = GAP + column * (WIDTH + GAP), GAP + row * (HEIGHT + LABEL)
            sheet.paste(page(command), (x, y))
            at = x + WIDTH / 2, y + HEIGHT + 4
            ImageDraw.Draw(sheet).text(at, caption(command), "black", font, anchor="ma")
        sheet.quantize(128, Image.Quantize.FASTOCTREE).save(HERE / name, optimize=True)


if __name__ == "__main__":
    main()
