"""What templates are given: the book's text, its look, and functions that draw."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from markupsafe import Markup

from puzzlebook.book.environment import Templates
from puzzlebook.book.figures import CodeFigure, Figure, MazeFigure
from puzzlebook.book.fitting import fitting_size
from puzzlebook.book.labels import fill
from puzzlebook.book.layout import Box, Layout
from puzzlebook.book.look import Look
from puzzlebook.book.options import Book
from puzzlebook.book.pages import Page, Puzzle
from puzzlebook.book.papers import SMALLEST_TYPE
from puzzlebook.book.shelf import Shelf
from puzzlebook.book.values import Given, colour
from puzzlebook.draw.colours import darkness, grey
from puzzlebook.draw.drawing import Drawing, Palette, draw
from puzzlebook.draw.paths import COMMAND
from puzzlebook.draw.svg import to_svg
from puzzlebook.errors import PuzzlebookError, excerpt
from puzzlebook.mazes.chance import digest
from puzzlebook.mazes.geometry import Size
from puzzlebook.mazes.make import make_maze
from puzzlebook.mazes.recipe import Recipe

SLOT_SCHEME = "slot:"


@dataclass(frozen=True)
class Imprint:
    """The book's own words and facts. Templates get this as `book`."""

    title: str
    subtitle: str
    author: str
    blurb: str
    copyright: str
    dedication: str
    lang: str
    count: int
    base_url: str | None
    has_own_title: bool
    is_worksheets: bool
    same: bool

    @classmethod
    def of(cls, book: Book, look: Look, count: int) -> "Imprint":
        usual = fill(look.labels["subtitle"], count=count) if count > 1 and not book.same else ""
        return cls(
            book.title or look.labels["title"],
            usual if book.subtitle is None else book.subtitle,
            book.author,
            book.blurb,
            book.copyright,
            book.dedication,
            book.lang,
            count,
            book.base_url,
            bool(book.title),
            book.is_worksheets,
            book.same,
        )


class Slot(NamedTuple):
    """A figure that waits for its place on a PDF page."""

    figure: Figure
    role: str  # "puzzle", "answer" or "art"
    number: int  # of its puzzle; 0 for art


# Turns a slot, its title and the room that the layout plans for it into HTML.
Mount = Callable[[Slot, str, Box], Markup]


@dataclass(frozen=True)
class Studio:
    """All that a worker needs to render any part of a build."""

    imprint: Imprint
    look: Look
    shelf: Shelf

    def templates(self) -> Templates:
        return Templates(self.look.theme, self.shelf.folder)

    def context(self) -> dict[str, Any]:
        look = self.look
        stacks = {role: ", ".join([*names, "sans-serif"]) for role, names in look.families.items()}
        return {
            "book": self.imprint,
            "labels": look.labels,
            "colours": look.colours,
            "faces": look.faces,
            "fonts": stacks,
        }

    def html_pages(self, layout: Layout, pages: Sequence[Page]) -> Iterator[str]:
        """Pages for a browser, with their figures inline."""

        def mount(slot: Slot, title: str, room: Box) -> Markup:
            figure = slot.figure
            scale = figure.scale(room.width, room.height)
            svg = Markup(to_svg(*figure.extent, figure.layers(scale), title))
            is_capped = slot.role == "puzzle" and getattr(figure, "widest_corridor", None)
            style = f"max-width: {figure.extent[0] * scale:.2f}pt" if is_capped else ""
            return Markup('<span class="slot" style="{}">{}</span>').format(style, svg)

        context = self._page_context(layout, mount, grey if self.look.black_only else None)
        return self.templates().stream("book.html", context | {"pages": pages, "medium": "html"})

    def pdf_source(
        self, template: str, layout: Layout, black_only: bool, **variables: Any
    ) -> tuple[str, list[Slot]]:
        """HTML for WeasyPrint, in which each figure is an empty link that numbers its slot."""
        slots: list[Slot] = []

        def mount(slot: Slot, _title: str, _room: Box) -> Markup:
            slots.append(slot)
            return Markup(f'<a class="slot" href="{SLOT_SCHEME}{len(slots) - 1}"></a>')

        context = self._page_context(layout, mount, _black_ink if black_only else None)
        return self.templates().text(template, context | variables | {"medium": "pdf"}), slots

    def _page_context(
        self, layout: Layout, mount: Mount, to_black: Callable[[str], str] | None
    ) -> dict[str, Any]:
        look = self.look
        palette = look.page_palette if to_black else look.palette
        whole_page = layout.content("right")
        puzzles = {count: layout.puzzles(count) for count in (1, 2, 4, 6)}
        answers = {count: layout.answers(count) for count in (1, 2, 4, 6, 9)}

        def ink(name: str) -> str:
            value = colour(Given(name))
            return to_black(value) if to_black else value

        def title(puzzle: Puzzle) -> str:
            return fill(look.labels["maze"], number=puzzle.number)

        def maze(puzzle: Puzzle, page: Page) -> Markup:
            drawing = self.shelf.get(puzzle.id).drawing
            figure = MazeFigure(drawing, look, palette, False, puzzle.wall, puzzle.widest_corridor)
            room = puzzles[page.per_page].room
            return mount(Slot(figure, "puzzle", puzzle.number), title(puzzle), room)

        def answer(puzzle: Puzzle, page: Page) -> Markup:
            figure = MazeFigure(self.shelf.get(puzzle.id).drawing, look, palette, True)
            room = answers[page.per_page].room
            return mount(Slot(figure, "answer", puzzle.number), title(puzzle), room)

        def qr(puzzle: Puzzle) -> Markup:
            from puzzlebook.draw.qr import qr_path

            url = puzzle.url or ""
            return mount(Slot(CodeFigure(*qr_path(url)), "art", 0), url, whole_page)

        def art(drawing: Drawing, share: float, colours: dict[str, str], room: Box) -> Markup:
            tones = replace(palette, **{name: colour(Given(it)) for name, it in colours.items()})
            figure = _teaser(drawing, look, tones, share)
            return mount(Slot(figure, "art", 0), self.imprint.title, room)

        def sample(puzzle: Puzzle, solved: float = 0, **colours: str) -> Markup:
            return art(self.shelf.get(puzzle.id).drawing, solved, colours, whole_page)

        def ornament(grid: str, columns: int, rows: int, variant: int = 0, **colours: str) -> Markup:
            size = Size(*(min(max(int(side), 2), 60) for side in (columns, rows)))
            recipe = Recipe(grid, size, "backtracker", seed=digest(variant, *size) % 1000)
            return art(draw(make_maze(recipe)), 1, colours, whole_page)

        def fit(
            text: str,
            width: float,
            height: float,
            largest: float,
            role: str = "heading",
            leading: float = 1.15,
            optional: bool = False,
        ) -> float:
            sizes = SMALLEST_TYPE + 0.1, largest
            size = fitting_size(text, look.font_file(role), (width, height), sizes, leading)
            if not size and not optional:
                raise PuzzlebookError(
                    f"{excerpt(text)} is too long for its place on {layout.paper}; shorten it"
                )
            return size

        return self.context() | {
            "layout": layout,
            "arrangements": {"puzzles": puzzles, "answers": answers},
            "colours": {name: ink(value) for name, value in look.colours.items()},
            "black_only": bool(to_black),
            **{it.__name__: it for it in (ink, maze, answer, qr, sample, ornament, fit)},
        }


def _black_ink(value: str) -> str:
    return f"device-cmyk(0 0 0 {darkness(value)})"


def _teaser(drawing: Drawing, look: Look, palette: Palette, solved: float) -> MazeFigure:
    """The maze with the first share of its answer drawn. A hidden picture stays hidden."""
    commands = [command[0] for command in COMMAND.finditer(drawing.route)]
    route = "".join(commands[: round(len(commands) * solved)])
    shows_route = bool(route) and not drawing.route_is_area
    return MazeFigure(replace(drawing, route=route), look, palette, shows_route)
