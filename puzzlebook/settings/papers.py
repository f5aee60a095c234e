"""Papers and printers, as data. Lengths are in points unless a name says otherwise.

The printers' figures follow their published rules as of September 2026; docs/publishing.md
names the sources.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from puzzlebook.errors import UsageError

INCH = 72.0
MM = INCH / 25.4

BLEED = 0.125 * INCH
THINNEST_LINE = 0.75
SMALLEST_TYPE = 7.0
LIGHTEST_GREY = 0.1
LEAST_DPI = 300
MOST_BLANKS_IN_A_ROW = 2
COVER_SAFETY = 0.25 * INCH
BARCODE_WIDTH, BARCODE_HEIGHT = 2 * INCH, 1.2 * INCH
STOCKS = ("white", "cream")


class Paper(NamedTuple):
    name: str
    width: float
    height: float

    def __str__(self) -> str:
        return self.name

    def measures(self, width: float, height: float) -> bool:
        return abs(self.width - width) < 0.5 and abs(self.height - height) < 0.5

    def folded(self) -> "Paper":
        """One page of a booklet made from this paper."""
        short, long = sorted((self.width, self.height))
        return Paper(f"half {self.name}", long / 2, short)


PAPERS = {
    "a4": Paper("a4", 210 * MM, 297 * MM),
    "letter": Paper("letter", 8.5 * INCH, 11 * INCH),
    "a5": Paper("a5", 148 * MM, 210 * MM),
}


class Bleeds(NamedTuple):
    """How far a page runs past its trim."""

    left: float = 0
    right: float = 0
    top_and_bottom: float = 0


@dataclass(frozen=True)
class Printer:
    name: str
    description: str
    margin_inches: float  # on the top, bottom and outside
    bleed_margin_inches: float = 0
    inside_inches: Sequence[tuple[int, float]] = ()  # by the most pages that each allows
    bleeds_inside: bool = False
    least_pages: int = 0
    most_pages: Mapping[str, int] = field(default_factory=dict)  # by stock
    most_pages_by_trim: Mapping[tuple[float, float], Mapping[str, int]] = field(
        default_factory=dict
    )
    trim_inches: tuple[tuple[float, float], tuple[float, float]] | None = None  # widths, heights
    inches_per_page: Mapping[str, float] = field(default_factory=dict)  # by stock
    spine_extra_inches: float = 0
    spine_text_pages: int = 0
    spine_clearance_inches: float = 0

    @property
    def binds(self) -> bool:
        """Whether it makes a bound book, with rules for the interior and a cover."""
        return bool(self.inside_inches)

    def outer_margin(self, bleed: bool) -> float:
        return max(self.margin_inches, self.bleed_margin_inches if bleed else 0) * INCH

    def inside_margin(self, pages: int) -> float:
        if not self.binds:
            return self.margin_inches * INCH
        fitting = (inches for most, inches in self.inside_inches if pages <= most)
        return next(fitting, self.inside_inches[-1][1]) * INCH

    def bleeds(self, bleed: bool, is_right: bool) -> Bleeds:
        if not (bleed and self.binds):
            return Bleeds()
        inside = BLEED if self.bleeds_inside else 0
        return Bleeds(inside, BLEED, BLEED) if is_right else Bleeds(BLEED, inside, BLEED)

    def spine(self, pages: int, stock: str) -> float:
        return (pages * self.inches_per_page[stock] + self.spine_extra_inches) * INCH

    def page_range(self, paper: Paper, stock: str) -> range:
        most = self.most_pages
        for (width, height), by_stock in self.most_pages_by_trim.items():
            if paper.measures(width * INCH, height * INCH):
                most = by_stock
        return range(self.least_pages, most[stock] + 1)

    def require_trim(self, paper: Paper) -> None:
        if self.trim_inches is None:
            return
        (narrowest, widest), (lowest, highest) = self.trim_inches
        width, height = round(paper.width / INCH, 2), round(paper.height / INCH, 2)
        if not (narrowest <= width <= widest and lowest <= height <= highest):
            raise UsageError(
                f"{self.name} has no trim {paper}; use one {narrowest:g} to {widest:g} inches "
                f"wide and {lowest:g} to {highest:g} high, such as 6x9in or 8.5x11in"
            )


PRINTERS = {
    "home": Printer("home", "A desk or office printer: half-inch margins, links, bookmarks.", 0.5),
    "kdp": Printer(
        "kdp",
        "An Amazon KDP paperback: a black-ink interior and a wrap cover.",
        margin_inches=0.25,
        bleed_margin_inches=0.375,
        inside_inches=((150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (828, 0.875)),
        least_pages=24,
        most_pages={"white": 828, "cream": 776},
        most_pages_by_trim={
            (8.25, 6): {"white": 800, "cream": 750},
            (8.25, 8.25): {"white": 800, "cream": 750},
            (8.5, 8.5): {"white": 590, "cream": 550},
            (8.5, 11): {"white": 590, "cream": 550},
            (8.27, 11.69): {"white": 780, "cream": 730},
        },
        trim_inches=((4, 8.5), (6, 11.69)),
        inches_per_page={"white": 0.002252, "cream": 0.0025},
        spine_text_pages=80,
        spine_clearance_inches=0.0625,
    ),
    "lulu": Printer(
        "lulu",
        "A Lulu paperback: a black-ink interior and a wrap cover.",
        margin_inches=0.5,
        inside_inches=((60, 0.5), (150, 0.625), (400, 1.0), (600, 1.125), (800, 1.25)),
        bleeds_inside=True,
        least_pages=32,
        most_pages=dict.fromkeys(STOCKS, 800),
        inches_per_page=dict.fromkeys(STOCKS, 1 / 444),
        spine_extra_inches=0.06,
        spine_text_pages=81,
        spine_clearance_inches=0.125,
    ),
}
