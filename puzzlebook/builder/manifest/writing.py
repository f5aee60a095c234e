"""From a finished plan to its manifest."""

from collections.abc import Collection, Sequence
from pathlib import Path

from puzzlebook.builder.manifest.designs import design_record
from puzzlebook.builder.manifest.file import FORMAT, manifest_bytes
from puzzlebook.builder.outputs import INTERIORS, MANIFEST
from puzzlebook.builder.places import Places, write_places
from puzzlebook.draw.artwork import Artwork
from puzzlebook.mazes.geometry import Size
from puzzlebook.mazes.picture import Picture
from puzzlebook.plan.captions import say
from puzzlebook.plan.pages import Plan
from puzzlebook.puzzles.ids import recipe_id
from puzzlebook.puzzles.recipe import Recipe
from puzzlebook.settings.options import BookSettings, values_of
from puzzlebook.settings.options.groups import Group
from puzzlebook.settings.papers import Paper
from puzzlebook.settings.personal import with_name
from puzzlebook.settings.stories import Story
from puzzlebook.site.gallery import maze_paths, play_pages
from puzzlebook.values import Span

_NOT_RECORDED = ("out", "jobs")  # they change no output


def write_manifest(
    book: BookSettings,
    plan: Plan,
    only: Collection[str],
    places: Places,
    files: Sequence[str],
    avoided: Collection[str],
) -> bytes:
    manifest = {
        "format": FORMAT,
        "seed": _plain_seed(book.seed),
        "settings": _settings(book),
        "pages": {f"{it.name}.pdf": it.length for it in plan.documents if "pdf" in only},
        "mazes": _mazes(book, plan, only, places),
        "avoided": sorted(avoided),
        "places": write_places(places),
        "files": sorted([*files, MANIFEST]),
    }
    return manifest_bytes(manifest)


def _settings(book: BookSettings) -> dict[str, object]:
    settings = {name: _plain(it) for name, it in values_of(book) if name not in _NOT_RECORDED}
    settings["names"] = [pupil.name for pupil in book.pupils]
    settings["chapters"] = [
        {"title": chapter.title, "introduction": chapter.introduction}
        | {name: _plain(value) for name, value in values_of(chapter)}
        for chapter in book.chapters
    ]
    return settings


def _mazes(
    book: BookSettings, plan: Plan, only: Collection[str], places: Places
) -> list[dict[str, object]]:
    def placed(role: str, number: int) -> list[float] | None:
        at = placements.get((role, number))
        return [round(at[0], 3), round(at[1], 3), round(at[2], 6)] if at else None

    placements = {key: at for name in INTERIORS for key, at in places.get(name, {}).items()}
    has_pdf, labels = "pdf" in only, book.all_labels
    first_with_id = {it.puzzle.id: it.puzzle for it in play_pages(plan)}
    return [
        {
            "number": puzzle.number,
            "id": puzzle.id,
            "chapter": puzzle.chapter,
            **({"name": puzzle.name, "group": puzzle.group or None} if puzzle.name else {}),
            "kind": puzzle.kind,
            "instruction": with_name(say(puzzle.task, labels), puzzle.name),
            "design": design_record(puzzle.design),
            "algorithm": puzzle.algorithm,
            "grid": puzzle.grid,
            "size": puzzle.size,
            "score": puzzle.score,
            "level": puzzle.level,
            "fingerprint": puzzle.fingerprint,
            **maze_paths(first_with_id[puzzle.id], only),
            "page": puzzle.page if has_pdf else None,
            "answer_page": puzzle.answer_page if has_pdf else None,
            "at": placed("puzzle", puzzle.number),
            "answer_at": placed("answer", first_with_id[puzzle.id].number),
        }
        for puzzle in plan.puzzles
    ]


def _plain_seed(seed: str) -> int | str:
    return int(seed) if seed.removeprefix("-").isdecimal() and seed.isascii() else seed


def _plain(value: object) -> object:
    """A setting as JSON, with no path of this machine."""
    if isinstance(value, Path | Picture | Paper | Artwork | Story):
        return value.name
    if isinstance(value, Span | Group | Size):
        return str(value)
    if isinstance(value, Recipe):
        return recipe_id(value)
    return [_plain(item) for item in value] if isinstance(value, tuple) else value
