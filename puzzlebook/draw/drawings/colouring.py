"""The flat colours of a drawing's regions."""

from puzzlebook.draw.colours import PAPER
from puzzlebook.draw.drawings.tables import table


def colours_of(name: str, regions: int) -> tuple[str, list[str], str | None]:
    """The colour behind all, that of each region, and that of the lines if they have their own."""
    paints, words = table("colours")["paints"], table("colours")["drawings"].get(name)
    if words is None:
        return PAPER, [], None
    base, *others = words.split()
    colours, lines = [paints[base]] * regions, None
    for paint, _, parts in (word.partition(":") for word in others):
        for part in parts.split(","):
            if part == "lines":
                lines = paints[paint]
            else:
                colours[int(part)] = paints[paint]
    return paints[base], colours, lines
