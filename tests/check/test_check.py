"""Each rule of the check, against a PDF that really breaks it."""

import json
import shutil
from contextlib import contextmanager

import pikepdf
import pytest
from pikepdf import Array, Dictionary, Name

from puzzlebook import PuzzlebookError
from puzzlebook.builder.pipeline import check_folder
from puzzlebook.mazes.tilings import GRIDS
from tests.builds import build, manifest, write_files

HEIGHT = 648


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    """Puzzles on the odd pages from 3 to 19, and their answers on pages 21 to 23."""
    options = {"count": 9, "size": 5, "answers_per_page": 4, "blank_backs": True}
    folder = tmp_path_factory.mktemp("sound")
    outcome = build(folder, printer="kdp", paper="6x9in", only="pdf,svg", **options)
    assert outcome.findings == []
    return outcome.book.out


@pytest.fixture
def out(sound, tmp_path):
    return shutil.copytree(sound, tmp_path / "book")


@contextmanager
def editing(file, **saving):
    with pikepdf.open(file, allow_overwriting_input=True) as pdf:
        yield pdf
        pdf.save(file, **saving)


def paint(file, number, operators):
    """FONT stands for one of the page's own fonts."""
    with editing(file) as pdf:
        page = pdf.pages[number - 1]
        page.Resources.ExtGState.Pale = Dictionary(ca=0.5)
        font = min(page.Resources.Font.keys())
        page.contents_add(f" q {operators.replace('FONT', font)} Q".encode())


def found(out):
    return {(it.file, it.page, it.rule) for it in check_folder(out)}


def route(out, place):
    """The first maze's solution, as points on its page."""
    entry = manifest(out)["mazes"][0]
    record, (x, y, scale) = json.loads((out / entry["json"]).read_text()), entry[place]
    centres = [complex(*record["cells"][cell]) * scale for cell in record["solution"]]
    return [complex(x + it.real, HEIGHT - y - it.imag) for it in centres]


def across(a, b, colour, weight, reach=0.5):
    """A line over the border between two neighbouring centres."""
    one, other = ((a + b) / 2 + (b - a) * way * reach for way in (1j, -1j))
    return f"{colour} G {weight} w {one.real} {one.imag} m {other.real} {other.imag} l S"


def test_a_wall_painted_across_the_route(out, cli):
    paint(out / "book.pdf", 3, across(*route(out, "at")[3:5], 0, 1))
    code, said, _ = cli("check", out)
    assert code == 1
    assert said.startswith("book.pdf, page 3: puzzle: maze 1: there is ink in a passage")


def test_a_wall_painted_out(out):
    first = route(out, "at")[0]
    step = abs(route(out, "at")[1] - first)
    paint(out / "book.pdf", 3, across(first, first - step, 1, 10, reach=0.2))
    (finding,) = check_folder(out)
    assert (finding.page, finding.maze) == (3, 1)
    assert finding.detail == "a wall is missing, clipped or out of place"


def test_a_start_mark_painted_out(out):
    first = route(out, "at")[0]
    step = abs(route(out, "at")[1] - first)
    paint(out / "book.pdf", 3, f"1 g {first.real - step} {first.imag + 0.7 * step} 150 {step} re f")
    (finding,) = check_folder(out)
    assert "mark is missing" in finding.detail


def test_a_broken_answer(out):
    paint(out / "book.pdf", 21, across(*route(out, "answer_at")[3:5], 1, 3, reach=0.3))
    (finding,) = check_folder(out)
    assert (finding.page, finding.rule) == (21, "answer") and "unbroken" in finding.detail


def test_two_puzzles_swapped(out):
    with editing(out / "book.pdf") as pdf:
        one, other = pdf.pages[2], pdf.pages[4]
        one.Contents, other.Contents = other.Contents, one.Contents
    rules = "puzzle", "maze number", "page number"
    assert found(out) == {("book.pdf", page, rule) for page in (3, 5) for rule in rules}


def test_two_answer_pages_swapped(out):
    with editing(out / "book.pdf") as pdf:
        one, other = pdf.pages[20], pdf.pages[22]
        one.Contents, other.Contents = other.Contents, one.Contents
    assert {("book.pdf", 21, "answer"), ("book.pdf", 21, "page reference")} < found(out)


@pytest.mark.parametrize(
    ("rule", "operators"),
    [
        ("margins", "BT FONT 9 Tf 200 8 Td <0029> Tj ET 200 8 4 6 re f"),
        ("margins", "22 300 4 6 re f"),  # near the fold
        ("line weight", "0.5 w 100 30 m 200 30 l S"),
        ("line weight", "0.1 0 0 0.1 0 0 cm 5 w 1000 300 m 2000 300 l S"),
        ("line weight", "100 30 100 0.3 re f"),
        ("type size", "BT FONT 6.5 Tf 200 30 Td <0029> Tj ET"),
        ("colour", "0 0 0 rg 100 30 5 5 re f"),
        ("colour", "/DeviceCMYK cs 0.5 0 0 1 scn 100 30 5 5 re f"),
        ("colour", "0.95 g 100 30 5 5 re f"),
        ("transparency", "/Pale gs 100 30 5 5 re f"),
    ],
)
def test_painting_that_breaks_a_rule(out, rule, operators):
    paint(out / "book.pdf", 1, operators)
    assert found(out) == {("book.pdf", 1, rule)}


def add_bookmark(pdf):
    with pdf.open_outline() as outline:
        outline.root.append(pikepdf.OutlineItem("Start", 0))


def add_coarse_image(pdf):
    image = pdf.make_stream(
        b"\0", Subtype=Name.Image, Width=1, Height=1, BitsPerComponent=8, ColorSpace=Name.DeviceGray
    )
    pdf.pages[0].Resources.XObject = Dictionary(Dot=image)
    pdf.pages[0].contents_add(b" q 9 0 0 9 100 30 cm /Dot Do Q")


def add_bare_font(pdf):
    font = Dictionary(Type=Name.Font, Subtype=Name.Type1, BaseFont=Name.Helvetica)
    pdf.pages[0].Resources.Font.Plain = pdf.make_indirect(font)


def make_font_variable(pdf):
    for font in pdf.pages[0].Resources.Font.values():
        file = font.DescendantFonts[0].FontDescriptor.FontFile2
        file.write(file.read_bytes().replace(b"post", b"fvar", 1))


def link():
    return Array([Dictionary(Subtype=Name.Link, Rect=[50, 50, 60, 60], Border=[0, 0, 0])])


@pytest.mark.parametrize(
    ("page", "rule", "edit"),
    [
        (1, "page size", lambda pdf: setattr(pdf.pages[0], "MediaBox", [0, 0, 433, 648])),
        (None, "page count", lambda pdf: pdf.pages.remove(p=24)),
        (1, "fonts", add_bare_font),
        (1, "fonts", make_font_variable),
        (1, "links", lambda pdf: setattr(pdf.pages[0], "Annots", link())),
        (1, "resolution", add_coarse_image),
        (None, "bookmarks", add_bookmark),
        (None, "metadata", lambda pdf: setattr(pdf.docinfo, "Title", "Mazes")),
        (None, "attachments", lambda pdf: pdf.attachments.update({"notes.txt": b"notes"})),
    ],
)
def test_an_object_that_breaks_a_rule(out, page, rule, edit):
    with editing(out / "book.pdf") as pdf:
        edit(pdf)
    assert {it for it in found(out) if it[0] == "book.pdf"} == {("book.pdf", page, rule)}


def test_a_run_of_blank_pages(out):
    with editing(out / "book.pdf") as pdf:
        pdf.pages[2].Contents = pdf.make_stream(b"")
    assert ("book.pdf", 2, "blank pages") in found(out)


@pytest.mark.parametrize("password", ["", "secret"])
def test_encryption(out, password):
    with editing(out / "book.pdf", encryption=pikepdf.Encryption(owner="me", user=password)):
        pass
    assert found(out) == {("book.pdf", None, "encryption")}


@pytest.mark.parametrize(
    ("rule", "operators"),
    [
        ("barcode area", "1 g 350 60 20 20 re f"),
        ("safe zone", "BT /Plain 9 Tf 600 15 Td (M) Tj ET"),
        ("spine text", "BT /Plain 7 Tf 441.5 300 Td (l) Tj ET"),
    ],
)
def test_a_cover_that_breaks_a_rule(out, rule, operators):
    with editing(out / "cover.pdf") as pdf:
        add_bare_font(pdf)
    paint(out / "cover.pdf", 1, operators)
    assert found(out) == {("cover.pdf", 1, rule), ("cover.pdf", 1, "fonts")}


def test_a_cover_for_another_page_count(out):
    with editing(out / "book.pdf") as pdf:
        pdf.add_blank_page(page_size=(432, HEIGHT))
        pdf.add_blank_page(page_size=(432, HEIGHT))
    assert ("cover.pdf", 1, "page size") in found(out)


def test_a_missing_or_damaged_file(out):
    (out / "cover.pdf").unlink()
    (out / "book.pdf").write_bytes(b"no PDF")
    assert found(out) == {("book.pdf", None, "file"), ("cover.pdf", None, "file")}


@pytest.mark.parametrize("damage", ["{", "[]", '{"format": 1}', '{"format": 2}'])
def test_a_damaged_manifest_is_one_error(out, damage):
    (out / "manifest.json").write_text(damage)
    with pytest.raises(PuzzlebookError, match=r"manifest\.json"):
        check_folder(out)


@pytest.mark.parametrize(
    ("rule", "name", "source"),
    [
        ("page reference", "puzzles.html", "{% block reference %}Answer on page 9{% endblock %}"),
        ("puzzle", "puzzles.html", "{% block maze %}{% endblock %}"),
        (
            "puzzle",
            "puzzles.html",
            "{% block maze %}{{ super() }}<h1 style='margin: 200pt'>Hi</h1>{% endblock %}",
        ),
        ("margins", "book.css", "{% block theme %}.puzzles .folio { bottom: -30pt }{% endblock %}"),
    ],
)
def test_a_custom_template_that_spoils_a_home_book(tmp_path, rule, name, source):
    write_files(tmp_path / "templates", {name: f'{{% extends "{name}" %}}{source}'})
    out = build(tmp_path, "count = 1\nseed = 1", only="pdf").book.out
    assert found(out) == {("book.pdf", 2, rule)}


@pytest.mark.parametrize("grid", GRIDS)
def test_sound_mazes_of_every_kind_pass(tmp_path, grid):
    chapters = ['ends = "random"', "braid = 1", 'shape = "ghost"\nsize = 24', 'ends = "centre"']
    toml = "".join(f"[[chapter]]\n{line}\n" for line in chapters)
    out = build(tmp_path, "seed = 1\nsize = 9\n" + toml, count=1, grid=grid, only="pdf").book.out
    assert check_folder(out) == []


def test_a_finding_on_many_pages_is_told_once(out, cli):
    for page in 1, 3, 4, 5:
        paint(out / "book.pdf", page, "0.5 w 100 30 m 200 30 l S")
    assert cli("check", out).out.startswith(
        "book.pdf, pages 1, 3-5: line weight: a line is 0.50 pt"
    )
