"""The options that decide one maze."""

from dataclasses import dataclass

from puzzlebook import values
from puzzlebook.mazes.algorithms import ALGORITHMS
from puzzlebook.mazes.ends import ENDS
from puzzlebook.mazes.geometry import Size
from puzzlebook.mazes.tilings import GRIDS
from puzzlebook.settings import readers
from puzzlebook.settings.options.declaring import option
from puzzlebook.values import Span, choice, comma_list, or_none


@dataclass(frozen=True)
class MazeOptions:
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
