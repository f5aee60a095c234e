"""The check proves printed numbers, each from its own place, in the book and in the booklet."""

import pikepdf
import pytest

from puzzlebook.builder.pipeline import check_folder
from puzzlebook.check.claims import causes
from tests.builds import build, write_files

SMALL = {"count": 4, "size": 4, "per_page": 2, "only": "pdf", "paper": "a5"}


def checked(folder, name, block, source, **options):
    template = f'{{% extends "{name}" %}}{{% block {block} %}}{source}{{% endblock %}}'
    write_files(folder / "templates", {name: template})
    return check_folder(build(folder, "seed = 1", **SMALL | options).book.out)


@pytest.mark.parametrize(
    ("name", "block", "source", "cause"),
    [
        (
            "puzzles.html",
            "heading",
            "<h2>Maze {{ 1 if puzzle.number == 4 else puzzle.number }}</h2>",
            "page 3: maze number: a maze has another's number; page 3 says 1, not 4",
        ),
        (
            "puzzles.html",
            "heading",
            "<h2>Puzzle {{ puzzle.number + 1 }}</h2>",
            "pages 2-3: maze number: a maze has another's number; page 2 says 2, not 1",
        ),
        (
            "answers.html",
            "heading",
            "<h2>{{ [4, 2, 3, 1][puzzle.number - 1] }} <a>page {{ puzzle.page }}</a></h2>",
            "page 4: maze number: a maze has another's number; page 4 says 4, not 1",
        ),
        (
            "answers.html",
            "heading",
            "<h2>{{ puzzle.number }} <a>page {{ puzzle.page + 7 }}</a></h2>",
            "page 4: page reference: it points to the wrong page; page 4 says 9, not 2",
        ),
        (
            "page.html",
            "folio",
            '<p class="folio">{{ page.number + 1 }}</p>',
            "pages 2-4: page number: the page has another's number; page 2 says 3, not 2",
        ),
    ],
)
def test_a_wrong_number_is_one_finding(tmp_path, name, block, source, cause):
    assert causes(checked(tmp_path, name, block, source)) == [f"book.pdf, {cause}"]


@pytest.mark.parametrize("slip", [0, 1])
def test_the_contents_point_to_their_chapters(tmp_path, slip):
    entry = f"<span>Top 10</span><i>{{{{ entry.page + {slip} }}}}</i>"
    template = f'{{% extends "contents.html" %}}{{% block entry %}}{entry}{{% endblock %}}'
    write_files(tmp_path / "templates", {"contents.html": template})
    toml = "seed = 1\n[[chapter]]\n[[chapter]]"
    findings = check_folder(build(tmp_path, toml, **SMALL | {"count": 1}).book.out)
    cause = "book.pdf, page 2: page reference: it points to the wrong page; page 2 says 4, not 3"
    assert causes(findings) == [cause] * slip


def test_a_wrong_number_on_a_worksheet(tmp_path):
    source = "Sheet {{ 5 - puzzle.number }}"
    findings = checked(tmp_path, "worksheet.html", "reference", source, command="worksheets")
    assert {(it.file, it.rule) for it in findings} == {("worksheets.pdf", "maze number")}


@pytest.mark.parametrize(
    "source", ["<h2>{{ puzzle.size }} cells</h2>", "<h2>Maze {{ puzzle.number }} of 4</h2>"]
)
def test_a_heading_may_hold_other_numbers(tmp_path, source):
    assert checked(tmp_path, "puzzles.html", "heading", source) == []


@pytest.mark.parametrize(
    "options",
    [
        {"title": "A Maze on Every Page"},
        {"labels": {"page": "עמוד {page}", "maze": "{number}", "answer_on": "24/7: {page}"}},
        {"command": "worksheets", "title": "Sheet 9", "names": "class.txt"},
    ],
)
def test_users_words_are_not_taken_for_numbers(tmp_path, monkeypatch, options):
    monkeypatch.chdir(tmp_path)
    write_files(tmp_path, {"class.txt": "Ann Page\nPage 7\nBo\nCy Page\n"})
    assert check_folder(build(tmp_path, **SMALL | options).book.out) == []


@pytest.mark.parametrize("flip", ["short-edge", "long-edge"])
def test_a_booklet_is_proved_as_it_folds(tmp_path, flip):
    out = build(tmp_path, count=4, size=4, only="pdf", booklet=flip).book.out
    assert check_folder(out) == []
    with pikepdf.open(out / "booklet.pdf", allow_overwriting_input=True) as pdf:
        halves = pdf.pages[2].Resources.XObject
        halves.Page0, halves.Page1 = halves.Page1, halves.Page0
        pdf.save()
    found = {(it.file, it.page) for it in check_folder(out)}
    assert found == {("booklet.pdf", 3), ("booklet.pdf", 6)}


def test_one_fault_in_every_maze_is_one_finding(tmp_path):
    findings = checked(tmp_path, "puzzles.html", "maze", "")
    assert causes(findings) == ["book.pdf, pages 2-3: puzzle: mazes 1-4: it is not printed"]
