"""Draws pages.png, the README's picture, from real builds of the examples."""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
from PIL import Image

HERE = Path(__file__).resolve().parent
EXAMPLES = HERE.parent.parent / "examples"
HEIGHT, GAP = 1000, 36
# The example, its PDF and the page
PAGES = [
    ("kids-paperback", "cover.pdf", 1),
    ("mixed-grids", "book.pdf", 19),
    ("custom-theme", "book.pdf", 3),
    ("mixed-grids", "book.pdf", 32),
    ("class-set", "worksheets.pdf", 1),
]


def page_picture(scratch: Path, example: str, name: str, number: int) -> Image.Image:
    out = scratch / example
    if not out.exists():
        command = "worksheets" if name == "worksheets.pdf" else "build"
        options = [EXAMPLES / example / "book.toml", "--only", "pdf", "--out", out, "-q"]
        subprocess.run([sys.executable, "-m", "puzzlebook", command, *options], check=True)
    with pypdfium2.PdfDocument(out / name) as document:
        page = document[number - 1]
        picture = page.render(scale=HEIGHT / page.get_height()).to_pil()
    if name == "cover.pdf":  # only the front
        return picture.crop((picture.width - int(0.76 * HEIGHT), 0, picture.width, HEIGHT))
    return picture


def main() -> None:
    with TemporaryDirectory() as scratch:
        pictures = [page_picture(Path(scratch), *page) for page in PAGES]
    width = sum(picture.width + GAP for picture in pictures) + GAP
    sheet, left = Image.new("RGB", (width, HEIGHT + 2 * GAP), "#dfe2e6"), GAP
    for picture in pictures:
        sheet.paste(picture, (left, GAP))
        left += picture.width + GAP
    sheet.reduce(2).quantize(128, Image.Quantize.FASTOCTREE).save(HERE / "pages.png", optimize=True)


if __name__ == "__main__":
    main()
