"""The gallery's files, and each maze's own."""

from collections.abc import Collection, Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from markupsafe import Markup

from puzzlebook.draw.drawing import USUAL_WALL, Drawing, Layer, layers
from puzzlebook.draw.svg import to_svg
from puzzlebook.pages.renderer import Renderer
from puzzlebook.plan.edition import Plan
from puzzlebook.plan.pages import PlacedChapter, PlacedPuzzle
from puzzlebook.puzzles.ids import has_recipe
from puzzlebook.settings.labels import fill

File = tuple[str, bytes]
_SPOKEN = ("moved", "blocked", "solved", "hint", "up", "down", "left", "right")


class PlayPage(NamedTuple):
    """A maze in the gallery's order."""

    puzzle: PlacedPuzzle
    chapter: PlacedChapter
    previous: str | None  # IDs
    next: str | None


def play_pages(plan: Plan) -> list[PlayPage]:
    """A class may share one maze, which then has one stop."""
    puzzles = [next(same) for _, same in groupby(plan.puzzles, key=lambda puzzle: puzzle.id)]
    ids = [None, *(puzzle.id for puzzle in puzzles), None]
    return [
        PlayPage(puzzle, plan.parts[puzzle.chapter - 1], previous, following)
        for puzzle, previous, following in zip(puzzles, ids, ids[2:])
    ]


def maze_paths(puzzle: PlacedPuzzle, only: Collection[str]) -> dict[str, str | None]:
    """Where a maze's files go; None for those that were not asked for."""
    has_svg = "svg" in only
    return {
        "svg": f"{puzzle.stem}.svg" if has_svg else None,
        "solution_svg": f"{puzzle.stem}-solution.svg" if has_svg else None,
        # The JSON is the only way back to a maze that has no recipe.
        "json": f"{puzzle.stem}.json" if has_svg or not has_recipe(puzzle.id) else None,
        "html": f"play/{puzzle.id}.html" if "html" in only else None,
    }


def maze_files(
    renderer: Renderer, stops: Sequence[PlayPage], only: Collection[str]
) -> Iterator[File]:
    templates, context = renderer.templates(), _context(renderer, only)
    spoken = {name: renderer.look.labels[name] for name in _SPOKEN}
    for stop in stops:
        puzzle, paths = stop.puzzle, maze_paths(stop.puzzle, only)
        cached = renderer.cache.get(puzzle.id)
        drawing, title = cached.drawing, fill(renderer.look.labels["maze"], number=puzzle.number)
        painted = _screen_layers(renderer, drawing, solution=True)
        solved = to_svg(drawing.width, drawing.height, painted, title)
        if "svg" in only or "html" in only:
            unsolved = to_svg(drawing.width, drawing.height, painted[1:], title)
            yield _picture_path(puzzle, only), unsolved.encode()
        if paths["solution_svg"]:
            yield paths["solution_svg"], solved.encode()
        if paths["json"]:
            yield paths["json"], cached.record.encode()
        if paths["html"]:
            # The record and the course hold only numbers and checked names, so they are safe here.
            data = f'{{"maze":{cached.record},"course":{cached.course}}}'
            variables = {"svg": Markup(solved), "data": Markup(data), "spoken": spoken}
            page = templates.text("play.html", context | stop._asdict() | variables)
            yield paths["html"], page.encode()


def site_files(renderer: Renderer, plan: Plan, only: Collection[str]) -> Iterator[File]:
    templates, name = renderer.templates(), plan.documents[0].name
    puzzles = [stop.puzzle for stop in play_pages(plan)]
    by_chapter = groupby(puzzles, key=lambda puzzle: puzzle.chapter)
    context = _context(renderer, only) | {
        "pdf": f"{name}.pdf" if "pdf" in only else None,
        "printable": f"{name}.html",
        "puzzles": puzzles,
        "chapters": [(plan.parts[number - 1], list(some)) for number, some in by_chapter],
    }
    yield "index.html", templates.text("index.html", context).encode()
    yield "assets/look.css", templates.text("look.css", context).encode()
    yield ".nojekyll", b""
    if renderer.text.base_url:
        from puzzlebook.site.share import share_picture

        yield "sitemap.xml", templates.text("sitemap.xml", context).encode()
        shown = sorted({0, len(puzzles) // 2, len(puzzles) - 1})
        drawings = [renderer.cache.get(puzzles[index].id).drawing for index in shown]
        mazes = [(it, _screen_layers(renderer, it, solution=False)) for it in drawings]
        yield "share.png", share_picture(mazes, renderer.look.colours["cover"])


def _context(renderer: Renderer, only: Collection[str]) -> dict[str, Any]:
    def picture(puzzle: PlacedPuzzle) -> str:
        return _picture_path(puzzle, only)

    return renderer.context() | {"picture": picture}


def _picture_path(puzzle: PlacedPuzzle, only: Collection[str]) -> str:
    return maze_paths(puzzle, only)["svg"] or f"play/{puzzle.id}.svg"


def _screen_layers(renderer: Renderer, drawing: Drawing, solution: bool) -> list[Layer]:
    wall = USUAL_WALL * drawing.corridor * renderer.look.theme.wall_weight
    return layers(drawing, renderer.look.palette, solution, wall)
