"""Placing doors and their keys in a perfect maze, so that each key lies behind the door before."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from puzzlebook.mazes.chance import Chance
from puzzlebook.mazes.graph import UNREACHED, way_to_root
from puzzlebook.mazes.grid import Passage, passage_of
from puzzlebook.mazes.maze import Maze

_DEAD_ENDS_TRIED = 4  # for each key; more would send every key to the same far corner
_LARGEST_SHARE = 1.5  # that a door may lock away, against an even share of what is still open


class Lock(NamedTuple):
    key: int  # its cell
    door: Passage


class LockPlacer:
    """Sees a maze as a tree that grows from its start."""

    def __init__(self, maze: Maze) -> None:
        self._start, self._goal = maze.ends.start, maze.ends.goal
        self._parent = parent = [UNREACHED] * len(maze.links)
        parent[self._start] = self._start
        order, waiting = [], [self._start]  # depth first, so that what a cell leads to follows it
        while waiting:
            order.append(cell := waiting.pop())
            for other in maze.links[cell]:
                if parent[other] == UNREACHED:
                    parent[other] = cell
                    waiting.append(other)
        self._rank = {cell: rank for rank, cell in enumerate(order)}
        self._beyond = [1] * len(parent)  # how many cells each leads to, with itself
        for cell in reversed(order[1:]):
            self._beyond[parent[cell]] += self._beyond[cell]
        self._aside = dict.fromkeys(way_to_root(parent, self._goal), 0)  # steps from the route
        self._depth = {self._start: 0}
        for cell in order[1:]:
            self._depth[cell] = self._depth[parent[cell]] + 1
            self._aside.setdefault(cell, self._aside[parent[cell]] + 1)
        self._dead_ends = [cell for cell in order[1:] if len(maze.links[cell]) == 1]
        self._unusable = {self._start, self._goal, *maze.grid.crossing_cells}

    def place(self, count: int, chance: Chance) -> list[Lock] | None:
        """In the order in which they open; None if this try found no room.

        It works back from the goal: a door bars the way to what is wanted, and its key goes in a
        dead end that is still open. That key is what is wanted next.
        """
        beyond, used = list(self._beyond), set(self._unusable)
        locks, wanted, free = list[Lock](), self._goal, self._dead_ends
        for left in range(count, 0, -1):
            way = way_to_root(self._parent, wanted)
            most = _LARGEST_SHARE * beyond[self._start] / (left + 1)
            doors = [
                it for it in pairwise(way[1:]) if beyond[it[0]] <= most and used.isdisjoint(it)
            ]
            if not doors:
                return None
            inner, outer = doors[-1 - chance.below((len(doors) + 2) // 3)]
            used |= {inner, outer}
            for cell in way[way.index(outer) :]:
                beyond[cell] -= beyond[inner]
            behind = range(self._rank[inner], self._rank[inner] + self._beyond[inner])
            free = [cell for cell in free if self._rank[cell] not in behind and cell not in used]
            if not free:
                return None
            tried = [chance.pick(free) for _ in range(_DEAD_ENDS_TRIED)]
            wanted = max((self.steps(outer, it) * self._aside[it], it) for it in tried)[1]
            used.add(wanted)
            locks.append(Lock(wanted, passage_of(inner, outer)))
        return locks[::-1]

    def steps(self, one: int, other: int) -> int:
        fork, rank = one, self._rank
        while not 0 <= rank[other] - rank[fork] < self._beyond[fork]:
            fork = self._parent[fork]
        return self._depth[one] + self._depth[other] - 2 * self._depth[fork]

    def detour(self, locks: Sequence[Lock]) -> int:
        """The steps that fetching the keys adds to the route."""
        stops = [self._start, *(lock.key for lock in locks), self._goal]
        return sum(self.steps(*leg) for leg in pairwise(stops)) - self.steps(stops[0], stops[-1])

    def merit(self, locks: Sequence[Lock]) -> int:
        """High if no key lies near the one before, its own door or the direct route."""
        keys = [lock.key for lock in locks]
        legs = min(self.steps(*leg) for leg in pairwise([self._start, *keys]))
        carried = min(self.steps(lock.key, lock.door[0]) for lock in locks)
        aside = [self._aside[key] for key in keys]
        return min(legs, carried) * min(aside) * sum(aside)
