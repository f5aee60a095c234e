"""The options that put pictures into and around a chapter's mazes."""

from dataclasses import dataclass

from puzzlebook import limits
from puzzlebook.draw.artwork import Artwork
from puzzlebook.draw.design import OUTLINES, STYLES
from puzzlebook.mazes.picture import Picture
from puzzlebook.pictures.artworks import artwork
from puzzlebook.pictures.readers import pictures, word
from puzzlebook.settings.options.declaring import option
from puzzlebook.settings.stories import STORIES, Story, stories
from puzzlebook.values import choice, line, or_none


@dataclass(frozen=True)
class PictureOptions:
    story: tuple[Story, ...] | None = option(
        None,
        or_none(stories),
        "STORY",
        f"A scene on each page: {', '.join(STORIES)}, or your own .toml file.",
    )
    start: Artwork | None = option(
        None, or_none(artwork), "PICTURE", "Who sets out: a drawing's name, an emoji or an image."
    )
    finish: Artwork | None = option(None, or_none(artwork), "PICTURE", "What waits at the finish.")
    instruction: str = option("", line(limits.LINE), "TEXT", "The sentence above each maze.")
    style: str | None = option(
        None,
        or_none(choice(STYLES)),
        "STYLE",
        "walls (default), rounded or roads. A story varies it.",
    )
    shape: tuple[Picture, ...] | None = option(
        None, or_none(pictures), "SHAPE", "The outline: built-in names or image files."
    )
    shape_text: Picture | None = option(None, word, "WORD", "A word as the outline.")
    outline: str = option(
        "smooth", choice(OUTLINES), "EDGE", "The edge of a shape: smooth (default) or stepped."
    )
