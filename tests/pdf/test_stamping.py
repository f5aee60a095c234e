"""Stamped pages against the same pages laid out in full."""

from itertools import product
from shutil import copytree

import pikepdf
import pypdfium2
import pytest

from puzzlebook.pdf import stamping, typeset
from puzzlebook.settings.labels import LANGUAGES
from puzzlebook.settings.theme import built_in_themes
from tests.builds import build, manifest, write_files

NAMES = [
    *("Al", "Zoë O'Neil", "AVATAR <b> & Co", "Bo", "Nguyễn Thị Hằng", "Жанна", "Di", "שרה", "Ed"),
    *("Flo 🐇", "Wilhelmina Maximiliane von Mecklenburg-Schwerin und zu Hohenlohe", "Gus"),
]


@pytest.fixture
def laid_out(monkeypatch):
    """The numbers of the pages that WeasyPrint is given."""
    numbers, require = [], typeset._require_planned_pages

    def note(pages, some):
        numbers.extend(some)
        require(pages, some)

    monkeypatch.setattr(typeset, "_require_planned_pages", note)
    return numbers


def pages_of(file):
    """Each page's pixels, words and links."""
    with pypdfium2.PdfDocument(file) as shown, pikepdf.open(file) as pdf:
        numbers = {page.obj.objgen: number for number, page in enumerate(pdf.pages)}
        for page, stored in zip(shown, pdf.pages):
            links = [
                (list(it.Rect), numbers[it.Dest[0].objgen] if "/Dest" in it else str(it.A.URI))
                for it in stored.get("/Annots", [])
            ]
            pixels = bytes(page.render(scale=1, grayscale=True).buffer)
            yield hash(pixels), page.get_textpage().get_text_range(), links


def compare(folder, laid_out, **options):
    """Return how many pages were stamped."""
    theme = built_in_themes()[options.get("theme", "classic")]
    copytree(theme, folder / "own")  # the same templates, but as a user's
    own = {"theme": folder / "own"}
    options |= {"only": "pdf"}
    stamped = build(folder, out=folder / "stamped", **options)
    few = len(laid_out)
    build(folder, out=folder / "full", **options | own)
    every = len(laid_out) - few
    assert every >= sum(document.length for document in stamped.plan.documents)
    for document in stamped.plan.documents:
        ours, full = (folder / it / f"{document.name}.pdf" for it in ("stamped", "full"))
        assert list(pages_of(ours)) == list(pages_of(full))
    assert manifest(folder / "stamped")["places"] == manifest(folder / "full")["places"]
    return every - few


@pytest.mark.parametrize(("theme", "lang"), list(product(built_in_themes(), LANGUAGES)))
def test_a_stamped_book_is_the_same_in_every_theme_and_language(tmp_path, laid_out, theme, lang):
    options = {"count": 6, "size": 4, "answers_per_page": 2, "show_id": True, "paper": "a5"}
    assert compare(tmp_path, laid_out, theme=theme, lang=lang, **options) >= 4


def test_story_pages_are_stamped(tmp_path, laid_out):
    assert compare(tmp_path, laid_out, count=8, size=5, story="animals") >= 3


@pytest.mark.parametrize("theme", ["classic", "playful"])
def test_named_worksheets_are_stamped_unless_a_name_needs_more(tmp_path, laid_out, theme):
    write_files(tmp_path, {"class.txt": "\n".join(NAMES)})
    options = {"names": tmp_path / "class.txt", "size": 4, "title": "A maze for {name}"}
    assert compare(tmp_path, laid_out, command="worksheets", theme=theme, **options) >= 4


def test_a_paperbacks_two_sides_are_stamped_apart(tmp_path, laid_out, monkeypatch):
    monkeypatch.setattr(stamping, "MOST_LAID_OUT", 3)  # so that its plates take several runs
    options = {"printer": "kdp", "paper": "6x9in", "theme": "playful", "title": "Mazes"}
    assert compare(tmp_path, laid_out, count=20, size=4, **options) >= 10
