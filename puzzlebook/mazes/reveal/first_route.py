"""A thin route from edge to edge that visits each part of a picture."""

from collections.abc import Sequence
from heapq import heappop, heappush

from puzzlebook.mazes.geometry import Point, bounds, dot, length
from puzzlebook.mazes.graph import shortest_route
from puzzlebook.mazes.grid import Grid


def along_links(grid: Grid, ink: Sequence[int]) -> list[int]:
    """From the top edge, through letters that are linked in the order of reading, to the bottom."""
    columns, inked, first, last = grid.size.columns, set(ink), min(ink), max(ink)
    ways = [[it for it in others if it in inked] for others in grid.neighbours]
    way_in = range(first % columns, first, columns)
    way_out = range(last + columns, len(grid), columns)
    return [*way_in, *shortest_route(ways, first, last), *way_out]


def through_blobs(
    grid: Grid,
    parts: Sequence[Sequence[int]],
    ink: frozenset[int],
    heading: Point,
    foot: float | None,
) -> list[int]:
    """A route from one edge to the opposite one, through the heart of each blob in turn."""
    centres = grid.centres

    def edge(facing: Point) -> list[int]:
        return [side.cell for side, gap in grid.rim_gaps.items() if gap.heading == facing]

    def heart(part: Sequence[int]) -> int:
        top_left, bottom_right = bounds(centres[cell] for cell in part)
        middle = (top_left + bottom_right) * 0.5
        inner = [cell for cell in part if ink.issuperset(grid.neighbours[cell])]
        return min(inner or part, key=lambda cell: length(centres[cell] - middle))

    def toll(cell: int) -> float:
        if cell in ink:
            return 1
        return 12 if foot is None else 12 + 3 * abs(foot - centres[cell].imag)

    def cheapest(sources: list[int], targets: list[int], taken: set[int]) -> list[int]:
        came_from: dict[int, int] = {}
        wanted = set(targets)
        queue = sorted((toll(cell), cell, cell) for cell in sources)
        while queue:
            cost, cell, previous = heappop(queue)
            if cell in came_from:
                continue
            came_from[cell] = previous
            if cell in wanted:
                way = [cell]
                while came_from[way[-1]] != way[-1]:
                    way.append(came_from[way[-1]])
                return way[::-1]
            for other in grid.neighbours[cell]:
                if other not in came_from and other not in taken:
                    heappush(queue, (cost + toll(other), other, cell))
        return []

    first, *later = sorted(map(heart, parts), key=lambda cell: dot(centres[cell], heading))
    far_edge = edge(heading)
    route = cheapest(edge(-heading), [first], set(far_edge))
    way_out = cheapest([first], far_edge, set(route))
    for stop in later:
        # A blob is left out if the route has walled it off, or would be trapped there.
        onward = cheapest(route[-1:], [stop], {*route, *far_edge})
        if onward and (escape := cheapest([stop], far_edge, {*route, *onward})):
            route, way_out = route + onward[1:], escape
    return route + way_out[1:]
