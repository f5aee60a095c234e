"""Readers for the options that name a picture or a word."""

from puzzlebook import limits, values
from puzzlebook.errors import PuzzlebookError, excerpt, suggest
from puzzlebook.files import is_file
from puzzlebook.mazes.picture import Picture
from puzzlebook.mazes.shapes import SHAPES
from puzzlebook.values import Given


def pictures(given: Given) -> tuple[Picture, ...]:
    """Built-in shapes or image files. A file's name may hold a comma."""
    if not isinstance(given.value, list | tuple) and is_file(values.path(given)):
        return (_picture(given),)
    return values.comma_list(_picture)(given)


def _picture(given: Given) -> Picture:
    if given.word in SHAPES:
        from puzzlebook.mazes.outlines import shape_picture

        return shape_picture(given.word)
    path = values.path(given)
    if not path.suffix and not is_file(path):
        raise PuzzlebookError(
            f"{excerpt(given.text)} is neither a shape nor a file; {suggest(given.word, SHAPES)}"
        )
    from puzzlebook.pictures.images import read_outline

    return read_outline(path)


def word(given: Given) -> Picture:
    from puzzlebook.mazes.outlines import word_picture

    capitals = Given(given.text.upper())
    return word_picture(values.line(limits.WORD)(capitals))
