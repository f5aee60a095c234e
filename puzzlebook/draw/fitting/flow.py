"""The organic grid's ink. Walls and ways press on each other, and straighten, until both flow."""

from collections import defaultdict
from collections.abc import Iterator

from puzzlebook.draw.fitting.layout import Layout
from puzzlebook.draw.fitting.lines import Line, foot_on
from puzzlebook.mazes.geometry import Point, unit

_STEPS = 14
_REACH, _PRESSURE = 0.55, 0.3  # of a way on the walls beside it
_WALL_TENSION, _WAY_TENSION = 0.3, 0.25
_WALL_TETHER, _WAY_TETHER = 0.15, 0.3
_LAST_PIECE = 0.42  # the length from the middle of a wall to its free end


class _Mesh:
    """Numbered points, on walls or on ways."""

    def __init__(self) -> None:
        self.points: Line = []
        self.joined: dict[int, list[int]] = defaultdict(list)

    def add(self, point: Point, *neighbours: int) -> int:
        for other in neighbours:
            self.joined[other].append(len(self.points))
            self.joined[len(self.points)].append(other)
        self.points.append(point)
        return len(self.points) - 1


def flow(layout: Layout) -> None:
    grid, mesh = layout.maze.grid, _Mesh()
    centres = [mesh.add(point) for point in layout.centres]
    gates = {(a, b): mesh.add(point, a, b) for (a, b), point in layout.gates.items()}
    ways = len(mesh.points)
    ends = dict.fromkeys(corner for wall in layout.walls for corner in wall)
    corners = {corner: mesh.add(grid.tiling.point(corner)) for corner in ends}
    middles = {
        wall: mesh.add(line[1], corners[wall[0]], corners[wall[1]])
        for wall, line in layout.walls.items()
    }
    around = [list(_wall_points(layout, cell, corners, middles)) for cell in centres]
    pairs = [(cell, wall) for cell in centres for wall in around[cell]]
    for (a, b), gate in gates.items():
        near = dict.fromkeys(around[a] + around[b])
        pairs += [(gate, it) for it in near if abs(mesh.points[it] - mesh.points[gate]) < 0.95]
    shore = {cell: layout.segments(firsts) for cell, firsts in layout.shore.items()}
    shore |= {gate: shore[a] for (a, b), gate in gates.items() if a in shore and b in shore}
    on_edge = {corners[it]: layout.edge_at(it) for it in layout.leaving if it in corners}

    points = mesh.points
    for _ in range(_STEPS):
        moved = _straightened(mesh, points, ways)
        for way, wall in pairs:
            apart = points[wall] - points[way]
            if (distance := abs(apart)) < _REACH:
                push = apart * (_PRESSURE * (_REACH - distance) / distance)
                moved[wall] += push
                moved[way] -= push
        for way, edge in shore.items():
            depth, nearest, _ = foot_on(edge, points[way])
            if 0 < depth < _REACH:
                moved[way] += (points[way] - nearest) / depth * (2 * _PRESSURE * (_REACH - depth))
        for index, home in enumerate(mesh.points):
            moved[index] += (home - points[index]) * (_WAY_TETHER if index < ways else _WALL_TETHER)
        for corner, edge in on_edge.items():
            moved[corner] = foot_on(edge, moved[corner]).point
        points = moved

    layout.centres = points[: len(centres)]
    layout.gates = {passage: points[gate] for passage, gate in gates.items()}
    for (tail, head), middle in middles.items():
        layout.walls[tail, head] = [points[corners[tail]], points[middle], points[corners[head]]]


def _wall_points(
    layout: Layout, cell: int, corners: dict[int, int], middles: dict[tuple[int, int], int]
) -> Iterator[int]:
    for _, tail, head in layout.maze.grid.sides(cell):
        if tail in corners:
            yield corners[tail]
        if middle := middles.get((tail, head)) or middles.get((head, tail)):
            yield middle


def _straightened(mesh: _Mesh, points: Line, ways: int) -> Line:
    """Each point nearer to the mean of its neighbours. A wall's free end keeps its length."""
    moved = list(points)
    for index, joined in mesh.joined.items():
        point = points[index]
        if len(joined) > 1:
            mean = sum(map(points.__getitem__, joined)) / len(joined)
            moved[index] += (mean - point) * (_WAY_TENSION if index < ways else _WALL_TENSION)
        elif index >= ways:
            before = points[joined[0]]
            moved[index] += (before + unit(point - before) * _LAST_PIECE - point) / 2
    return moved
