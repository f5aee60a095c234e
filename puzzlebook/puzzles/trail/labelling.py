"""Printing a label in every cell, so that the route is the one trail.

The route and the false trails form a tree. No other cell gets a label that joins a cell of the
tree, and so there is only one way from the start to the finish.
"""

from collections import Counter
from collections.abc import Sequence

from puzzlebook.mazes.chance import Chance
from puzzlebook.mazes.grid import Grid
from puzzlebook.puzzles.labelled import Labels
from puzzlebook.puzzles.trail.notation import GradedRule

_STRAY_SHARE = 0.5  # of the cells away from the tree, those whose label is right but out of reach


def label_cells(grid: Grid, route: Sequence[int], graded: GradedRule, chance: Chance) -> Labels:
    board = _Board(grid, graded, chance)
    for place, cell in enumerate(route):
        board.places[cell] = place
        board.write(cell, graded.rule.right(place, graded.grade))
    forks = list(route[:-1])
    chance.shuffle(forks)
    longest, wanted = 2 + graded.grade // 2, len(route) * (1 + graded.grade) // 10
    for number, fork in enumerate(forks):
        if len(board.places) >= len(route) + max(1, wanted):
            break
        # One in three counts backward, for those who start at the finish.
        board.branch(fork, -1 if number % 3 == 2 else 1, longest)
    board.fill(route)
    return board.labels


class _Board:
    def __init__(self, grid: Grid, graded: GradedRule, chance: Chance) -> None:
        self.labels: list[str | None] = [None] * len(grid)
        self.places: dict[int, int] = {}  # how far along a trail each cell of the tree is
        self._neighbours, self._chance = grid.neighbours, chance
        self._rule, self._grade = graded
        self._uses: Counter[str] = Counter()

    def write(self, cell: int, choices: Sequence[str]) -> None:
        """One of the least used, and unlike its neighbours if it can be."""
        beside = [self.labels[other] for other in self._neighbours[cell]]
        wear = [self._uses[label] + 100 * (label in beside) for label in choices]
        least = min(wear)
        label = self._chance.pick([label for label, it in zip(choices, wear) if it == least])
        self.labels[cell] = label
        self._uses[label] += 1

    def branch(self, cell: int, way: int, longest: int) -> None:
        """A false trail from this cell: the deepest of a few tries."""
        walks = [self._walk(cell, way, longest) for _ in range(4)]
        for other, place in max(walks, key=len).items():
            self.places[other] = place
            self.write(other, self._rule.right(place, self._grade))

    def _walk(self, cell: int, way: int, longest: int) -> dict[int, int]:
        places, steps = dict(self.places), self._rule.steps
        for _ in range(longest):
            place = places[cell] + way
            if steps and not 0 < place < len(steps) - 1:
                break
            ways = [
                other
                for other in self._neighbours[cell]
                if other not in places
                and not any(
                    it != cell and it in places and self._places_join(place, places[it])
                    for it in self._neighbours[other]
                )
            ]
            if not ways:
                break
            cell = self._chance.pick(ways)
            places[cell] = place
        return {cell: place for cell, place in places.items() if cell not in self.places}

    def _places_join(self, one: int, other: int) -> bool:
        steps = self._rule.steps
        return not steps or self._rule.joins(steps[one], steps[other])

    def fill(self, route: Sequence[int]) -> None:
        """The cells outside the tree. One stays blank if every label would join the tree."""
        rule, grade, fraction = self._rule, self._grade, self._chance.fraction
        cells = [cell for cell, label in enumerate(self.labels) if label is None]
        self._chance.shuffle(cells)
        for cell in cells:
            beside = [other for other in self._neighbours[cell] if other in self.places]
            place = self.places[self._chance.pick(beside or route)]
            near, far = rule.wrong(place, grade)
            pools = [near, far] if fraction() < 0.35 + 0.06 * grade else [far, near]
            if not beside and fraction() < _STRAY_SHARE:
                pools = [rule.right(place, grade)]
            for pool in pools:
                if rule.steps:
                    pool = [
                        label
                        for label in pool
                        if not any(rule.joins(label, self.labels[other]) for other in beside)
                    ]
                if pool:
                    self.write(cell, pool)
                    break
