"""From book.toml and flags to a `BookSettings`, with every mistake reported at once."""

import secrets
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path

from puzzlebook import limits
from puzzlebook.errors import PuzzlebookError, UsageError
from puzzlebook.settings.classes import class_problems, group_problems, pupils_of, with_pupils
from puzzlebook.settings.options import BookSettings, Chapter, options_for
from puzzlebook.settings.papers import MM
from puzzlebook.settings.products import BOOK, WORKSHEETS
from puzzlebook.settings.profiles import THINNEST_LINE
from puzzlebook.settings.recipes import chapter_problems
from puzzlebook.settings.tables import Reading, Table, only, overlay


def fresh_seed() -> str:
    return str(100_000 + secrets.randbelow(900_000))


def read_book(
    command: str,
    given: Mapping[str, object],
    file: Path | None = None,
    spell: Callable[[str], str] = str,
    spare_seed: str | None = None,
) -> BookSettings:
    """The book that these options describe, on top of the file's.

    `spell` names an option in a message. `spare_seed` serves if no seed is set.
    """
    known = options_for(command)
    reading = Reading()
    flags = reading.table({k: v for k, v in given.items() if v is not None}, known, Path(), spell)
    if reading.problems:
        raise UsageError("\n".join(reading.problems))
    top, tables = reading.file(file, known) if file else ({}, [])

    settings = overlay(top, flags)
    book = _without_chapters(command, settings, file, spare_seed)
    try:
        book = replace(book, pupils=pupils_of(book))
    except PuzzlebookError as error:
        reading.problems.append(f"{spell('names')}: {error}")
    if command == "maze":
        flags["count"] = 1
    chapters = []
    for place, table in tables or [("", only(settings, Chapter))]:
        chapter = _chapter(book, overlay(only(top, Chapter), table, only(flags, Chapter)), table)
        reading.problems += [place + problem for problem in chapter_problems(chapter)]
        chapters.append(chapter)
    reading.problems += class_problems(book, chapters)
    chapters = list(with_pupils(book, chapters))
    book = replace(book, chapters=tuple(chapters), inputs=frozenset(reading.inputs))
    reading.problems += [*group_problems(book), *_book_problems(book)]

    if reading.problems:
        raise _in_file(file, reading.problems) if file else UsageError(reading.problems[0])
    return book


def _without_chapters(
    command: str, settings: Table, file: Path | None, spare_seed: str | None
) -> BookSettings:
    product = WORKSHEETS if command == WORKSHEETS.name else BOOK
    default_out = (file.parent if file else Path()) / product.name
    book = BookSettings(**only({"out": default_out, **settings}, BookSettings))
    templates = file.parent / "templates" if file else None
    return replace(
        book,
        paper=book.paper.on_its_side() if book.landscape else book.paper,
        seed=settings.get("seed") or spare_seed or fresh_seed(),
        file_lacks_seed=bool(file) and not settings.get("seed"),
        product=product,
        templates=templates if templates and templates.is_dir() else None,
    )


def _in_file(file: Path, problems: list[str]) -> PuzzlebookError:
    lead = f"{file}: " if len(problems) == 1 else f"{file} has {len(problems)} mistakes:\n  "
    return PuzzlebookError(lead + "\n  ".join(problems))


def _chapter(book: BookSettings, settings: Table, own: Table) -> Chapter:
    chapter = replace(Chapter(seed=book.seed, named=frozenset(settings)), **settings)
    if chapter.mazes and "count" not in own:
        return replace(chapter, count=0)
    if "count" not in settings:
        usual = 1 if book.poster else book.product.usual_count
        return replace(chapter, count=len(book.pupils) or usual)
    return chapter


def _book_problems(book: BookSettings) -> list[str]:
    problems = []
    profile = book.profile
    mazes = sum(chapter.total for chapter in book.chapters)
    if max(mazes, len(book.pupils)) > limits.MAZES:
        problems.append(f"a book holds up to {limits.MAZES:,} mazes; split it into volumes")
    if book.cover_maze and book.cover_maze > mazes:
        problems.append(f"cover_maze: it is {book.cover_maze}, but the last maze is {mazes}")
    try:
        profile.require_trim(book.paper)
        profile.require_stock(book.stock)
    except UsageError as error:
        problems.append(str(error))
    if profile.binding and book.booklet:
        problems.append(f"a booklet is printed at home, not by {profile.name}; leave one out")
    if book.booklet and min(book.paper.folded()[1:]) < 100 * MM:
        problems.append(f"{book.paper} is too small to fold into a booklet; use a4 or letter")
    if profile.has_press_rules and any(0 < (it.wall or 0) < THINNEST_LINE for it in book.chapters):
        problems.append(f"{profile.name} prints no line under {THINNEST_LINE} pt; raise the wall")
    return problems
