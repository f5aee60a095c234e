"""`puzzlebook maker`, in a browser."""

import re
import subprocess
import sys
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.builds import ROOT
from tests.web.maker.visitor import Visitor, built_ids, draw_disc, pages_of
from tests.web.player import PHONE
from tests.web.test_accessibility import violations

SHEETS = "#make=worksheets&age=7&count=3&seed=1"


@pytest.fixture(scope="module")
def address():
    command = [sys.executable, "-m", "puzzlebook", "maker", "--no-open"]
    with subprocess.Popen(command, cwd=ROOT, stderr=subprocess.PIPE, text=True) as process:
        try:
            yield re.search(r"http://\S+", process.stderr.readline())[0]
        finally:
            process.terminate()
        assert process.stderr.read() == "Stopped.\n"


@pytest.fixture
def visit(new_page, address):
    def arrive(settings=SHEETS, **device):
        visitor = Visitor(new_page(reduced_motion="reduce", **device), address + settings)
        assert visitor.wait() == "ready"
        return visitor

    return arrive


def test_it_answers_only_its_own_page(address):
    host = urlsplit(address).netloc

    def status(method, path, body=None, **headers):
        connection = HTTPConnection(host)
        connection.request(method, path, body, {k.replace("_", "-"): v for k, v in headers.items()})
        return connection.getresponse().status

    own = f"http://{host}"
    assert status("GET", "/") == 200
    assert status("GET", "/", Host="example.org") == 403
    assert status("GET", "/../server.py") == 404
    assert status("POST", "/answer") == status("POST", "/answer", Origin="null") == 403
    assert status("POST", "/answer", "[]", Origin=own) == 400
    assert status("POST", "/answer", Origin=own, Content_Length=str(10**9)) == 413


def test_sheets_are_the_command_s_and_are_printed_and_saved_apart(visit, tmp_path):
    visitor = visit()
    made = built_ids(tmp_path, age=7, count=3, seed=1)
    assert visitor.ids() == made
    saved = visitor.download("pdf", "worksheets")["worksheets.pdf"]
    for pages in pages_of(saved), pages_of(visitor.print("#print")):
        assert [it in text for it, (text, _) in zip(made, pages, strict=True)] == [True] * 3
        assert "Swap" not in pages[0][0]
    ((answers, _),) = pages_of(visitor.print("#print-answers"))
    assert "Answers" in answers and made[2] in answers
    assert sorted(visitor.download("svg"))[:2] == ["001-solution.svg", "001.svg"]


def test_a_swap_changes_one_maze_and_the_address_brings_it_back(visit):
    visitor = visit()
    before = visitor.ids()
    visitor.preview.get_by_label("Swap 2").press("Enter")
    visitor.wait()
    after = visitor.ids()
    assert [old == new for old, new in zip(before, after)] == [True, False, True]
    visitor.page.reload()
    assert visitor.wait() == "ready" and visitor.ids() == after
    visitor.page.click("#new")
    assert visitor.wait() == "ready" and not set(visitor.ids()) & set(after)


def test_a_mistake_stands_at_its_field_and_the_preview_stays(visit):
    visitor = visit()
    before = visitor.ids()
    assert visitor.fill(count="0") == "error"
    expect(visitor.page.locator("#count")).to_have_accessible_description(re.compile("from 1 to"))
    assert visitor.ids() == before
    assert visitor.fill(count="2") == "ready"
    expect(visitor.page.locator("#count-mistake")).to_be_empty()


def test_long_work_is_cancelled_or_overtaken(visit):
    visitor = visit()
    before = visitor.ids()
    visitor.page.fill("#count", "9000")
    visitor.page.click("#cancel")
    assert visitor.wait() == "ready" and visitor.ids() == before
    with visitor.page.expect_request("**/answer"):
        visitor.page.fill("#count", "8000")
    assert visitor.fill(count="2") == "ready" and len(visitor.ids()) == 2


def test_a_paperback_has_its_cover_and_one_s_own_picture(visit, tmp_path):
    visitor = visit("#make=book&count=22&size=5&seed=1&printer=kdp&paper=6x9in")
    assert visitor.upload("start", draw_disc(tmp_path / "me.png")) == "ready"
    assert visitor.preview.locator("image").count()
    ((_, (width, height)),) = pages_of(visitor.download("pdf", "cover")["cover.pdf"])
    assert width > 12 * 72 and height == 9.25 * 72


@pytest.mark.parametrize(
    ("language", "device"), [("en", {}), ("de", PHONE | {"color_scheme": "dark"})], ids=["en", "de"]
)
def test_axe_finds_no_violation_and_nothing_is_too_wide(visit, language, device):
    visitor = visit(f"#make=worksheets&count=1&size=4&seed=1&trail=odd&lang={language}", **device)
    page = visitor.page
    assert visitor.fill(age="x") == "error"
    # So tall that nothing has scrolled half under the bar of buttons
    page.set_viewport_size(page.viewport_size | {"height": 4000})
    assert violations(page) == []
    assert page.evaluate("document.documentElement.scrollWidth <= visualViewport.width + 1")
    page.click("[data-browse=start]")
    page.fill("#search", "turtle")
    page.locator("#found").get_by_text("turtle").first.click()
    expect(page.locator("#start")).to_have_value("turtle")
