"""The options of a printed paperback, and of which mazes stand where."""

from dataclasses import dataclass
from pathlib import Path

from puzzlebook import limits, values
from puzzlebook.puzzles.ids import normal_id
from puzzlebook.settings import sources
from puzzlebook.settings.options.declaring import option, switch_option
from puzzlebook.settings.profiles import PROFILES, STOCKS
from puzzlebook.values import Given, choice, comma_list, each

ORDERS = ("rising", "mixed")


def _maze_to_skip(given: Given) -> str | int:
    is_number = values.decimal(given.text) is not None
    return values.whole(1, limits.MAZES)(given) if is_number else normal_id(given.text)


@dataclass(frozen=True)
class PaperbackOptions:
    printer: str = option(
        "home", choice(PROFILES), "NAME", "home (default), kdp or lulu.", only_in="build"
    )
    stock: str = option(
        "white",
        choice(STOCKS),
        "NAME",
        "white (default), cream, or standard for cheaper colour; sets the spine.",
        only_in="build",
    )
    bleed: bool = switch_option("Add the printer's bleed.", only_in="build")


@dataclass(frozen=True)
class SelectionOptions:
    avoid: tuple[Path, ...] = option(
        (),
        each(sources.file_up_to(limits.MANIFEST_BYTES)),
        "MANIFEST",
        "Keep out the mazes of an earlier volume.",
        repeatable=True,
    )
    skip: tuple[str | int, ...] = option(
        (),
        lambda given: comma_list(_maze_to_skip)(given) if given.items() else (),
        "NUMBER|ID",
        "Swap this maze for another, and keep the rest.",
        repeatable=True,
    )
    order: str = option(
        "rising",
        choice(ORDERS),
        "ORDER",
        "rising (default), or mixed: grids, shapes and untitled chapters take turns.",
    )
