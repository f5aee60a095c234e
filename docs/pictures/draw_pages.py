"""Draws pages.png, the README's picture, from real builds."""

import shlex
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
from PIL import Image

from puzzlebook.cli import run

HERE = Path(__file__).resolve().parent
KIDS = HERE.parent.parent / "examples/kids-paperback/book.toml"
COLUMNS, WIDTH, HEIGHT, GAP = 4, 850, 1100, 36
ONE_PAGE = "--paper letter --theme playful --count 1 --seed 5"
COVER = f"build {shlex.quote(str(KIDS))}", "cover.pdf", 1  # a command, its PDF and the page


def book(options: str) -> tuple[str, str, int]:
    return f"build {ONE_PAGE} {options}", "book.pdf", 2


PAGES = [
    COVER,
    book("--story farm --age 4 --ink colour --seed 2"),
    book("--story dinosaurs --age 9 --ink colour"),
    book("--story sea --age 6 --grid polar --style rounded"),
    book("--story space --age 6 --trail 'makes 10' --ink colour"),
    (f"worksheets {ONE_PAGE} --shape-text Mia --age 6", "worksheets.pdf", 1),
    book("--story fairy-tale --age 7 --keys 3"),
    book("--theme spare --grid organic --size 26x33"),
]


def page_picture(command: str, name: str, number: int) -> Image.Image:
    with TemporaryDirectory() as out:
        if run([*shlex.split(command), "--only", "pdf", "--out", out, "--jobs", "1", "-q"]):
            raise SystemExit(command)
        with pypdfium2.PdfDocument(Path(out, name)) as document:
            page = document[number - 1]
            picture = page.render(scale=HEIGHT / page.get_height()).to_pil()
    return picture.crop((picture.width - WIDTH, 0, picture.width, HEIGHT))  # a cover's front


def main() -> None:
    size = COLUMNS * (WIDTH + GAP) + GAP, len(PAGES) // COLUMNS * (HEIGHT + GAP) + GAP
    sheet = Image.new("RGB", size, "#dfe2e6")
    for index, page in enumerate(PAGES):
        row, column = divmod(index, COLUMNS)
        sheet.paste(page_picture(*page), (GAP + column * (WIDTH + GAP), GAP + row * (HEIGHT + GAP)))
    sheet.reduce(2).quantize(256, Image.Quantize.FASTOCTREE).save(HERE / "pages.png", optimize=True)


if __name__ == "__main__":
    main()
