"""manifest.json: what a build wrote, for scripts, for the next build, and for the check."""

import json
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from puzzlebook import limits, values
from puzzlebook.builder.designs import design_record, read_design
from puzzlebook.builder.outputs import MANIFEST, OUTPUTS
from puzzlebook.builder.places import Places, in_booklet, numbered, placement, write_places
from puzzlebook.check.claims import BOOKLET, Claims, Printed
from puzzlebook.draw.artwork import Artwork
from puzzlebook.errors import PuzzlebookError
from puzzlebook.files import read_text
from puzzlebook.formats import read_maze_file
from puzzlebook.mazes.geometry import Size
from puzzlebook.mazes.picture import Picture
from puzzlebook.plan.captions import say
from puzzlebook.plan.pages import Plan
from puzzlebook.puzzles.ids import read_id, recipe_id
from puzzlebook.puzzles.make import make_puzzle
from puzzlebook.puzzles.puzzle import Puzzle
from puzzlebook.puzzles.recipe import Recipe
from puzzlebook.settings import readers
from puzzlebook.settings.labels import labels_in
from puzzlebook.settings.options import BookSettings, values_of
from puzzlebook.settings.options.groups import Group
from puzzlebook.settings.papers import Paper
from puzzlebook.settings.personal import with_name
from puzzlebook.settings.posters import read_poster
from puzzlebook.settings.profiles import PROFILES, STOCKS
from puzzlebook.settings.stories import Story
from puzzlebook.site.gallery import maze_paths, play_pages
from puzzlebook.values import Given, Span

FORMAT = 1
_NOT_RECORDED = ("out", "jobs")  # they change no output
_INTERIORS = [output.name for output in OUTPUTS if output.is_interior]


def write_manifest(
    book: BookSettings,
    plan: Plan,
    only: Collection[str],
    places: Places,
    files: Sequence[str],
    avoided: Collection[str],
) -> bytes:
    def placed(role: str, number: int) -> list[float] | None:
        at = placements.get((role, number))
        return [round(at[0], 3), round(at[1], 3), round(at[2], 6)] if at else None

    placements = {key: at for name in _INTERIORS for key, at in places.get(name, {}).items()}
    has_pdf, labels = "pdf" in only, labels_in(book.lang) | dict(book.labels)
    first_with_id = {it.puzzle.id: it.puzzle for it in play_pages(plan)}
    settings = {name: _plain(it) for name, it in values_of(book) if name not in _NOT_RECORDED}
    settings["names"] = [pupil.name for pupil in book.pupils]
    settings["chapters"] = [
        {"title": chapter.title, "introduction": chapter.introduction}
        | {name: _plain(value) for name, value in values_of(chapter)}
        for chapter in book.chapters
    ]
    mazes = [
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
    manifest = {
        "format": FORMAT,
        "seed": plain_seed(book.seed),
        "settings": settings,
        "pages": {f"{it.name}.pdf": it.length for it in plan.documents if has_pdf},
        "mazes": mazes,
        "avoided": sorted(avoided),
        "places": write_places(places),
        "files": sorted([*files, MANIFEST]),
    }
    return (json.dumps(manifest, indent=1, ensure_ascii=False) + "\n").encode()


def plain_seed(seed: str) -> int | str:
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


def read_claims(folder: Path) -> Claims:
    if not (folder / MANIFEST).exists():
        raise PuzzlebookError(f"{folder} holds no {MANIFEST}; name a folder that a build wrote")
    with parsed_manifest(folder / MANIFEST) as manifest:
        settings = manifest["settings"]
        pages = {
            name: int(manifest["pages"][name]) for name in _INTERIORS if name in manifest["pages"]
        }
        if not pages:
            raise PuzzlebookError(f"the build in {folder} has no PDF to check; build it with one")
        printed: dict[str, list[Printed]] = {name: [] for name in pages}
        with_puzzles, with_answers = next(iter(pages)), next(reversed(pages))
        answered = set()
        for entry in manifest["mazes"]:
            number, page, answer_page = (
                int(entry["number"]),
                int(entry["page"]),
                entry["answer_page"],
            )
            maze = partial(
                _claimed_maze, folder, str(entry["id"]), entry["json"] and str(entry["json"])
            )
            design = read_design(entry.get("design"), folder)
            at, answer_at = (placement(entry[key]) for key in ("at", "answer_at"))
            printed[with_puzzles].append(
                Printed(number, maze, design, False, page, at, answer_page)
            )
            if answer_page and entry["id"] not in answered:
                answered.add(entry["id"])
                answer = Printed(number, maze, design, True, int(answer_page), answer_at, page)
                printed[with_answers].append(answer)
        places = manifest.get("places", {})
        if BOOKLET in places:
            pages[BOOKLET] = pages[with_puzzles]
            printed[BOOKLET] = [in_booklet(it, places[BOOKLET]) for it in printed[with_puzzles]]
        labels = labels_in(settings["lang"]) | {k: str(v) for k, v in settings["labels"].items()}
        is_worksheets = with_puzzles == "worksheets.pdf"
        return Claims(
            folder,
            PROFILES[settings["printer"]].with_ink(settings.get("ink")),
            readers.paper(Given(settings["paper"])),
            values.choice(STOCKS)(Given(settings["stock"])),
            bool(settings["bleed"]),
            pages,
            printed,
            {
                name: list(numbered(some, places.get(name, {}), labels, is_worksheets))
                for name, some in printed.items()
            },
            str(settings["booklet"]),
            read_poster(Given(settings["poster"])) if settings.get("poster") else None,
        )


def _claimed_maze(folder: Path, maze_id: str, file: str | None) -> Puzzle:
    maze = (
        read_maze_file(folder / "mazes" / Path(file).name)
        if file
        else make_puzzle(read_id(maze_id))
    )
    if maze.id != maze_id:
        raise PuzzlebookError(
            f"{folder / str(file)} no longer holds the maze {maze_id}; build again"
        )
    return maze


@contextmanager
def parsed_manifest(path: Path) -> Iterator[Any]:
    """The parsed manifest. Anything amiss in it, met here or by the caller, is one clear error."""
    try:
        manifest = json.loads(read_text(path, limits.MANIFEST_BYTES))
        if manifest["format"] > FORMAT:
            raise PuzzlebookError(f"a newer puzzlebook wrote {path}; upgrade to read it")
        yield manifest
    except (
        ValueError,
        LookupError,
        TypeError,
        AttributeError,
        ArithmeticError,
        RecursionError,
        OSError,
    ) as error:
        raise PuzzlebookError(
            f"{path} is damaged, or is not a build's {MANIFEST}; name one that a build wrote"
        ) from error
