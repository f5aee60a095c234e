import gc
import weakref
from itertools import product

import pytest

from puzzlebook.mazes.chance import Chance
from puzzlebook.mazes.geometry import Size
from puzzlebook.mazes.graph import DisjointSets, link
from puzzlebook.mazes.grid import lay_grid, match_sides, per_grid


@pytest.mark.parametrize(("columns", "rows"), list(product((1, 2, 3, 8), repeat=2)))
def test_a_whole_square_grid_has_the_sides_that_matching_finds(columns, rows):
    grid = lay_grid("square", Size(columns, rows))
    assert (grid.borders, grid.rim) == match_sides(grid.tiling, grid.places)


@pytest.mark.parametrize("side", [5, 100])
def test_links_are_sorted_whatever_the_size_and_the_order_of_the_passages(side):
    grid = lay_grid("square", Size(side, side))
    passages = [(a, b) if a % 3 else (b, a) for a, b, _, _ in grid.inner_borders()]
    Chance(1).shuffle(passages)
    assert link(len(grid), passages) == [sorted(around) for around in grid.neighbours]


def test_joining_gives_the_pairs_that_close_no_loop():
    sets = DisjointSets(5)
    pairs = [(0, 1), (3, 2), (1, 0), (1, 2), (0, 3), (4, 4)]
    assert list(sets.joining(pairs)) == [(0, 1), (3, 2), (1, 2)]
    assert sets.find(0) == sets.find(3) != sets.find(4)
    assert [sets.join(4, 0), sets.join(2, 4)] == [True, False]


def test_a_result_is_kept_for_each_grid_and_does_not_keep_it_alive():
    fresh = per_grid(lambda _grid, _number: object())
    one, other = (lay_grid("square", Size(2, 2)) for _ in range(2))
    assert len({fresh(one, 1), fresh(one, 1), fresh(one, 2), fresh(other, 1)}) == 3
    watched = weakref.ref(one)
    del one
    gc.collect()
    assert watched() is None
