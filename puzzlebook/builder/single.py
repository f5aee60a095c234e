"""One maze on its own, in any format."""

from collections.abc import Iterable
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from puzzlebook.draw.design import Design
from puzzlebook.draw.layers import Layer, layers
from puzzlebook.errors import UsageError
from puzzlebook.files import write_error
from puzzlebook.formats.ascii import fits_ascii, write_ascii
from puzzlebook.formats.blocks import write_blocks
from puzzlebook.formats.record import write_record
from puzzlebook.pages.look import look_of
from puzzlebook.plan.orders import book_orders
from puzzlebook.puzzles.puzzle import Puzzle
from puzzlebook.settings.options import BookSettings

FORMATS = ("svg", "png", "pdf", "ascii", "blocks", "json")
_ENDINGS = {f".{name}": name for name in FORMATS} | {".txt": "ascii"}


def new_maze(book: BookSettings) -> Puzzle:
    """The maze that a book with these settings would make first."""
    return book_orders(book)[0][0].make()


def format_for(maze: Puzzle, file: Path | None) -> str:
    if file and file.suffix:
        if file.suffix.lower() not in _ENDINGS:
            raise UsageError(
                f"the ending {file.suffix} names no format; "
                f"use {', '.join(_ENDINGS)}, or add --format"
            )
        return _ENDINGS[file.suffix.lower()]
    return "ascii" if fits_ascii(maze) else "svg"


def export(maze: Puzzle, form: str, solution: bool, book: BookSettings) -> bytes:
    if form == "pdf":
        return _page(maze, solution, book)
    if form == "png":
        from puzzlebook.draw.png import to_png

        return to_png(*_painted(maze, solution, book))
    if form == "svg":
        from puzzlebook.draw.svg import to_svg

        return (to_svg(*_painted(maze, solution, book), maze.id) + "\n").encode()
    if form == "json":
        return write_record(maze).encode()
    return (write_ascii if form == "ascii" else write_blocks)(maze, solution).encode()


def save(content: bytes, file: Path) -> None:
    """Write the file whole, or leave it as it was."""
    try:
        if file.exists() and not file.is_file():  # a device or a pipe cannot be replaced
            file.write_bytes(content)
            return
        target = file.resolve()
        with TemporaryDirectory(dir=target.parent, prefix=".puzzlebook-") as scratch:
            draft = Path(scratch, "maze")
            draft.write_bytes(content)
            draft.replace(target)
    except OSError as error:
        raise write_error(error, file) from error


def _painted(
    maze: Puzzle, solution: bool, book: BookSettings
) -> tuple[tuple[float, float], Iterable[Layer]]:
    look, scene, points = look_of(book), maze.draw(Design()), book.chapters[0].wall
    if not points:
        return scene.extent, look.screen_layers(scene, solution)
    wall = points * scene.extent[0] / book.paper.width  # as if it were printed across the paper
    return scene.extent, layers(scene, look.palette, solution, wall)


def _page(maze: Puzzle, solution: bool, book: BookSettings) -> bytes:
    """A sheet with the maze, or with its answer, and its ID."""
    from puzzlebook.pages.cache import DrawingCache
    from puzzlebook.pages.renderer import BookText, Renderer
    from puzzlebook.pdf.bind import bind_for_reading
    from puzzlebook.pdf.typeset import typeset_pages
    from puzzlebook.plan.worksheets import plan_single_sheet

    look, file = look_of(book), BytesIO()
    with TemporaryDirectory() as scratch:
        cache = DrawingCache(Path(scratch))
        placed = cache.put(maze, Design())
        renderer = Renderer(BookText.of(book, look, [placed]), look, cache)
        document = plan_single_sheet(book, placed, solution)
        chunk = typeset_pages(renderer, document.layout, document.pages)
        bind_for_reading([chunk], document, renderer, file)
    return file.getvalue()
