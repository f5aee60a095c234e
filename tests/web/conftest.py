import pytest

import puzzlebook
from tests.browser import chromium
from tests.web.player import GRIDS, Player, Site

_CHAPTERS = "".join(f'[[chapter]]\ntitle = "On {grid}"\ngrid = "{grid}"\n' for grid in GRIDS)
_BOOK = f"""
title = "Six Grids"
seed = 3
count = 2
size = 8
difficulty = "easy..hard"
how_to_play = true
base_url = "https://example.org/mazes/"
{_CHAPTERS}"""


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """Two mazes on each grid, a chapter for each."""
    home = tmp_path_factory.mktemp("site")
    (home / "book.toml").write_text(_BOOK, encoding="utf-8")
    return Site(puzzlebook.build(home / "book.toml", out=home / "my mazes").out)


# Not for the whole session: while Playwright runs, no other test in the process can start it.
@pytest.fixture(scope="module")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture
def new_page(browser):
    """Opens a page in a fresh profile. An uncaught error on it fails the test."""
    contexts, errors = [], []

    def open_page(**options):
        contexts.append(browser.new_context(**options))
        contexts[-1].on("weberror", lambda it: errors.append(it.error))
        return contexts[-1].new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert not errors


@pytest.fixture
def play(new_page, site):
    def sit_down(grid="square", **options):
        return Player(new_page(**options), site, site.entry(grid))

    return sit_down
