"""Maze IDs: a recipe, written so that a person can type it from paper.

1SK12X16-B25-D605-7Q3M9XAB
││││     │        └ six characters of seed, then two that catch typing errors
││││     └ modifiers, each led by a letter
│││└ size
││└ algorithm
│└ grid
└ version
"""

import base64
import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from puzzlebook import limits
from puzzlebook.errors import PuzzlebookError, excerpt
from puzzlebook.mazes.algorithms import ALGORITHMS
from puzzlebook.mazes.chance import digest
from puzzlebook.mazes.ends import ENDS
from puzzlebook.mazes.geometry import Size
from puzzlebook.mazes.picture import Picture
from puzzlebook.mazes.shapes import SHAPES
from puzzlebook.mazes.tilings import GRIDS
from puzzlebook.puzzles.recipe import Recipe

VERSION = "1"
_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # no I, L, O or U, which are misread
_LOOKALIKES = str.maketrans("OIL", "011")
_FROM_FILE = VERSION + "FF"
_FORM = re.compile(r"([0-9OIL][A-Z]{2}[0-9OILX]{0,9})((?:-[A-Z0-9]{2,110}){0,4})-([A-Z0-9]{8})")
_HEAD = re.compile(r".(.)(.)([1-9]\d*)(?:X([1-9]\d*))?")
# The modifier letters for a built-in shape, plain letters, encoded letters and an image.
_PICTURE_LETTERS = {"shape": "STUF", "reveal": "RWVG"}


def recipe_id(recipe: Recipe) -> str:
    columns, rows = recipe.size
    size = f"{columns}" if columns == rows else f"{columns}X{rows}"
    parts = [VERSION + GRIDS[recipe.grid].code + ALGORITHMS[recipe.algorithm].code + size]
    for role, picture in ("shape", recipe.shape), ("reveal", recipe.reveal):
        if picture:
            parts.append(_picture_part(picture, _PICTURE_LETTERS[role]))
    if recipe.ends not in (None, recipe.usual_ends):
        parts.append("E" + ENDS[recipe.ends or ""].code)
    if recipe.braid:
        parts.append(f"B{recipe.braid}")
    if recipe.target:
        parts.append(f"D{recipe.target}")
    return _sealed("-".join([*parts, _base32(recipe.seed, 6)]))


def file_id(fingerprint: str, start: int, goal: int) -> str:
    """The ID of a maze that has no recipe."""
    return _sealed(f"{_FROM_FILE}-{_base32(digest(fingerprint, start, goal), 6)}")


def looks_like_id(text: str) -> bool:
    return bool(_FORM.fullmatch(_tidy(text)))


def normal_id(text: str) -> str:
    """An ID as it is printed, from however it was typed."""
    form = _FORM.fullmatch(_tidy(text))
    if not form:
        raise PuzzlebookError(f"{excerpt(text)} is not a maze ID, which looks like 1SK12-7Q3M9XAB")
    # Shapes and words keep their O, I and L; numbers have none.
    modifiers = re.sub(r"-[BD]\w+", lambda number: number[0].translate(_LOOKALIKES), form[2])
    maze_id = f"{form[1].translate(_LOOKALIKES)}{modifiers}-{form[3].translate(_LOOKALIKES)}"
    if _sealed(maze_id[:-2]) != maze_id:
        raise PuzzlebookError(
            f"the ID {excerpt(text)} has a typing error; compare it with the page"
        )
    return maze_id


def has_recipe(maze_id: str) -> bool:
    """Whether the maze can be made again from this ID alone."""
    head, *modifiers, _ = maze_id.split("-")
    from_image = {letters[-1] for letters in _PICTURE_LETTERS.values()}
    return head != _FROM_FILE and from_image.isdisjoint(part[0] for part in modifiers)


def read_id(text: str) -> Recipe:
    maze_id = normal_id(text)
    if not has_recipe(maze_id):
        raise PuzzlebookError(
            f"{maze_id} was made from an image or a file, so its ID cannot bring it back; "
            "use its JSON file, in the mazes folder of its book"
        )
    try:
        recipe = _unpack(maze_id)
    except (LookupError, ValueError):
        recipe = None
    if recipe is None or recipe_id(recipe) != maze_id:
        raise PuzzlebookError(f"this version cannot read the ID {maze_id}; upgrade puzzlebook")
    recipe.validate()
    return recipe


def _unpack(maze_id: str) -> Recipe | None:
    head, *modifiers, tail = maze_id.split("-")
    form = _HEAD.fullmatch(head)
    if not form:
        return None
    size = Size(int(form[3]), int(form[4] or form[3]))
    seed = sum(_DIGITS.index(digit) << 5 * place for place, digit in enumerate(tail[5::-1]))
    recipe = Recipe(_named(GRIDS, form[1]), size, _named(ALGORITHMS, form[2]), seed)
    for modifier in modifiers:
        letter, value = modifier[0], modifier[1:]
        if letter == "E":
            recipe = replace(recipe, ends=_named(ENDS, value))
        elif letter == "B":
            recipe = replace(recipe, braid=int(value))
        elif letter == "D":
            recipe = replace(recipe, target=int(value))
        elif letter in (letters := _PICTURE_LETTERS["shape"]):
            recipe = replace(recipe, shape=_picture(letters.index(letter), value))
        else:
            recipe = replace(
                recipe, reveal=_picture(_PICTURE_LETTERS["reveal"].index(letter), value)
            )
    return recipe if max(size) <= limits.SIDE and size.area > 1 and recipe.braid <= 100 else None


def _picture_part(picture: Picture, letters: str) -> str:
    if picture.kind == "shape":
        return letters[0] + picture.name.upper()
    if picture.kind == "image":
        return letters[3] + _base32(digest(picture.width, picture.pixels.hex()), 4)
    if re.fullmatch("[A-Z0-9]+", picture.name):
        return letters[1] + picture.name
    return letters[2] + base64.b32hexencode(picture.name.encode()).decode().rstrip("=")


def _picture(form: int, value: str) -> Picture:
    from puzzlebook.mazes.outlines import shape_picture, word_picture

    if form == 0:
        if value.lower() not in SHAPES:
            raise KeyError(value)
        return shape_picture(value.lower())
    word = value if form == 1 else base64.b32hexdecode(value + "=" * (-len(value) % 8)).decode()
    if len(word) > limits.WORD:
        raise ValueError(word)
    return word_picture(word)


def _named(registry: Mapping[str, Any], code: str) -> str:
    return {entry.code: name for name, entry in registry.items()}[code]


def _tidy(text: str) -> str:
    """Word processors turn hyphens into dashes, and people add spaces."""
    return re.sub("[‐-―−]", "-", "".join(text.split())).upper()


def _sealed(body: str) -> str:
    return body + _base32(digest(body), 2)


def _base32(number: int, digits: int) -> str:
    return "".join(_DIGITS[number >> 5 * place & 31] for place in reversed(range(digits)))
