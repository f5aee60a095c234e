"""The reader of a picture that is printed as it is: a drawing's name, its emoji, or a file."""

from puzzlebook.draw.artwork import Artwork
from puzzlebook.draw.drawings import drawing
from puzzlebook.values import Given


def artwork(given: Given) -> Artwork:
    return drawing(given.text.removeprefix("drawing:"))
