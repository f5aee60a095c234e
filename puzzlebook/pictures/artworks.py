"""The reader of a picture that is printed as it is: a drawing's name, its emoji, or a file."""

from puzzlebook import values
from puzzlebook.draw.artwork import Artwork
from puzzlebook.draw.drawings import drawing, find
from puzzlebook.draw.drawings.shapes import PREFIX
from puzzlebook.files import is_file
from puzzlebook.values import Given


def artwork(given: Given) -> Artwork:
    if isinstance(given.value, Artwork):  # one that a browser has decoded
        return given.value
    if given.word.startswith(PREFIX):
        return drawing(given.text[len(PREFIX) :])
    if found := find(given.text):
        return found
    path = values.path(given)
    if not path.suffix and not is_file(path):
        return drawing(given.text)  # for its message
    from puzzlebook.pictures.own import read_image

    return read_image(path)


def artworks(given: Given) -> tuple[Artwork, ...]:
    """A list, which may be empty, or a comma list."""
    read = values.each if isinstance(given.value, list | tuple) else values.comma_list
    return read(artwork)(given)
