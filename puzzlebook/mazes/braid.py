"""Loops, made by opening dead ends."""

from puzzlebook.mazes.chance import Chance
from puzzlebook.mazes.graph import open_wall
from puzzlebook.mazes.grid import Grid


def braid(grid: Grid, links: list[list[int]], percent: int, chance: Chance) -> None:
    """Open walls in `links` until `percent` of its dead ends are gone, or none can be opened."""
    dead_ends = [cell for cell, ways in enumerate(links) if len(ways) == 1]
    chance.shuffle(dead_ends)
    to_remove = (len(dead_ends) * percent + 50) // 100
    for cell in dead_ends:
        if to_remove <= 0:
            return
        walled = [
            other for other in grid.neighbours[cell] if links[other] and other not in links[cell]
        ]
        if len(links[cell]) == 1 and walled:
            # Joining two dead ends removes both at the cost of one wall.
            other = chance.pick([other for other in walled if len(links[other]) == 1] or walled)
            to_remove -= 2 if len(links[other]) == 1 else 1
            open_wall(links, cell, other)
