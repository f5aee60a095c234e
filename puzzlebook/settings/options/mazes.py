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
    age: int | Span[int] | None = option(
        None,
        or_none(readers.ages),
        "YEARS",
        "Picks the size, wall weight and difficulty for this age, or a range: 4..8.",
    )
    corridor: float | Span[float] | None = option(
        None, or_none(readers.corridors), "MM", "Corridor width on paper, or a range: 20..9."
    )
    wall: float | None = option(
        None, or_none(values.number(0.25, 12, "pt")), "POINTS", "Wall weight on paper."
    )
    seed: str | None = option(
        None, readers.seed, "SEED", "A whole number or a word. The same seed gives the same mazes."
    )

    def size_at(self, position: float) -> Size | None:
        if not self.size:
            return None
        return Size(*(round(low + (high - low) * position) for low, high in zip(*self.size)))
