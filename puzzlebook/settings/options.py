"""Every option, declared once. Flags, keys of book.toml and keywords all come from here."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, fields, make_dataclass, replace
from pathlib import Path
from typing import Any

from puzzlebook import limits, values
from puzzlebook.mazes.algorithms import ALGORITHMS
from puzzlebook.mazes.ends import ENDS
from puzzlebook.mazes.geometry import Size
from puzzlebook.mazes.picture import Picture
from puzzlebook.mazes.tilings import GRIDS
from puzzlebook.pictures.readers import pictures, word
from puzzlebook.puzzles.ids import normal_id
from puzzlebook.puzzles.kinds import KIND_BY_OPTION
from puzzlebook.puzzles.plain import PlainMaze
from puzzlebook.puzzles.puzzle import Puzzle
from puzzlebook.puzzles.recipe import Recipe
from puzzlebook.settings import readers, sources
from puzzlebook.settings.labels import LANGUAGES, read_labels
from puzzlebook.settings.papers import PAPERS, Paper
from puzzlebook.settings.products import BOOK, Product
from puzzlebook.settings.profiles import PROFILES, STOCKS, PrintProfile
from puzzlebook.settings.theme import TEMPLATES, find_theme
from puzzlebook.values import Given, Option, Reader, Span, choice, comma_list, each, or_none

OUTPUTS = ("pdf", "html", "svg")
FLIPS = ("long-edge", "short-edge")
PUZZLES_A_PAGE: tuple[int, ...] = (1, 2, 4, 6)
ANSWERS_A_PAGE: tuple[int, ...] = (1, 2, 4, 6, 9)


def option(default: Any, read: Reader[Any], metavar: str | None, help: str, **more: Any) -> Any:
    return field(
        default_factory=lambda: default, metadata={"option": Option(read, metavar, help, **more)}
    )


def declared(group: type) -> dict[str, Option]:
    return {entry.name: entry.metadata["option"] for entry in fields(group) if entry.metadata}


def values_of(options: Any) -> Iterator[tuple[str, Any]]:
    return ((name, getattr(options, name)) for name in declared(type(options)))


def _switch(help: str, **more: Any) -> Any:
    return option(False, values.switch, None, help, **more)


def _line(help: str, **more: Any) -> Any:
    return option("", values.line(limits.LINE), "TEXT", help, **more)


def _prose(help: str) -> Any:
    return option("", values.prose(limits.PROSE), "TEXT", help, only_in="build")


def _colour(help: str, **more: Any) -> Any:
    return option(None, readers.colour, "COLOUR", help, **more)


def _flip(given: Given) -> str | None:
    if isinstance(given.value, bool):
        return FLIPS[0] if given.value else None
    return or_none(choice(FLIPS))(given)


@dataclass(frozen=True)
class MazeOptions:
    """What decides one maze."""

    size: Span[Size] | None = option(
        None,
        or_none(readers.sizes),
        "SIZE",
        "Cells across: 12, 12x16, or a range such as 10..20. Default 12, or enough for a picture.",
    )
    algorithm: tuple[str, ...] = option(
        ("kruskal", "prim", "prim-walk"),
        comma_list(choice(ALGORITHMS)),
        "NAMES",
        "One algorithm, or a comma list used in turn. Default kruskal,prim,prim-walk.",
    )
    grid: tuple[str, ...] = option(
        ("square",), comma_list(choice(GRIDS)), "NAMES", f"{', '.join(GRIDS)}; or a comma list."
    )
    shape: tuple[Picture, ...] | None = option(
        None, or_none(pictures), "SHAPE", "The outline: built-in names or image files."
    )
    shape_text: Picture | None = option(None, word, "WORD", "A word as the outline.")
    braid: float = option(
        0.0, values.number(0, 1), "SHARE", "Share of dead ends opened into loops, 0 to 1."
    )
    ends: str | None = option(None, or_none(choice(ENDS)), "RULE", f"{', '.join(ENDS)}.")
    difficulty: Span[str | float] | None = option(
        None,
        or_none(readers.difficulties),
        "LEVEL",
        "easy, medium, hard, expert, a score, or a range: easy..hard, 20..100.",
    )
    age: int | None = option(
        None,
        or_none(values.whole(3, 120)),
        "YEARS",
        "Picks the size, wall weight and difficulty for a solver of this age.",
    )
    corridor: float | None = option(
        None, or_none(values.number(1, 100, "mm")), "MM", "Corridor width on paper."
    )
    wall: float | None = option(
        None, or_none(values.number(0.25, 12, "pt")), "POINTS", "Wall weight on paper."
    )
    seed: str | None = option(
        None, readers.seed, "SEED", "A whole number or a word. The same seed gives the same mazes."
    )


KindOptions = make_dataclass(
    "KindOptions",
    [
        (name, Any, field(default=None, metadata={"option": kind.options[name]}))
        for name, kind in KIND_BY_OPTION.items()
    ],
    frozen=True,
)


@dataclass(frozen=True)
class PuzzleOptions(KindOptions, MazeOptions):  # type: ignore[misc, valid-type]
    """A maze's options, and those that each kind of puzzle declares."""

    @property
    def kind(self) -> type[Puzzle]:
        return next((it for name, it in KIND_BY_OPTION.items() if getattr(self, name)), PlainMaze)

    @property
    def kind_value(self) -> Any:
        """The value of the option that chose the kind."""
        return next(filter(None, (getattr(self, name) for name in KIND_BY_OPTION)), None)


@dataclass(frozen=True)
class Chapter(PuzzleOptions):
    """A run of mazes and how they sit on the page."""

    count: int = option(
        50, values.whole(1, limits.MAZES), "N", "How many mazes. Default 50; 30 for worksheets."
    )
    mazes: tuple[Recipe | Path, ...] = option(
        (), each(sources.maze_source), "ID|FILE", "A maze to include as it is.", repeatable=True
    )
    per_page: int = option(1, values.one_of(*PUZZLES_A_PAGE), "N", "Puzzles a page: 1, 2, 4 or 6.")
    answers_per_page: int | None = option(
        None,
        values.one_of(0, *ANSWERS_A_PAGE),
        "N",
        "1, 2, 4, 6 or 9; 0 for no key. Default: the most that stay legible.",
    )
    title: str = ""
    introduction: str = ""


@dataclass(frozen=True)
class BookSettings:
    out: Path = option(
        Path("book"), values.path, "DIR", "The folder to write. Default book, or worksheets."
    )
    title: str = _line("The title.")
    subtitle: str | None = option(None, values.line(limits.LINE), "TEXT", "A line under the title.")
    author: str = _line("The author.")
    paper: Paper = option(
        PAPERS["a4"],
        readers.paper,
        "PAPER",
        "a4 (default), letter, a5, or a trim: 6x9in, 150x200mm.",
    )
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
    bleed: bool = _switch("Add the printer's bleed.", only_in="build")
    blank_backs: bool = _switch("Leave the back of each puzzle page blank.")
    large_print: bool = _switch("Set all type in a sans serif of 18 pt or more.")
    booklet: str | None = option(
        None,
        _flip,
        "FLIP",
        "Also write booklet.pdf, for a long-edge or short-edge duplex flip.",
        bare=FLIPS[0],
        only_in="build",
    )
    theme: Path = option(
        TEMPLATES / "classic",
        find_theme,
        "THEME",
        "classic (default), playful, spare, or a folder.",
    )
    lang: str = option("en", choice(LANGUAGES), "CODE", f"{', '.join(LANGUAGES)}.")
    labels: Mapping[str, str] = option(
        {}, read_labels, "NAME=TEXT", "Your own words for a printed label.", repeatable=True
    )
    font: Path | None = option(None, sources.font, "FILE", "A font to use before the theme's.")
    wall_colour: str | None = _colour("The walls' colour.", only_in="build")
    answer_colour: str | None = _colour("The answers' colour.", only_in="build")
    accent_colour: str | None = _colour("The headings' colour.", only_in="build")
    cover_colour: str | None = _colour("The cover's background.", only_in="build")
    cover_image: Path | None = option(
        None,
        sources.file_up_to(limits.IMAGE_BYTES),
        "FILE",
        "A picture for the front cover.",
        only_in="build",
    )
    blurb: str = _prose("The back cover's text.")
    copyright: str = _prose("Adds a copyright page.")
    dedication: str = _prose("Adds a dedication page.")
    how_to_play: bool = _switch("Add a page that explains the rules.", only_in="build")
    base_url: str | None = option(
        None, readers.web_address, "URL", "Where the gallery will live. Prints QR codes."
    )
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
    only: tuple[str, ...] = option(
        OUTPUTS,
        comma_list(choice(OUTPUTS)),
        "KINDS",
        "A comma list of pdf, html, svg. Default all.",
    )
    jobs: int | None = option(
        None,
        values.whole(1, limits.JOBS),
        "N",
        "Worker processes. Default: the cores, for big jobs.",
    )
    same: bool = _switch("Give everyone the same maze.", only_in="worksheets")
    names: tuple[str, ...] = option(
        (), sources.names, "FILE", "A pupil a line, a sheet each.", only_in="worksheets"
    )

    chapters: tuple[Chapter, ...] = ()
    seed: str = ""
    product: Product = BOOK
    templates: Path | None = None  # the user's own, beside book.toml
    inputs: frozenset[Path] = frozenset()  # the files and folders that options name

    @property
    def profile(self) -> PrintProfile:
        profile = PROFILES[self.printer]
        return replace(profile, black_ink=profile.black_ink or self.product.black_ink)


def options_for(command: str) -> dict[str, Option]:
    """The options that `build`, `worksheets` or `maze` takes."""
    if command == "maze":
        printing = ("paper", "theme", "lang", "font", "large_print", "wall_colour", "answer_colour")
        return declared(PuzzleOptions) | {name: declared(BookSettings)[name] for name in printing}
    every = declared(Chapter) | declared(BookSettings)
    return {name: it for name, it in every.items() if it.only_in in (None, command)}
