from collections import Counter
from statistics import mean

import pytest

from puzzlebook.mazes.algorithms import ALGORITHMS
from puzzlebook.mazes.chance import Chance
from puzzlebook.mazes.geometry import Size
from puzzlebook.mazes.grid import lay_grid
from tests.mazes.helpers import count_dead_ends, maze_of, steps_from

# Percent of the cells at 100x100, from independent implementations and Walter Pullen's table.
DEAD_ENDS = {
    "kruskal": 30.6,
    "prim": 30.5,
    "prim-walk": 16.9,
    "prim-frontier": 35.6,
    "backtracker": 10.0,
    "wilson": 29.3,
    "aldous-broder": 29.3,
    "binary-tree": 25,
    "sidewinder": 27,
    "eller": 28,
}


@pytest.mark.slow
@pytest.mark.parametrize(("algorithm", "percent"), DEAD_ENDS.items())
def test_an_algorithm_leaves_its_known_share_of_dead_ends(algorithm, percent):
    found = mean(count_dead_ends(maze_of("square", 100, algorithm, seed=n)) for n in range(2))
    assert found / 100 == pytest.approx(percent, abs=1 if isinstance(percent, int) else 0.6)


def trees(algorithm, side, count):
    grid, carve = lay_grid("square", Size(side, side)), ALGORITHMS[algorithm].carve
    return Counter(frozenset(map(frozenset, carve(grid, Chance(n)))) for n in range(count))


def chi_squared(counts):
    expected = counts.total() / len(counts)
    return sum((count - expected) ** 2 / expected for count in counts.values())


@pytest.mark.parametrize("algorithm", ["wilson", "aldous-broder"])
def test_the_random_walks_draw_all_192_mazes_of_3x3_evenly(algorithm):
    counts = trees(algorithm, 3, 192 * 40)
    assert len(counts) == 192
    assert chi_squared(counts) < 257  # which an even draw passes 999 times in 1,000


def test_the_same_measure_shows_a_biased_algorithm_to_be_uneven():
    assert chi_squared(trees("prim-frontier", 3, 192 * 40)) > 257


def test_kruskal_early_seals_off_a_tenth_and_keeps_the_solution_of_kruskal():
    sealed = []
    for seed in range(300):
        early, whole = (maze_of("square", 10, it, seed=seed) for it in ("kruskal-early", "kruskal"))
        assert early.solution == whole.solution
        assert set(early.passages()) <= set(whole.passages())
        sealed.append(100 - len(steps_from(early.links, 0)))
    assert mean(sealed) == pytest.approx(10.6, abs=1.5)


def test_no_two_algorithms_make_the_same_maze_from_one_seed():
    assert len({maze_of(algorithm=it).fingerprint for it in ALGORITHMS}) == len(ALGORITHMS) == 14
