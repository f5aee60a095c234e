import pytest

from puzzlebook import PuzzlebookError
from puzzlebook.draw.scene import Lettering, Role
from puzzlebook.mazes.tilings import GRIDS
from tests.builds import build
from tests.mazes.helpers import draw, maze_of
from tests.puzzles.moving import edited, links_of, ways_from
from tests.puzzles.printed import made, record_of


def keyed(count, grid="square", size=10, **more):
    return maze_of(grid, size, kind="keys", detail=count, **more)


def fetch_keys(record):
    """The walk and the order, if at each turn one new key is in reach and the goal is not."""
    links, doors = links_of(record), dict(record["doors"])
    walk, order = [record["start"]], []
    while doors:
        ways = ways_from(links, walk[-1], list(doors.values()))
        assert record["goal"] not in ways
        (name,) = (name for name in doors if record["keys"][name] in ways)
        walk += ways[record["keys"][name]][1:]
        order.append(name)
        del doors[name]
    return walk + ways_from(links, walk[-1])[record["goal"]][1:], order


@pytest.mark.slow
@pytest.mark.parametrize("count", range(1, 6))
def test_every_key_is_needed_in_one_order_and_the_answer_fetches_them(count):
    for seed, grid in enumerate([*GRIDS] * 3):
        record = record_of(keyed(count, grid, seed=seed, target=600 * (seed % 3 == 0)))
        walk, order = fetch_keys(record)
        assert (walk, len(order)) == (record["solution"], count)
        assert len(set(walk)) < len(walk)


def test_the_symbols_do_not_tell_the_order():
    assert len({tuple(fetch_keys(record_of(keyed(3, seed=it)))[1]) for it in range(30)}) == 6


def test_the_answer_numbers_the_keys_in_the_order_fetched():
    maze = keyed(4, seed=3)
    record = record_of(maze)
    badges = [it for it in draw(maze).of_role(Role.ANSWER) if isinstance(it, Lettering)]
    assert [it.text for it in badges] == list("1234")
    for badge, name in zip(badges, fetch_keys(record)[1]):
        assert abs(badge.centre - maze.grid.centres[record["keys"][name]]) == 1


def test_the_player_is_told_which_key_a_door_needs():
    maze = keyed(1)
    ((name, lock),) = maze.locks.items()
    game = maze.game()
    ((state, refused),) = game.refusals.items()
    assert {game.cells[state], *refused} == set(lock.door)
    assert [it.label for it in refused.values()] == [f"locked_{name}"]
    assert game.pickups[lock.key].opens == lock.door


def test_a_moved_key_makes_another_puzzle():
    maze = keyed(1)
    (name,) = maze.locks
    moved = edited(maze, keys={name: maze.solution[1]})
    assert moved.fingerprint != maze.fingerprint and moved.id != maze.id
    assert len(moved.solution) < len(maze.solution) and moved.score < maze.score


@pytest.mark.parametrize(
    ("keys", "doors", "message"),
    [
        (None, None, "same names"),
        ({"gold": 5}, {"gold": [0, 1]}, "from circle"),
        ({"heart": 5}, {"heart": [0, 99]}, "one of the"),
        ({"heart": 5}, {"heart": 7}, "pairs"),
    ],
)
def test_a_file_with_unsound_locks_is_refused(keys, doors, message):
    with pytest.raises(PuzzlebookError, match=message):
        edited(keyed(1), keys=keys, doors=doors)


def test_a_key_behind_its_own_door_is_refused():
    maze = keyed(1)
    with pytest.raises(PuzzlebookError, match="no route"):
        edited(maze, keys=dict.fromkeys(maze.locks, maze.solution[-2]))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"keys": 6}, "from 1 to 5"),
        ({"keys": 5, "size": 6}, "fewer keys"),
        ({"keys": 1, "size": "1x40"}, "fewer keys"),
        ({"keys": 2, "size": 101}, "smaller size"),
        ({"keys": 2, "braid": 0.5}, "round a door"),
    ],
)
def test_keys_that_cannot_work_are_refused(options, message):
    with pytest.raises(PuzzlebookError, match=message):
        made(count=1, **options)


@pytest.mark.slow
@pytest.mark.parametrize(("size", "is_warned"), [(25, False), (36, True)])
def test_keys_too_small_to_tell_apart_are_warned_of(tmp_path, size, is_warned):
    warnings = build(tmp_path, keys=1, size=size, count=1, paper="a5", only="html").warnings
    assert any("too small to read what" in it for it in warnings) == is_warned
