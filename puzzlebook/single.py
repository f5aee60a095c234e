"""One maze on its own, in any format."""

from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from puzzlebook.book.look import look_of
from puzzlebook.book.options import Book
from puzzlebook.book.orders import book_orders
from puzzlebook.draw.drawing import USUAL_WALL, Drawing, Layer, draw, layers
from puzzlebook.draw.formats.ascii import fits_ascii, write_ascii
from puzzlebook.draw.formats.blocks import write_blocks
from puzzlebook.draw.formats.record import write_record
from puzzlebook.errors import UsageError
from puzzlebook.files import write_error
from puzzlebook.mazes.maze import Maze

FORMATS = ("svg", "png", "pdf", "ascii", "blocks", "json")
_ENDINGS = {f".{name}": name for name in FORMATS} | {".txt": "ascii"}


def new_maze(book: Book) -> Maze:
    """The maze that a book with these settings would make first."""
    return book_orders(book)[0][0].fill()


def format_for(maze: Maze, file: Path | None) -> str:
    if file and file.suffix:
        if file.suffix.lower() not in _ENDINGS:
            raise UsageError(
                f"the ending {file.suffix} names no format; "
                f"use {', '.join(_ENDINGS)}, or add --format"
            )
        return _ENDINGS[file.suffix.lower()]
    return "ascii" if fits_ascii(maze) else "svg"


def export(maze: Maze, form: str, solution: bool, book: Book) -> bytes:
    if form == "pdf":
        return _page(maze, solution, book)
    if form == "png":
        from puzzlebook.draw.png import to_png

        return to_png(*_painted(maze, solution, book))
    if form == "svg":
        from puzzlebook.draw.svg import to_svg

        drawing, painted = _painted(maze, solution, book)
        return (to_svg(drawing.width, drawing.height, painted, maze.id) + "\n").encode()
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


def _painted(maze: Maze, solution: bool, book: Book) -> tuple[Drawing, list[Layer]]:
    look, drawing, points = look_of(book), draw(maze), book.chapters[0].wall
    wall = USUAL_WALL * drawing.corridor * look.theme.wall_weight
    if points:  # as it would be if the maze were printed across the paper
        wall = points * drawing.width / book.paper.width
    return drawing, layers(drawing, look.palette, solution, wall)


def _page(maze: Maze, solution: bool, book: Book) -> bytes:
    """A sheet with the maze, or with its answer, and its ID."""
    from puzzlebook.book.edition import single_page
    from puzzlebook.book.shelf import Shelf
    from puzzlebook.book.studio import Imprint, Studio
    from puzzlebook.press.bind import bind_for_reading
    from puzzlebook.press.typeset import typeset_pages

    look, file = look_of(book), BytesIO()
    with TemporaryDirectory() as scratch:
        studio = Studio(Imprint.of(book, look, 1), look, Shelf(Path(scratch)))
        document = single_page(book, studio.shelf.put(maze), solution)
        run = typeset_pages(studio, document.layout, document.pages)
        bind_for_reading([run], document, studio, file)
    return file.getvalue()
