"""The reader of a picture that is printed as it is: a drawing's name, its emoji, or a file."""

from puzzlebook import values
from puzzlebook.draw.artwork import Artwork
from puzzlebook.draw.drawings import drawing
from puzzlebook.values import Given


def artwork(given: Given) -> Artwork:
    return drawing(given.text.removeprefix("drawing:"))


def artworks(given: Given) -> tuple[Artwork, ...]:
    """A list, which may be empty, or a comma list."""
    read = values.each if isinstance(given.value, list | tuple) else values.comma_list
    return read(artwork)(given)
