"""Interiors and covers for print on demand."""

import pikepdf
import pytest
from PIL import Image

from puzzlebook.settings.papers import INCH
from puzzlebook.settings.profiles import PROFILES
from puzzlebook.settings.theme import built_in_themes
from tests.builds import build, manifest, page_image, page_texts

THIN = {"count": 22, "size": 5, "printer": "kdp", "paper": "6x9in", "only": "pdf"}


def inches(pdf, page=0, box="/MediaBox"):
    with pikepdf.open(pdf) as opened:
        return [round(float(edge) / INCH, 3) for edge in opened.pages[page].obj[box]]


def test_the_worked_case_of_120_white_pages(tmp_path):
    options = {
        "count": 55,
        "paper": "8.5x11in",
        "blank_backs": True,
        "title": "Lost",
        "author": "Me",
    }
    outcome = build(tmp_path, **THIN | options)
    out = outcome.book.out
    assert (manifest(out)["pages"], outcome.findings) == ({"book.pdf": 120}, [])
    assert round(PROFILES["kdp"].binding.spine(120, "white") / INCH, 3) == 0.270
    assert inches(out / "cover.pdf") == [0, 0, 17.520, 11.250]
    assert inches(out / "book.pdf") == [0, 0, 8.5, 11]
    assert page_texts(out / "cover.pdf")[0].count("Lost") == 2  # the front and the spine
    texts = page_texts(out / "book.pdf")
    assert all(it["page"] % 2 and not texts[it["page"]] for it in manifest(out)["mazes"])


@pytest.mark.parametrize(
    ("printer", "size", "right_trim", "left_trim"),
    [
        ("kdp", [6.125, 9.25], [0, 0.125, 6, 9.125], [0.125, 0.125, 6.125, 9.125]),
        ("lulu", [6.25, 9.25], [0.125, 0.125, 6.125, 9.125], [0.125, 0.125, 6.125, 9.125]),
    ],
)
def test_each_printer_has_its_own_bleed(tmp_path, printer, size, right_trim, left_trim):
    toml = "seed = 1\n[[chapter]]\n[[chapter]]\ngrid = 'polar'"
    outcome = build(tmp_path, toml, **THIN | {"count": 12, "printer": printer, "bleed": True})
    book = outcome.book.out / "book.pdf"
    assert outcome.findings == []
    assert inches(book)[2:] == size
    assert [inches(book, page, "/TrimBox") for page in (0, 1)] == [right_trim, left_trim]
    assert [part.page % 2 for part in outcome.plan.chapters] == [1, 1]
    assert book.read_bytes().startswith(b"%PDF-1.4")


@pytest.mark.parametrize(
    ("printer", "pages", "least"), [("kdp", 502, 0.75), ("lulu", 152, 1.0), ("lulu", 402, 1.125)]
)
def test_the_inside_margin_grows_with_the_page_count(tmp_path, printer, pages, least):
    options = {"printer": printer, "count": pages - 2, "answers_per_page": 0, "only": "svg"}
    (document,) = build(tmp_path, **THIN | options).plan.documents
    right, left = (document.layout.content(side) for side in ("right", "left"))
    assert len(document.pages) == pages
    assert right.x >= (least + 0.125) * INCH
    assert 6 * INCH - left.x - left.width == pytest.approx(right.x)


@pytest.mark.parametrize("theme", built_in_themes())
def test_long_text_fits_every_cover(tmp_path, theme):
    words = "Wonderful Winding Ways " * 8
    texts = {"title": words, "subtitle": words, "author": words, "blurb": words * 8}
    outcome = build(tmp_path, **THIN | texts | {"theme": theme, "paper": "5x8in"})
    assert (outcome.findings, outcome.warnings) == ([], [])


def test_a_thin_book_has_a_bare_spine_and_takes_a_front_image(tmp_path):
    Image.new("RGB", (600, 900), "#00a000").save(tmp_path / "front.png")
    outcome = build(tmp_path, **THIN | {"title": "Lost", "cover_image": tmp_path / "front.png"})
    cover = outcome.book.out / "cover.pdf"
    assert outcome.findings == [] and page_texts(cover)[0].count("Lost") == 1
    assert page_image(cover, 1).getpixel((700, 400)) == pytest.approx((0, 160, 0), abs=3)
    (warning,) = outcome.warnings
    assert "97 dpi, under 300" in warning
