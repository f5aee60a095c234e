"""A drawing as the shape of a maze, or as its hidden picture. This decides mazes, and is frozen."""

from functools import lru_cache

from puzzlebook.draw.drawings import Drawing, drawing, font
from puzzlebook.mazes.geometry import area, encloses
from puzzlebook.mazes.picture import Picture, paint

PREFIX = "drawing:"
_FEW_ISLANDS = 7  # more are a pattern, such as seeds, of which only the large ones are kept
_LARGE_ISLAND = 0.006


@lru_cache(maxsize=64)
def drawing_picture(source: Drawing) -> Picture:
    """Its silhouette, less the ink that stands alone within it, such as eyes and a mouth."""
    outside, _, islands = source.edges()
    islands = [a for a in islands if not any(encloses(b, a[0]) for b in islands if b is not a)]
    if len(islands) > _FEW_ISLANDS:
        islands = [it for it in islands if abs(area(it)) > _LARGE_ISLAND]
    return paint("drawing", PREFIX + source.name, [*outside, *islands], height=500)


def drawing_of(picture: Picture) -> Drawing:
    return drawing(picture.name.removeprefix(PREFIX))


def emoji_of(picture: Picture) -> str:
    """What stands for it in an ID or a file, since a drawing may gain a better name."""
    return font.bare(drawing_of(picture).emoji)
