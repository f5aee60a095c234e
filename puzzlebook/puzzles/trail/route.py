"""A trail's ends, and a winding route between them that never touches itself."""

from collections.abc import Iterator

from puzzlebook.mazes.chance import Chance
from puzzlebook.mazes.ends import Ends
from puzzlebook.mazes.graph import distances, shortest_route
from puzzlebook.mazes.grid import Grid

_DIRECTNESS = 0.65  # the shortest way between the ends, as a share of the route
_TRIES_A_CELL = 60
_LONGEST_STRETCH = 8


def ends_for(grid: Grid, cells: int, chance: Chance) -> Ends:
    """From the top, and downward and to the right as far as a route of so many cells can wind."""

    def pairs() -> Iterator[tuple[float, Ends]]:
        for entrance in (it for it in grid.rim if grid.rim_gaps[it].heading.imag < -0.9):
            steps = distances(grid.neighbours, entrance.cell)
            for way_out, gap in grid.rim_gaps.items():
                spare = cells - 1 - steps[way_out.cell]
                # On squares a detour always adds an even number of cells.
                if steps[way_out.cell] < 2 or spare < 0 or (grid.name == "square" and spare % 2):
                    continue
                misfit = abs(steps[way_out.cell] - _DIRECTNESS * cells)
                merit = 3 * gap.heading.imag - misfit - 0.3 * grid.centres[entrance.cell].real
                ends = Ends(entrance.cell, way_out.cell, entrance, way_out)
                yield merit + 1.5 * chance.fraction(), ends

    return max(pairs(), key=lambda pair: pair[0])[1]


def wind(grid: Grid, ends: Ends, cells: int, chance: Chance) -> list[int]:
    """As near to so many cells as a bounded effort comes, by laying short stretches afresh."""
    route = shortest_route(grid.neighbours, ends.start, ends.goal)
    for _ in range(_TRIES_A_CELL * cells):
        first = chance.below(len(route) - 2)
        last = min(first + 2 + chance.below(_LONGEST_STRETCH), len(route) - 1)
        head, tail = route[: first + 1], route[last:]
        stretch = _wander(grid, head, tail, last - first + 3, chance)
        tried = [*head, *stretch, *tail]
        if stretch and abs(len(tried) - cells) <= abs(len(route) - cells):
            route = tried
    return route


def _wander(grid: Grid, head: list[int], tail: list[int], most: int, chance: Chance) -> list[int]:
    """The cells of a random walk from the head to the tail; none if it does not arrive."""
    neighbours, taken = grid.neighbours, {*head, *tail[1:]}
    here, stretch = head[-1], []
    for _ in range(most):
        taken.remove(here)
        ways = [
            it for it in neighbours[here] if it not in taken and taken.isdisjoint(neighbours[it])
        ]
        if not ways:
            break
        taken.add(here)
        here = chance.pick(ways)
        taken.add(here)
        stretch.append(here)
        if tail[0] in neighbours[here]:
            return stretch
    return []
