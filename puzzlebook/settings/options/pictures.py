"""The options that put pictures into and around a chapter's mazes."""

from dataclasses import dataclass

from puzzlebook.mazes.picture import Picture
from puzzlebook.pictures.readers import pictures, word
from puzzlebook.settings.options.declaring import option
from puzzlebook.values import or_none


@dataclass(frozen=True)
class PictureOptions:
    shape: tuple[Picture, ...] | None = option(
        None, or_none(pictures), "SHAPE", "The outline: built-in names or image files."
    )
    shape_text: Picture | None = option(None, word, "WORD", "A word as the outline.")
