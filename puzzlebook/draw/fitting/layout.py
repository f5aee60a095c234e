"""Where a maze's ink and ways lie while they are being fitted."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from puzzlebook.draw.fitting.edge import Edge
from puzzlebook.draw.fitting.lines import Line, Segment
from puzzlebook.mazes.geometry import Point, unit
from puzzlebook.mazes.grid import Passage, Side
from puzzlebook.mazes.maze import Maze

Wall = tuple[int, int]  # two corners


class Layout:
    """It starts as the tiling has it. On a regular grid, only what is by the edge ever moves."""

    def __init__(self, maze: Maze, edge: Edge) -> None:
        grid = maze.grid
        self.maze, self.edge, self.points = maze, edge, list(edge.points)
        self.centres = list(grid.centres)
        self.leaving: dict[int, list[Side]] = defaultdict(list)  # the rim, by its corners
        for side in grid.rim:
            self.leaving[side.tail].append(side)
        self.gates: dict[Passage, Point] = {}
        self.walls: dict[Wall, Line] = {}
        self.ties: dict[int, list[Line]] = {}  # from a corner of the rim to the edge
        self.shore: dict[int, list[int]] = {}  # each cell by the edge, and its segments of that
        self._corners: dict[int, list[int]] = {}
        self._walls_at: dict[int, list[Wall]] = defaultdict(list)
        touching = {side.cell for side in grid.rim}
        touching.update(*(grid.neighbours[cell] for cell in list(touching)))
        touching.update(*(grid.neighbours[cell] for cell in list(touching)))
        for cell in sorted(touching):
            self._corners[cell] = list(grid.tiling.outline(grid.places[cell]))
            sides = [side for it in self._corners[cell] for side in self.leaving.get(it, ())]
            if sides:
                self.shore[cell] = list(dict.fromkeys(n for it in sides for n in edge.beside[it]))
        is_all = grid.kind.is_organic
        for cell, other, tail, head in grid.inner_borders():
            if is_all or cell in self.shore or other in self.shore:
                middle = grid.gap(Side(other, tail, head)).middle
                if other in maze.links[cell]:
                    self.gates[min(cell, other), max(cell, other)] = middle
                else:
                    self.walls[tail, head] = self._wall(tail, middle, head)
                    self._walls_at[tail].append((tail, head))
                    self._walls_at[head].append((tail, head))
        self.drawn = dict(self.walls)  # cut or lengthened to meet the edge

    def _wall(self, tail: int, middle: Point, head: int) -> Line:
        grid = self.maze.grid
        start, end, hub = grid.tiling.point(tail), grid.tiling.point(head), grid.tiling.hub
        if hub is None or not grid.is_arc(start, end):
            return [start, middle, end]
        early, late = (hub + unit(it + middle - 2 * hub) * abs(it - hub) for it in (start, end))
        return [start, early, middle, late, end]

    def segments(self, firsts: list[int]) -> list[Segment]:
        points, after = self.points, self.edge.after
        return [(points[first], points[after[first]]) for first in firsts]

    def edge_at(self, corner: int) -> list[Segment]:
        beside = (first for side in self.leaving[corner] for first in self.edge.beside[side])
        return self.segments(list(beside))

    def walls_at(self, corner: int) -> list[Wall]:
        return self._walls_at.get(corner, [])

    def walls_round(self, *cells: int) -> list[Segment]:
        """The walls that a pencil in these cells could touch."""
        corners = dict.fromkeys(corner for cell in cells for corner in self._corners[cell])
        walls = dict.fromkeys(wall for corner in corners for wall in self.walls_at(corner))
        lines = [self.drawn[wall] for wall in walls]
        lines += [tie for corner in corners for tie in self.ties.get(corner, ())]
        return [segment for line in lines for segment in pairwise(line)]

    def ways(self) -> Iterator[Line]:
        """The line that a pencil takes along each passage."""
        for a, b in self.maze.passages():
            start, end = self.centres[a], self.centres[b]
            yield [start, self.gates.get((a, b), (start + end) / 2), end]
