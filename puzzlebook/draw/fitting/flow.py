"""The organic grid's ink. Walls and ways grow like wire, and press on each other until they flow.

Each is a line of points: a wall's corners and middles, and a way's centres and gates.
"""

from collections.abc import Collection, Iterator

from puzzlebook.draw.fitting.layout import Layout, Wall
from puzzlebook.draw.fitting.lines import Line, dotted, foot_on
from puzzlebook.mazes.geometry import Point
from puzzlebook.mazes.nearby import Nearby

# The length that a piece between two points strives for, in each step. It starts at about a half.
_LENGTHS = [0.52] * 3 + [0.63] * 14 + [0.55] * 4
_WAY_LENGTH = 0.56
_GATE = 0.85  # the least width of a gap between two walls
_ROOM = 0.52  # between a way and a wall
_SPECK_ROOM = 0.4
_NEAR = 1.05  # a way is kept from the walls that start this near
# The share of a fault that one step mends:
_PRESSURE, _STRETCH, _JUNCTION = 0.33, 0.12, 0.2
_WALL_BEND, _WAY_BEND = 0.17, 0.14
_HELD_TETHER = 0.3
_TETHER, _DEAD_END_TETHER = 0.06, 0.35  # a dead end would else be squeezed out


class _Wires:
    """The centres are the first points, then the gates, then the walls."""

    def __init__(self, layout: Layout) -> None:
        self.points, self.joined = list(layout.centres), [list[int]() for _ in layout.centres]
        self.gates = {pair: self._add(point, *pair) for pair, point in layout.gates.items()}
        self.first_wall = len(self.points)
        ends = dict.fromkeys(corner for wall in layout.walls for corner in wall)
        self.corners = {it: self._add(layout.maze.grid.tiling.point(it)) for it in ends}
        self.middles: dict[Wall, int] = {
            (tail, head): self._add(line[1], self.corners[tail], self.corners[head])
            for (tail, head), line in layout.walls.items()
        }
        numbered = list(enumerate(self.joined))
        self._pieces = [(a, b) for a, others in numbered for b in others if a < b]
        self._junctions = [(index, others) for index, others in numbered if len(others) > 2]
        self._bends = [
            (others[0], index, others[1], _WAY_BEND if index < self.first_wall else _WALL_BEND)
            for index, others in numbered
            if len(others) == 2
        ]

    def _add(self, point: Point, *neighbours: int) -> int:
        for other in neighbours:
            self.joined[other].append(len(self.points))
        self.joined.append(list(neighbours))
        self.points.append(point)
        return len(self.points) - 1

    def grown(self, length: float) -> Line:
        points, moved = self.points, list(self.points)
        for a, b in self._pieces:
            step = points[b] - points[a]
            wanted = length if a >= self.first_wall else _WAY_LENGTH
            pull = step * (_STRETCH * (1 - wanted / (abs(step) or 1)))
            moved[a] += pull
            moved[b] -= pull
        for before, index, after, stiffness in self._bends:
            bend = ((points[before] + points[after]) * 0.5 - points[index]) * stiffness
            moved[index] += bend + bend
            moved[before] -= bend
            moved[after] -= bend
        for index, others in self._junctions:
            mean = sum(map(points.__getitem__, others)) / len(others)
            moved[index] += (mean - points[index]) * _JUNCTION
        return moved


def flow(layout: Layout, held: Collection[int]) -> None:
    """The `held` cells, which have no room to spare, stay about as the tiling has them."""
    wires = _Wires(layout)
    contacts = list(_contacts(wires))
    jambs = [
        (wires.corners[tail], wires.corners[head])
        for cell, other, tail, head in layout.maze.grid.inner_borders()
        if other in layout.maze.links[cell] and tail in wires.corners and head in wires.corners
    ]
    shore = {cell: layout.segments(firsts) for cell, firsts in layout.shore.items()}
    shore |= {gate: shore[a] for (a, b), gate in wires.gates.items() if a in shore and b in shore}
    rooted = {wires.corners[it]: layout.edge_at(it) for it in layout.leaving if it in wires.corners}
    shore |= {middle: rooted[root] for root in rooted for middle in wires.joined[root]}
    ways = Nearby(wires.points[: wires.first_wall])
    specks = (it for ring in layout.edge.untouched.values() for it in dotted([*ring, ring[0]], 1))
    obstacles = [(way, point) for point in specks for way in ways.near(point, _NEAR)]
    homes, links = wires.points, enumerate(layout.maze.links)
    tethers = {cell: _TETHER if len(ways) > 1 else _DEAD_END_TETHER for cell, ways in links}
    if held:
        near = Nearby(homes).near
        tethers |= {it: _HELD_TETHER for cell in held for it in near(homes[cell], _NEAR)}
    for length in _LENGTHS:
        points, moved = wires.points, wires.grown(length)
        for pairs, room in (contacts, _ROOM), (jambs, _GATE):
            for a, b in pairs:
                apart = points[b] - points[a]
                if 0 < (distance := abs(apart)) < room:
                    push = apart * (_PRESSURE * (room - distance) / distance)
                    moved[b] += push
                    moved[a] -= push
        for index, tether in tethers.items():
            moved[index] += (homes[index] - points[index]) * tether
        for way, edge in shore.items():
            depth, nearest, _ = foot_on(edge, moved[way])
            if depth and depth < _ROOM:
                moved[way] += (moved[way] - nearest) / depth * (2 * _PRESSURE * (_ROOM - depth))
        for way, point in obstacles:  # such as an eye that is too small to be a hole
            if 0 < (distance := abs(moved[way] - point)) < _SPECK_ROOM:
                moved[way] += (moved[way] - point) * (_SPECK_ROOM - distance) / distance
        for corner, edge in rooted.items():
            moved[corner] = foot_on(edge, moved[corner]).point
        wires.points = moved

    points, corners = wires.points, wires.corners
    layout.homes = points[: len(layout.centres)]
    layout.centres = list(layout.homes)
    layout.gates = {passage: points[gate] for passage, gate in wires.gates.items()}
    for (tail, head), middle in wires.middles.items():
        layout.walls[tail, head] = [points[corners[tail]], points[middle], points[corners[head]]]


def _contacts(wires: _Wires) -> Iterator[tuple[int, int]]:
    """Each point of a way, with each point of a wall that it may press on."""
    walls = Nearby(wires.points[wires.first_wall :])
    for way, point in enumerate(wires.points[: wires.first_wall]):
        yield from ((way, wires.first_wall + wall) for wall in walls.near(point, _NEAR))
