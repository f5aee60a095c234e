"""Draws gallery.png from a real build: the index on a desktop, beside a play page on a phone."""

import json
import shutil
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw
from playwright.sync_api import Browser, sync_playwright

import puzzlebook

HERE = Path(__file__).resolve().parent
HEIGHT, GAP, CORNER = 736, 28, 18
BOOK = {
    "title": "Lost and Found",
    "count": 24,
    "grid": "square,hex,polar,triangle,weave,upsilon",
    "size": "10..22",
    "seed": 6,
    "difficulty": "easy..hard",
}
# Half of the solution, as points on the screen
HALF_WAY = """() => maze.solution.slice(0, maze.solution.length / 2)
    .map((cell) => new DOMPoint(...maze.cells[cell]).matrixTransform(view.svg.getScreenCTM()))
    .map(({ x, y }) => [x, y])"""


def desktop(browser: Browser, site: Path) -> bytes:
    page = browser.new_page(viewport={"width": 1180, "height": HEIGHT})
    page.goto((site / "index.html").as_uri(), wait_until="networkidle")
    return page.screenshot()


def phone(browser: Browser, site: Path) -> bytes:
    mazes = json.loads((site / "manifest.json").read_bytes())["mazes"]
    rings = [maze for maze in mazes if maze["grid"] == "polar"][-1]
    page = browser.new_page(
        viewport={"width": 380, "height": HEIGHT},
        is_mobile=True,
        has_touch=True,
        color_scheme="dark",
    )
    page.goto((site / rings["html"]).as_uri(), wait_until="networkidle")
    for point in page.evaluate(HALF_WAY):
        page.touchscreen.tap(*point)
    page.evaluate("run.stopwatch.reset(24); showTimes(); game.hint()")
    return page.screenshot(animations="disabled")


def main() -> None:
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        site = puzzlebook.build(out=scratch, **BOOK).out
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"),
            args=["--disable-background-networking", "--disable-lcd-text"],
        )
        screens = [Image.open(BytesIO(shoot(browser, site))) for shoot in (desktop, phone)]
    width = sum(screen.width + GAP for screen in screens) + GAP
    picture, left = Image.new("RGB", (width, HEIGHT + 2 * GAP), "#dfe2e6"), GAP
    for screen in screens:
        outline = Image.new("L", (4 * screen.width, 4 * HEIGHT))
        ImageDraw.Draw(outline).rounded_rectangle((0, 0, *outline.size), 4 * CORNER, fill=255)
        picture.paste(screen, (left, GAP), outline.reduce(4))
        left += screen.width + GAP
    few_colours = picture.quantize(256, Image.Quantize.MEDIANCUT, dither=Image.Dither.NONE)
    few_colours.save(HERE / "gallery.png", optimize=True)


if __name__ == "__main__":
    main()
