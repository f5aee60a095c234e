"""Nothing that a player does by accident loses the line, and the rules of a best time are told."""

import json
import math

import pytest
from playwright.sync_api import expect

from tests.web.player import Player, small_site

TOUCH = {"viewport": {"width": 390, "height": 720}, "has_touch": True, "is_mobile": True}


@pytest.fixture(scope="module")
def large(tmp_path_factory):
    return small_site(tmp_path_factory.mktemp("large"), count=1, size=60, grid="square")


@pytest.fixture
def far_in(new_page, large):
    """On a phone, with the progress that the first release stored."""
    player = Player(new_page(**TOUCH), large, large.mazes[0])
    kept = {"trail": player.solution[:101], "seconds": 75, "hasPeeked": False}
    player.page.evaluate(
        "([id, kept]) => localStorage.setItem(`puzzlebook:${id}`, kept)",
        [player.entry["id"], json.dumps(kept)],
    )
    player.page.reload()
    assert player.cell == player.solution[100]
    return player


def zoom_in(player, times):
    for _ in range(times):
        player.page.click("#zoom-in")


def on_old_line(player):
    """A point in sight that is well behind the end of the line."""
    *points, end = player.on_screen(player.solution[:101])
    return next(it for it in points[::-1] if math.dist(it, end) > 70 and player.is_on_board(it))


def test_zooming_keeps_the_end_of_the_line_in_sight(new_page, large):
    player = Player(new_page(**TOUCH), large, large.mazes[0])
    for _ in range(4):
        zoom_in(player, 1)
        assert player.is_on_board(*player.on_screen([player.cell]))


def test_the_view_follows_a_drag_before_the_finger_lifts(far_in):
    zoom_in(far_in, 6)
    before, mouse, clock = far_in.view, far_in.page.mouse, far_in.page.clock
    # The view slides under the finger as time passes, so the test decides how much does.
    clock.install(time=0)
    clock.pause_at(3600)
    mouse.move(*far_in.on_screen([far_in.cell])[0])
    mouse.down()
    for cell in far_in.solution[101:135]:
        mouse.move(*far_in.on_screen([cell])[0])
        clock.run_for(32)
        assert far_in.is_on_board(*far_in.on_screen([far_in.cell]))
    assert far_in.view != before
    assert far_in.cell in far_in.solution[133:]


def test_a_pan_a_pinch_or_a_double_tap_on_the_old_line_leaves_it_whole(far_in):
    end = far_in.cell
    zoom_in(far_in, 3)
    (x, y), before = on_old_line(far_in), far_in.view
    far_in.touch([(x, y), (x + 10, y + 10), (x + 30, y + 30)])
    assert (far_in.cell, far_in.view != before) == (end, True)
    (x, y), before = on_old_line(far_in), far_in.view
    far_in.touch([(x, y), (x - 8, y), (x - 15, y)], [(x + 60, y), (x + 68, y), (x + 75, y)])
    assert (far_in.cell, far_in.view[2] < before[2]) == (end, True)
    far_in.page.mouse.dblclick(*on_old_line(far_in))
    assert far_in.cell == end


def test_a_line_that_is_picked_up_just_behind_its_end_is_not_cut(far_in):
    *points, end = far_in.on_screen(far_in.solution[:101])
    x, y = next(it for it in points[::-1] if math.dist(it, end) >= 15)
    far_in.drag_points([(x, y), (x + 7, y), (x, y)])
    assert far_in.cell not in far_in.solution[:100]


def test_undo_brings_back_the_line_and_the_time_after_restart(far_in):
    page = far_in.page
    page.click("#restart")
    expect(page.locator("#time")).to_have_text("0:00")
    expect(page.locator("#notice")).to_have_text("Undo brings your line back.")
    page.click("#undo")
    page.reload()
    assert far_in.cell == far_in.solution[100]
    expect(page.locator("#time")).to_have_text("1:15")


def test_an_older_tab_takes_up_newer_progress_and_does_not_overwrite_it(play, site):
    older = play()
    older.walk(older.solution[:3])
    newer = Player(older.page.context.new_page(), site, older.entry)
    newer.walk(newer.solution[2:7])
    expect(older.page.locator("body")).to_have_attribute("data-cell", str(newer.solution[6]))
    older.page.goto(site.url())
    newer.page.reload()
    assert newer.cell == newer.solution[6]


def test_taps_on_the_star_do_not_choose_at_the_forks(new_page, tmp_path):
    site = small_site(tmp_path, mazes="1TK8-9Q7Z7CQQ", count=None, size=None, grid=None)
    player = Player(new_page(), site, site.mazes[0])
    for _ in range(5):
        player.page.mouse.click(*player.on_screen(player.solution[-1:])[0])
    assert player.cell == player.solution[0]
    expect(player.page.locator("#notice")).to_have_text("Tap nearer the end of your line.")


@pytest.mark.parametrize("control", ["#hint", "#show-solution"])
def test_help_costs_the_best_time_until_a_restart_and_the_page_says_so(play, control):
    player = play()
    page = player.page
    page.click(control)
    player.walk(player.solution)
    expect(page.locator("#best")).to_have_text("–")
    expect(page.locator("#finish")).to_contain_text("no best time")
    page.click("#restart")
    expect(page.locator(".solution")).to_be_hidden()
    player.walk(player.solution)
    expect(page.locator("#best")).to_contain_text("0:")
    expect(page.locator("#finish")).not_to_contain_text("no best time")
