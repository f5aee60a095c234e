"""From paper to the screen, and from the screen to paper."""

from collections import Counter

import pypdfium2
import pytest
import zxingcpp
from PIL import ImageChops, ImageFilter
from playwright.sync_api import expect

import puzzlebook
from tests.web.player import Site

BASE_URL = "https://example.org/mazes/"


def read_pdf(source, scale):
    """Each page's text and picture."""
    with pypdfium2.PdfDocument(source) as pdf:
        return [(it.get_textpage().get_text_range(), it.render(scale).to_pil()) for it in pdf]


def test_each_printed_qr_code_opens_its_own_maze(new_page, site):
    pages, page = read_pdf(site.folder / "book.pdf", scale=150 / 72), new_page()
    page.route(
        BASE_URL + "**",
        lambda route: route.fulfill(path=site.folder / route.request.url.removeprefix(BASE_URL)),
    )
    for entry in site.mazes:
        (code,) = zxingcpp.read_barcodes(pages[entry["page"] - 1][1])
        assert code.text == BASE_URL + entry["html"]
    page.goto(code.text)
    expect(page.locator("h1")).to_have_text(f"Maze {entry['number']}")
    expect(page.locator(".id")).to_have_text(entry["id"])
    expect(page.locator("#hint")).to_be_visible()
    expect(page.locator(".solution")).to_be_hidden()


@pytest.mark.parametrize("paper", [{"format": "A4"}, {"format": "Letter", "landscape": True}])
def test_a_play_page_prints_as_one_clean_sheet_whatever_is_on_screen(play, paper):
    player = play(color_scheme="dark")
    page = player.page
    page.evaluate("document.fonts.ready")
    ((text, untouched),) = read_pdf(page.pdf(**paper), scale=0.5)
    assert text.replace("●", "").replace("○", "").split() == [
        *["Maze", "1", "On", "square"],
        player.entry["id"],
    ]
    assert untouched.convert("L").getextrema()[0] < 60

    for steps in player.solution[:4], player.solution[3:]:
        player.walk(steps)
        for control in "#hint", "#zoom-in":
            page.click(control)
        page.check("#show-solution")
        ((_, played),) = read_pdf(page.pdf(**paper), scale=0.5)
        assert ImageChops.difference(untouched, played).getbbox() is None


def assert_prints_like_its_pdf(page, site):
    page.goto(site.url("book.html"))
    page.evaluate("document.fonts.ready")
    printed = read_pdf(page.pdf(prefer_css_page_size=True), scale=0.5)
    typeset = read_pdf(site.folder / "book.pdf", scale=0.5)
    assert len(printed) == len(typeset)
    for number, pair in enumerate(zip(printed, typeset), 1):
        one, other = (Counter("".join(text.split())) for text, _ in pair)
        assert one == other, f"the text of page {number}"
        one, other = (it.convert("L").filter(ImageFilter.BoxBlur(4)) for _, it in pair)
        assert one.size == pytest.approx(other.size, abs=1)
        assert ImageChops.difference(one, other).getextrema()[1] < 64, f"the ink of page {number}"


def test_the_html_book_prints_page_for_page_like_the_pdf(new_page, site):
    assert_prints_like_its_pdf(new_page(), site)


@pytest.mark.parametrize(
    "options",
    [
        {"theme": "playful", "paper": "letter", "per_page": 4},
        {"theme": "spare", "paper": "6x9in", "blank_backs": True},
    ],
    ids=["playful", "spare"],
)
def test_other_themes_and_papers_print_like_their_pdfs(new_page, tmp_path, options):
    site = Site(puzzlebook.build(count=5, size=8, seed=1, out=tmp_path, **options).out)
    assert_prints_like_its_pdf(new_page(), site)
