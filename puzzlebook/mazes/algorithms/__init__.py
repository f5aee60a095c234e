"""The algorithms. Each turns a grid and a random source into the passages of a spanning tree."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from puzzlebook.mazes.algorithms import general, rectangular
from puzzlebook.mazes.chance import Chance
from puzzlebook.mazes.grid import Grid, Passage


@dataclass(frozen=True)
class Algorithm:
    code: str  # its letter in an ID
    carve: Callable[[Grid, Chance], Iterator[Passage]]
    description: str
    needs_rectangle: bool = False
    stops_early: bool = False  # keep only the passages carved until the ends are joined


ALGORITHMS = {
    "kruskal": Algorithm("K", general.kruskal, "Even and bushy, with many short dead ends."),
    "kruskal-early": Algorithm(
        "Y",
        general.kruskal,
        "Kruskal, stopped once the ends join. The only one that may leave cells unreachable.",
        stops_early=True,
    ),
    "prim": Algorithm("P", general.prim, "Even and bushy, like kruskal, with no grain."),
    "prim-walk": Algorithm("M", general.prim_walk, "Winding runs that branch now and then."),
    "prim-frontier": Algorithm(
        "F", general.prim_frontier, "Spokes from one point, stubby dead ends, a direct answer."
    ),
    "backtracker": Algorithm("B", general.backtracker, "Long twisting corridors, few choices."),
    "hunt-and-kill": Algorithm("H", general.hunt_and_kill, "Long corridors and deep false trails."),
    "growing-tree": Algorithm("G", general.growing_tree, "Short winding runs that fan outward."),
    "wilson": Algorithm(
        "W", general.wilson, "Unbiased: all mazes are equally likely. A random walk, slow if huge."
    ),
    "aldous-broder": Algorithm(
        "A", general.aldous_broder, "Unbiased like wilson, by a slower random walk."
    ),
    "binary-tree": Algorithm(
        "T",
        rectangular.binary_tree,
        "A diagonal grain and two open edges: very easy.",
        needs_rectangle=True,
    ),
    "sidewinder": Algorithm(
        "S",
        rectangular.sidewinder,
        "An open top row with runs hanging from it: easy.",
        needs_rectangle=True,
    ),
    "eller": Algorithm(
        "E", rectangular.eller, "Even, with a long corridor at the bottom.", needs_rectangle=True
    ),
    "division": Algorithm(
        "D", rectangular.division, "Long straight walls: rooms within rooms.", needs_rectangle=True
    ),
}
