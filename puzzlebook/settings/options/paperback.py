"""The options of a printed paperback, and of a series."""

from dataclasses import dataclass
from pathlib import Path

from puzzlebook import limits
from puzzlebook.puzzles.ids import normal_id
from puzzlebook.settings import sources
from puzzlebook.settings.options.declaring import option, switch_option
from puzzlebook.settings.profiles import PROFILES, STOCKS
from puzzlebook.values import choice, each


@dataclass(frozen=True)
class PaperbackOptions:
    printer: str = option(
        "home", choice(PROFILES), "NAME", "home (default), kdp or lulu.", only_in="build"
    )
    stock: str = option(
        "white",
        choice(STOCKS),
        "NAME",
        "white (default) or cream; sets the spine.",
        only_in="build",
    )
    bleed: bool = switch_option("Add the printer's bleed.", only_in="build")


@dataclass(frozen=True)
class SeriesOptions:
    avoid: tuple[Path, ...] = option(
        (),
        each(sources.file_up_to(limits.MANIFEST_BYTES)),
        "MANIFEST",
        "Keep out the mazes of an earlier volume.",
        repeatable=True,
    )
    skip: tuple[str, ...] = option(
        (),
        each(lambda given: normal_id(given.text)),
        "ID",
        "Swap this maze for another, and keep the rest.",
        repeatable=True,
    )
