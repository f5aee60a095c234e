"""Swelling a route by small local moves, until it fills a picture's ink."""

from itertools import pairwise

from puzzlebook.mazes.chance import Chance, take
from puzzlebook.mazes.grid import Grid

OFF_ROUTE = -1
LONGEST_LOOP = 40


class Route:
    """A route with fixed ends that can be bent in place."""

    def __init__(self, grid: Grid, cells: list[int], ink: frozenset[int], chance: Chance) -> None:
        self._neighbours, self._ink, self._chance = grid.neighbours, ink, chance
        self._start, self._goal = cells[0], cells[-1]
        self._next = [OFF_ROUTE] * len(grid)
        self._join(*cells, self._goal)

    def cells(self) -> list[int]:
        cells = [self._start]
        while cells[-1] != self._goal:
            cells.append(self._next[cells[-1]])
        return cells

    def overlap(self) -> float:
        cells = self.cells()
        return len(self._ink.intersection(cells)) / len(self._ink.union(cells))

    def stir(self, shrink_chance: float) -> None:
        """Try one move at each cell of the route, in random order."""
        waiting = self.cells()[:-1]
        while waiting:
            cell = take(waiting, self._chance.below(len(waiting)))
            if self._next[cell] == OFF_ROUTE:
                continue
            if detour := self._bulge(cell):
                waiting += [cell, *detour]
                continue
            if self._chance.fraction() < shrink_chance:
                self._shrink(cell)
            self._flip_corner(cell)
            self._rewire(cell)

    def _bulge(self, a: int) -> tuple[int, ...]:
        """Step aside through two free cells of ink: a b becomes a c d b."""
        b = self._next[a]
        detours = [
            (c, d)
            for c in self._neighbours[a]
            if self._is_free_ink(c) and self._is_free_ink(d := c + b - a)
            if d in self._neighbours[b] and d in self._neighbours[c]
        ]
        if not detours:
            return ()
        detour = self._chance.pick(detours)
        self._join(a, *detour, b)
        return detour

    def _shrink(self, a: int) -> None:
        """Undo a bulge."""
        c = self._next[a]
        d = self._next[c]
        b = self._next[d]
        if b != d and b in self._neighbours[a]:
            self._next[c] = self._next[d] = OFF_ROUTE
            self._join(a, b)

    def _flip_corner(self, a: int) -> None:
        """Take a corner by its other side. Free cells drift so, until two meet and are taken."""
        b = self._next[a]
        c = self._next[b]
        opposite = a + c - b
        if b != c and self._is_free_ink(opposite):
            self._next[b] = OFF_ROUTE
            self._join(a, opposite, c)

    def _rewire(self, a: int) -> None:
        """Pinch off a short loop and splice it back elsewhere, which breaks up straight runs."""
        partners = self._running_opposite(a)
        if not partners:
            return
        c = self._chance.pick(partners)
        loop = [self._next[a]]
        while loop[-1] != c:
            if len(loop) > LONGEST_LOOP or loop[-1] == self._goal:
                return
            loop.append(self._next[loop[-1]])
        if len(loop) < 4:
            return
        self._exchange(a, c)
        splices = [
            (cell, other)
            for cell in loop
            for other in self._running_opposite(cell)
            if other not in loop
        ]
        self._exchange(*self._chance.pick(splices))

    def _running_opposite(self, a: int) -> list[int]:
        """The cells whose next step runs beside the step from `a`, the other way."""
        b = self._next[a]
        beside = (c for c in self._neighbours[b] if abs(c - b) != abs(b - a))
        return [c for c in beside if self._next[c] == c + a - b]

    def _exchange(self, a: int, c: int) -> None:
        self._next[a], self._next[c] = self._next[c], self._next[a]

    def _is_free_ink(self, cell: int) -> bool:
        return cell in self._ink and self._next[cell] == OFF_ROUTE

    def _join(self, *cells: int) -> None:
        for cell, following in pairwise(cells):
            self._next[cell] = following
