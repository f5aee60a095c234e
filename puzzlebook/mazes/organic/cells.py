"""The cell around each site. A small face is one corner, and any other is lined with rim."""

from puzzlebook.mazes.geometry import Point, dot, leftward, unit
from puzzlebook.mazes.organic.joins import JOIN_ROOM, Joins, Step, clockwise, faces, is_small
from puzzlebook.mazes.organic.regions import Region

_SHORTEST_RIM = 0.55  # a shorter side, in a bay, shrinks to a corner


def cell_outlines(
    points: list[Point], joins: Joins, region: Region
) -> tuple[list[list[int]], list[Point]]:
    """Each site's corners, clockwise, and where the corners are."""
    joins = clockwise(points, joins)
    has_room = region.fits(JOIN_ROOM)
    corners: list[Point] = []
    wedges: dict[Step, list[int]] = {}  # a site's corners, from its join with another to the next
    for face in faces(joins):
        middle = 0j
        for site, _ in face:
            middle += points[site] * (1 / len(face))
        if is_small(points, face) and has_room(middle):
            wedges |= {(site, before): [len(corners)] for before, site in face}
            corners.append(middle)
        else:
            wedges |= _rim(points, joins, face, corners)
    outlines = [
        [corner for other in around for corner in wedges[site, other]]
        for site, around in enumerate(joins)
    ]
    return outlines, corners


def _rim(
    points: list[Point], joins: Joins, face: list[Step], corners: list[Point]
) -> dict[Step, list[int]]:
    """Adds a corner beside each join, and more round the tips."""
    outward = [leftward(unit(points[b] - points[a])) for a, b in face]
    beside = list(range(len(corners), len(corners) + len(face)))
    corners += [(points[a] + points[b] + out) * 0.5 for (a, b), out in zip(face, outward)]
    merged: set[int] = set()
    for index, (site, _) in enumerate(face):
        before, after = beside[index - 1], beside[index]
        along = -leftward(outward[index - 1] + outward[index])
        is_bay = dot(leftward(outward[index - 1]), outward[index]) > 0.01
        is_short = is_bay and dot(corners[after] - corners[before], unit(along)) < _SHORTEST_RIM
        if is_short and len(face) > 5 and len(joins[site]) > 2 and not merged & {before, after}:
            corners[before] = (corners[before] + corners[after]) * 0.5
            beside[index] = before
            merged.add(before)
    wedges = {}
    for index, (site, _) in enumerate(face):
        tip = [points[site] + way for way in _round_the_tip(outward[index - 1], outward[index])]
        numbers = [beside[index - 1], *range(len(corners), len(corners) + len(tip)), beside[index]]
        wedges[site, face[index - 1][0]] = list(dict.fromkeys(numbers))
        corners += tip
    return wedges


def _round_the_tip(before: Point, after: Point) -> list[Point]:
    """More corners, as seen from a site, where the rim turns sharply round it."""
    onward = -leftward(before)
    if dot(before, after) < -0.6 and dot(onward, after) > -0.01:
        return [before * 0.45 + onward * 0.4, after * 0.45 + leftward(after) * 0.4]
    if dot(before, after) < 0.78 and dot(onward, after) > 0:
        return [unit(before + after) * 0.52]
    return []
