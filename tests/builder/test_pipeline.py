import json
import re
from xml.etree import ElementTree

import pikepdf
import pytest
from PIL import Image, ImageChops, ImageDraw

import puzzlebook
from puzzlebook.builder.pipeline import check_folder
from tests.builds import build, manifest, page_image, page_texts, snapshot


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    """Long enough to be typeset in two runs."""
    options = {"count": 70, "size": 6, "title": "Lost", "author": "A. Writer"}
    return build(tmp_path_factory.mktemp("long"), **options).book.out


def test_the_manifest_lists_every_file_and_no_absolute_path(out):
    assert manifest(out)["files"] == sorted(snapshot(out))
    assert {"book.pdf", "book.html", "index.html", ".nojekyll"} < set(manifest(out)["files"])
    assert str(out.parent) not in (out / "manifest.json").read_text()


def test_each_entry_names_its_own_files(out):
    for number, entry in enumerate(manifest(out)["mazes"], 1):
        assert entry["number"] == number
        assert (entry["svg"], entry["html"]) == (
            f"mazes/{number:03}.svg",
            f"play/{entry['id']}.html",
        )
        record = json.loads((out / entry["json"]).read_text())
        assert (record["id"], record["score"]) == (entry["id"], entry["score"])
        walls = re.search(r' d="([^"]+)"', puzzlebook.load(entry["id"]).svg())[1]
        assert walls in (out / entry["svg"]).read_text()
        assert walls in (out / entry["solution_svg"]).read_text()


def test_puzzles_and_answers_point_to_each_other(out):
    texts = page_texts(out / "book.pdf")
    assert "Lost" in texts[0] and "A. Writer" in texts[0]
    for entry in manifest(out)["mazes"]:
        text = texts[entry["page"] - 1]
        assert f"Maze {entry['number']} " in text and entry["id"] in text
        assert f"Answer on page {entry['answer_page']}" in text
        assert text.endswith(f" {entry['page']}")
        assert f"{entry['number']} page {entry['page']}" in texts[entry["answer_page"] - 1]


def test_links_and_bookmarks_lead_to_the_right_pages(out):
    with pikepdf.open(out / "book.pdf") as pdf, pdf.open_outline() as outline:
        numbers = {page.obj.objgen: number for number, page in enumerate(pdf.pages, 1)}
        bookmarks = {it.title: numbers[it.destination[0].objgen] for it in outline.root}

        def linked(page):
            return {numbers[link.Dest[0].objgen] for link in pdf.pages[page - 1].Annots}

        for entry in manifest(out)["mazes"]:
            assert linked(entry["page"]) == {entry["answer_page"]}
            assert entry["page"] in linked(entry["answer_page"])
            assert bookmarks[f"Maze {entry['number']}"] == entry["page"]
        assert bookmarks["Answers"] == 72
        assert (pdf.docinfo.Title, pdf.docinfo.Author) == ("Lost", "A. Writer")


def test_the_pdf_is_all_vector_and_holds_every_maze_whole(out):
    with pikepdf.open(out / "book.pdf") as pdf:
        assert not any(page.get_images() for page in pdf.pages)
    assert check_folder(out) == []


def test_the_pdf_draws_the_walls_of_the_svg(out):
    entry, zoom = manifest(out)["mazes"][-1], 2
    x, y, scale = entry["at"]
    svg = ElementTree.parse(out / entry["svg"]).getroot()
    printed = page_image(out / "book.pdf", entry["page"], zoom).convert("L")
    printed = printed.point(lambda level: 255 * (level < 128))

    def drawn(width):
        image = Image.new("L", printed.size)
        for stroke in svg.find("*[@class='walls']").get("d").split("M")[1:]:
            line = [complex(*map(float, point.split())) for point in stroke.split("L")]
            points = [((x + it.real * scale) * zoom, (y + it.imag * scale) * zoom) for it in line]
            ImageDraw.Draw(image).line(points, 255, width)
            for point in points:
                ImageDraw.Draw(image).circle(point, width // 2, 255)
        return image

    assert ImageChops.subtract(drawn(1), printed).getbbox() is None
    inside = drawn(1).getbbox()
    assert ImageChops.subtract(printed, drawn(13)).crop(inside).getbbox() is None


@pytest.mark.parametrize(("count", "size"), [(40, 6), (90, 32)], ids=["one worker", "two"])
def test_the_files_are_the_same_bytes_for_any_number_of_jobs(tmp_path, count, size):
    options = {"count": count, "size": size, "answers_per_page": 9}
    alone, pooled = (build(tmp_path / f"{jobs}", jobs=jobs, **options) for jobs in (1, 3))
    assert snapshot(alone.book.out) == snapshot(pooled.book.out)


@pytest.mark.parametrize(
    ("only", "present", "absent"),
    [
        ("pdf", ["page", "answer_page"], ["svg", "solution_svg", "json", "html"]),
        ("html", ["html"], ["svg", "json", "page", "answer_page"]),
        ("svg", ["svg", "solution_svg", "json"], ["html", "page", "answer_page"]),
    ],
)
def test_what_was_not_asked_for_is_null(tmp_path, only, present, absent):
    out = build(tmp_path, count=1, only=only).book.out
    (entry,) = manifest(out)["mazes"]
    assert all(entry[key] for key in present) and [entry[key] for key in absent] == [None] * len(
        absent
    )
    assert (out / "book.pdf").exists() == (only == "pdf")


@pytest.mark.parametrize(
    ("options", "warning"),
    [
        ({"bleed": True}, "bleed has no effect"),
        ({"shape": "cat", "size": 10}, "hard to recognise"),
        ({"skip": puzzlebook.generate(seed=9).id}, "does not make"),
        ({"command": "worksheets", "author": "Me"}, "only in the gallery"),
        ({"size": 37, "grid": "hex", "answers_per_page": 9, "paper": "7x9in"}, "too small to read"),
        ({"size": 90}, "too narrow for a pencil"),
        ({"reveal": "heart", "size": 24, "algorithm": "wilson"}, "algorithm has no effect"),
    ],
)
def test_a_build_warns(tmp_path, options, warning):
    (told,) = build(tmp_path, count=1, only="svg", **options).warnings
    assert warning in told
