"""The options that set what the pages say, and how they look."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from puzzlebook import limits, values
from puzzlebook.settings import readers, sources
from puzzlebook.settings.labels import LANGUAGES, read_labels
from puzzlebook.settings.options.declaring import (
    colour_option,
    line_option,
    option,
    prose_option,
    switch_option,
)
from puzzlebook.settings.own_pages import READY_MADE, own_source
from puzzlebook.settings.papers import PAPERS, Paper
from puzzlebook.settings.profiles import INKS
from puzzlebook.settings.theme import TEMPLATES, find_theme
from puzzlebook.values import Given, choice, each, or_none

LEVEL_FORMS = ("marks", "words", "none")
FLIPS = ("long-edge", "short-edge")


def _flip(given: Given) -> str | None:
    if isinstance(given.value, bool):
        return FLIPS[0] if given.value else None
    return or_none(choice(FLIPS))(given)


def _own_pages(where: str) -> Any:
    help = f"Pages {where}: {', '.join(READY_MADE)}, or a .md, .pdf or image file."
    return option((), each(own_source), "PAGE", help, repeatable=True, only_in="build")


@dataclass(frozen=True)
class PageOptions:
    title: str = line_option("The title.")
    subtitle: str | None = option(None, values.line(limits.LINE), "TEXT", "A line under the title.")
    author: str = line_option("The author.")
    paper: Paper = option(
        PAPERS["a4"],
        readers.paper,
        "PAPER",
        "a4 (default), letter, legal, a3, a5, or a trim: 6x9in, 150x200mm.",
    )
    landscape: bool = switch_option("Turn the paper on its side.")
    blank_backs: bool = switch_option("Leave the back of each puzzle page blank.")
    booklet: str | None = option(
        None,
        _flip,
        "FLIP",
        "Also write booklet.pdf, for a long-edge or short-edge duplex flip.",
        bare=FLIPS[0],
        only_in="build",
    )
    copyright: str = prose_option("Adds a copyright page.")
    dedication: str = prose_option("Adds a dedication page.")
    how_to_play: bool = switch_option("Add a page that explains the rules.", only_in="build")
    front: tuple[str | Path, ...] = _own_pages("before the puzzles")
    back: tuple[str | Path, ...] = _own_pages("after the answers")
    level: str = option(
        "marks",
        choice(LEVEL_FORMS),
        "FORM",
        "marks (default), words or none.",
        only_in="build",
    )
    show_id: bool = switch_option("Print each maze's ID. On by default.", default=True)


@dataclass(frozen=True)
class LookOptions:
    theme: Path = option(
        TEMPLATES / "classic",
        find_theme,
        "THEME",
        "classic (default), playful, spare, or a folder.",
    )
    ink: str | None = option(
        None, choice(INKS), "INK", "black or colour. Default black for paperbacks and worksheets."
    )
    large_print: bool = switch_option("Set all type in a sans serif of 18 pt or more.")
    lang: str = option("en", choice(LANGUAGES), "CODE", f"{', '.join(LANGUAGES)}.")
    labels: Mapping[str, str] = option(
        {}, read_labels, "NAME=TEXT", "Your own words for a printed label.", repeatable=True
    )
    font: Path | None = option(None, sources.font, "FILE", "A font to use before the theme's.")
    heading_font: Path | None = option(None, sources.font, "FILE", "A font for the headings alone.")
    wall_colour: str | None = colour_option("The walls' colour.", only_in="build")
    answer_colour: str | None = colour_option("The answers' colour.", only_in="build")
    accent_colour: str | None = colour_option("The headings' colour.", only_in="build")
