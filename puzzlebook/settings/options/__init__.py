"""Every option, declared once, in a module for its purpose.

Flags, keys of book.toml and keywords all come from here.
"""

from dataclasses import dataclass, field, make_dataclass
from pathlib import Path
from typing import Any

from puzzlebook.puzzles.kinds import KIND_BY_OPTION
from puzzlebook.puzzles.plain import PlainMaze
from puzzlebook.puzzles.puzzle import Puzzle
from puzzlebook.settings.labels import labels_in
from puzzlebook.settings.options.chapters import ANSWERS_A_PAGE, PUZZLES_A_PAGE, ChapterOptions
from puzzlebook.settings.options.classroom import ClassroomOptions
from puzzlebook.settings.options.cover import CoverOptions
from puzzlebook.settings.options.declaring import declared, values_of
from puzzlebook.settings.options.mazes import MazeOptions
from puzzlebook.settings.options.output import OutputOptions
from puzzlebook.settings.options.pages import LookOptions, PageOptions
from puzzlebook.settings.options.paperback import PaperbackOptions, SelectionOptions
from puzzlebook.settings.options.pictures import PictureOptions
from puzzlebook.settings.papers import Paper
from puzzlebook.settings.posters import Poster
from puzzlebook.settings.products import BOOK, Product
from puzzlebook.settings.profiles import PROFILES, PrintProfile
from puzzlebook.settings.pupils.class_list import Pupil
from puzzlebook.values import Option, Span

__all__ = [
    "ANSWERS_A_PAGE",
    "GROUPS",
    "PUZZLES_A_PAGE",
    "BookSettings",
    "Chapter",
    "PuzzleOptions",
    "declared",
    "options_for",
    "values_of",
]

KindOptions = make_dataclass(
    "KindOptions",
    [
        (name, Any, field(default=None, metadata={"option": kind.options[name]}))
        for name, kind in KIND_BY_OPTION.items()
    ],
    frozen=True,
)

GROUPS: dict[str, type] = {  # by their headings in --help
    "Mazes": MazeOptions,
    "Pictures": PictureOptions,
    "Kinds of puzzle": KindOptions,
    "Chapters": ChapterOptions,
    "Classroom": ClassroomOptions,
    "Pages": PageOptions,
    "Look": LookOptions,
    "Paperback": PaperbackOptions,
    "Cover": CoverOptions,
    "Order, swaps and series": SelectionOptions,
    "Output": OutputOptions,
}
# What `maze` takes besides the puzzle's own options.
_FOR_ONE_MAZE = (
    "paper",
    "landscape",
    "poster",
    "theme",
    "ink",
    "lang",
    "font",
    "heading_font",
    "show_id",
    "dpi",
    "transparent",
    "large_print",
    "wall_colour",
    "answer_colour",
)


@dataclass(frozen=True)
class PuzzleOptions(KindOptions, PictureOptions, MazeOptions):  # type: ignore[misc, valid-type]
    """A maze's options, and those that each kind of puzzle declares."""

    @property
    def kind(self) -> type[Puzzle]:
        return next((it for name, it in KIND_BY_OPTION.items() if getattr(self, name)), PlainMaze)

    @property
    def kind_value(self) -> Any:
        """The value of the option that chose the kind."""
        return next(filter(None, (getattr(self, name) for name in KIND_BY_OPTION)), None)


@dataclass(frozen=True)
class Chapter(ChapterOptions, PuzzleOptions):
    """A run of mazes and how they sit on the page."""

    title: str = ""
    introduction: str = ""
    named: frozenset[str] = field(default=frozenset(), compare=False)  # the options that were set
    group: str = ""  # of the class, if the chapter is one group's
    pupils: tuple[str, ...] = ()  # whose sheets these are

    @property
    def total(self) -> int:
        """How many mazes it has, made and listed."""
        return self.count + len(self.mazes)

    @property
    def follows_age_curve(self) -> bool:
        """Otherwise an age stands for its group, in a table."""
        return bool(self.story) or isinstance(self.age, Span) or isinstance(self.corridor, Span)


@dataclass(frozen=True)
class BookSettings(
    OutputOptions,
    SelectionOptions,
    ClassroomOptions,
    CoverOptions,
    PaperbackOptions,
    LookOptions,
    PageOptions,
):
    chapters: tuple[Chapter, ...] = ()
    pupils: tuple[Pupil, ...] = ()
    seed: str = ""
    file_lacks_seed: bool = False
    product: Product = BOOK
    templates: Path | None = None  # the user's own, beside book.toml
    inputs: frozenset[Path] = frozenset()  # the files and folders that options name
    sizing_paper: Paper | None = None  # if the mazes are those of an edition on another paper

    @property
    def all_labels(self) -> dict[str, str]:
        """The language's, under the user's own."""
        return labels_in(self.lang) | dict(self.labels)

    @property
    def tiling(self) -> Poster | None:
        return Poster(self.paper, self.poster) if self.poster else None

    @property
    def page_paper(self) -> Paper:
        """What one page of puzzles measures where it is solved."""
        if self.tiling:
            return self.tiling.paper
        return self.paper.folded() if self.booklet else self.paper

    @property
    def profile(self) -> PrintProfile:
        return PROFILES[self.printer].with_ink(self.ink or self.product.usual_ink)


def options_for(command: str) -> dict[str, Option]:
    """The options that `build`, `worksheets` or `maze` takes."""
    if command == "maze":
        book = declared(BookSettings)
        return declared(PuzzleOptions) | {name: book[name] for name in _FOR_ONE_MAZE}
    every = declared(Chapter) | declared(BookSettings)
    return {name: it for name, it in every.items() if it.only_in in (None, command)}
