from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzlebook import PuzzlebookError, minimum_spanning_tree
from tests.mazes.helpers import count_parts


def matrix(count, edges):
    weights = [[0] * count for _ in range(count)]
    for (a, b), weight in edges.items():
        weights[a][b] = weights[b][a] = weight
    return weights


def test_the_textbook_graph_gives_its_known_tree():
    edges = {(0, 1): 2, (0, 2): 4, (1, 2): 2, (1, 3): 4, (1, 4): 2}
    edges |= {(2, 4): 3, (3, 4): 3, (3, 5): 2, (4, 5): 2}
    assert minimum_spanning_tree(matrix(6, edges)) == [-1, 0, 1, 5, 1, 4]


def test_one_vertex_is_its_own_tree():
    assert minimum_spanning_tree([[0]]) == [-1]


def test_ties_go_to_the_lowest_vertex():
    square = {(0, 1): 1, (0, 2): 1, (1, 3): 1, (2, 3): 1}
    assert minimum_spanning_tree(matrix(4, square)) == [-1, 0, 0, 1]


@given(st.lists(st.integers(-5, 9).filter(bool), min_size=10, max_size=10))
def test_no_other_tree_is_lighter(numbers):
    edges = dict(zip(combinations(range(5), 2), numbers))
    weights = matrix(5, edges)

    def spans(some):
        return count_parts([[a + b - n for a, b in some if n in (a, b)] for n in range(5)]) == 1

    lightest = min(sum(map(edges.get, some)) for some in combinations(edges, 4) if spans(some))
    parents = minimum_spanning_tree(weights)
    assert sum(weights[vertex][parents[vertex]] for vertex in range(1, 5)) == lightest


@pytest.mark.parametrize(
    ("weights", "message"),
    [
        ([], "empty"),
        (7, "list of rows"),
        ([[0, 1], [1]], "not square: row 1"),
        ([[0, 1], [2, 0]], "not symmetric"),
        ([[0, "1"], ["1", 0]], "not a number"),
        ([[0, float("nan")], [float("nan"), 0]], "not a number"),
        (matrix(3, {(0, 1): 1}), "disconnected.*vertex 2"),
    ],
)
def test_a_matrix_that_is_no_connected_graph_is_refused(weights, message):
    with pytest.raises(PuzzlebookError, match=message):
        minimum_spanning_tree(weights)
