"""One maze on its own, in any format."""

from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from puzzlebook.draw.drawing import USUAL_WALL, Drawing, Layer, draw, layers
from puzzlebook.errors import UsageError
from puzzlebook.files import write_error
from puzzlebook.formats.ascii import fits_ascii, write_ascii
from puzzlebook.formats.blocks import write_blocks
from puzzlebook.formats.record import write_record
from puzzlebook.mazes.maze import Maze
from puzzlebook.pages.look import look_of
from puzzlebook.plan.orders import book_orders
from puzzlebook.settings.options import BookSettings

FORMATS = ("svg", "png", "pdf", "ascii", "blocks", "json")
_ENDINGS = {f".{name}": name for name in FORMATS} | {".txt": "ascii"}


def new_maze(book: BookSettings) -> Maze:
    """The maze that a book with these settings would make first."""
    return book_orders(book)[0][0].make()


def format_for(maze: Maze, file: Path | None) -> str:
    if file and file.suffix:
        if file.suffix.lower() not in _ENDINGS:
            raise UsageError(
                f"the ending {file.suffix} names no format; "
                f"use {', '.join(_ENDINGS)}, or add --format"
            )
        return _ENDINGS[file.suffix.lower()]
    return "ascii" if fits_ascii(maze) else "svg"


def export(maze: Maze, form: str, solution: bool, book: BookSettings) -> bytes:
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


def _painted(maze: Maze, solution: bool, book: BookSettings) -> tuple[Drawing, list[Layer]]:
    look, drawing, points = look_of(book), draw(maze), book.chapters[0].wall
    wall = USUAL_WALL * drawing.corridor * look.theme.wall_weight
    if points:  # as it would be if the maze were printed across the paper
        wall = points * drawing.width / book.paper.width
    return drawing, layers(drawing, look.palette, solution, wall)


def _page(maze: Maze, solution: bool, book: BookSettings) -> bytes:
    """A sheet with the maze, or with its answer, and its ID."""
    from puzzlebook.pages.cache import DrawingCache
    from puzzlebook.pages.renderer import BookText, Renderer
    from puzzlebook.pdf.bind import bind_for_reading
    from puzzlebook.pdf.typeset import typeset_pages
    from puzzlebook.plan.edition import single_page

    look, file = look_of(book), BytesIO()
    with TemporaryDirectory() as scratch:
        renderer = Renderer(BookText.of(book, look, 1), look, DrawingCache(Path(scratch)))
        document = single_page(book, renderer.cache.put(maze), solution)
        run = typeset_pages(renderer, document.layout, document.pages)
        bind_for_reading([run], document, renderer, file)
    return file.getvalue()
