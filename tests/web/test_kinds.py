"""Every kind of puzzle is played in the same ways. A new kind needs a row in `EXAMPLES`."""

import math
from functools import cache
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from puzzlebook.puzzles.kinds import KIND_BY_OPTION, KINDS
from tests.web.player import PHONE, Player, small_site

EXAMPLES = {
    "trail": {"trail": "multiples of 3"},
    "hex trail": {"trail": "1..12", "grid": "hex"},
    "message": {"message": "Hi <b>", "size": 7},
    "jump": {"jump": True},
    "story": {"story": "animals", "style": "roads", "grid": "square", "size": 6},
    "organic": {"grid": "organic", "size": 6},
}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    @cache
    def site(name):
        options = {"count": 1, "size": None, "grid": None} | EXAMPLES[name]
        return small_site(tmp_path_factory.mktemp("kind"), **options)

    return site


@pytest.fixture
def play(new_page, built):
    return lambda name, **options: Player(new_page(**options), built(name), built(name).mazes[0])


def test_every_kind_has_an_example():
    played = {KIND_BY_OPTION[it] for row in EXAMPLES.values() for it in row if it in KIND_BY_OPTION}
    assert set(KINDS) - {kind.kind for kind in played} == {"plain", "reveal"}  # played elsewhere


@pytest.mark.parametrize("name", EXAMPLES)
def test_a_kind_is_solved_by_keys_taps_and_drags_and_has_hints_undo_and_progress(play, name):
    player = play(name, **PHONE)
    page, way = player.page, player.solution

    def solve_by(move, steps):
        for here, there in steps:
            if player.cell == here:  # or a hop has been taken by itself
                move(here, there)
        assert player.is_solved
        page.click("#restart")

    def tap(_, there):
        page.touchscreen.tap(*player.on_screen([there])[0])

    steps = list(pairwise(way))
    page.keyboard.press("h")
    assert player.ends_of(".hint")[1] in way[1:5]
    for step in steps[:2]:
        player.press_way(*step)
    expect(page.get_by_role("status")).to_contain_text("Step 2.")
    page.keyboard.press("Backspace")
    page.reload()
    assert player.cell == way[1]
    solve_by(player.press_way, steps[1:])
    solve_by(tap, steps)
    for stretch in player.stretches():
        player.drag(stretch)
    assert player.is_solved


def test_a_step_that_breaks_the_rule_is_refused_with_the_reason(play):
    player = play("trail")
    start, labels = player.solution[0], player.maze["labels"]
    wrong = next(int(it) for it in player.course["refusals"][str(start)])
    for attempt in (
        lambda: player.walk([start, wrong]),
        lambda: player.drag([start, wrong]),
        lambda: player.page.mouse.click(*player.on_screen([wrong])[0]),
    ):
        attempt()
        assert player.cell == start
        for place in "#notice", "#status":
            expect(player.page.locator(place)).to_contain_text(f"{labels[wrong]} is not")
        player.page.click("#undo")
        expect(player.page.locator("#notice")).to_be_hidden()


def test_the_letters_on_the_line_fill_the_boxes(play):
    player = play("message")
    letters = player.page.locator(".taken text")
    player.walk(player.solution)
    assert "".join(letters.all_text_contents()).lower() == "hi<b>"
    player.page.click("#restart")
    expect(letters).to_have_count(0)


def test_arrows_and_short_swipes_jump(play):
    player = play("jump")
    way = player.solution
    player.walk(way[:2])
    assert player.cell == way[1]
    (x, y), (across, down) = player.on_screen(way[1:2])[0], player.heading(*way[1:3])
    reach = 0.7 * player.page.locator(".head").bounding_box()["width"] / 0.84
    player.drag_points([(x, y), (x + reach * across, y + reach * down)])
    assert player.cell == way[2]


def test_the_hero_walks_the_line_on_white_and_is_printed_at_home(play):
    player = play("story", color_scheme="dark", reduced_motion="reduce")
    page = player.page

    def hero():
        box = page.locator(".walker").bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    home = hero()
    player.drag_points([home, *player.on_screen(player.solution[:4])])
    assert player.cell == player.solution[3]
    assert math.dist(hero(), *player.on_screen([player.cell])) < 3
    expect(page.locator("#board")).to_have_css("background-color", "rgb(255, 255, 255)")
    page.emulate_media(media="print")
    expect(page.locator(".walker")).to_have_css("transform", "none")
    page.emulate_media(media="screen")
    page.click("#restart")
    assert hero() == pytest.approx(home, abs=1)
