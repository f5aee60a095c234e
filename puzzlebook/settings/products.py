"""What a build makes: a book, or worksheets."""

from typing import NamedTuple


class Product(NamedTuple):
    name: str  # of its folder and its main file
    item: str  # what it calls each puzzle
    usual_count: int
    has_name_line: bool = False  # each puzzle has a line for the pupil, and pages have no number
    usual_ink: str | None = None  # None leaves it to the printer
    gallery_only: tuple[str, ...] = ()  # the options that its pages do not print


BOOK = Product("book", "maze", 50)
WORKSHEETS = Product(
    "worksheets",
    "sheet",
    30,
    has_name_line=True,
    usual_ink="black",
    gallery_only=("subtitle", "author"),
)
