"""A booklet is padded to a multiple of four pages. One blank may keep an answer out of sight."""

from collections.abc import Iterable


def blank_after(pages: int, puzzles: Iterable[tuple[int, int | None]]) -> int:
    """The page that a blank follows; the last, if all go at the end.

    `puzzles` are each one's page and its answer's.
    """
    facing = (page for page, answer in puzzles if page % 2 == 0 and answer == page + 1)
    return next(facing, pages) if pages % 4 else pages
