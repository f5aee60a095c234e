"""The formats that a maze can be written in and read back from."""

import json
import re
from pathlib import Path

from puzzlebook import limits
from puzzlebook.errors import PuzzlebookError
from puzzlebook.files import read_text
from puzzlebook.formats.ascii import read_ascii
from puzzlebook.formats.blocks import read_blocks
from puzzlebook.formats.record import read_record
from puzzlebook.puzzles.puzzle import Puzzle

_FENCE = re.compile(r"^ *```.*", re.MULTILINE)  # comes along when a maze is copied from Markdown
_CONTENT = re.compile(r"[^\s,;]")  # a spreadsheet writes its empty rows as commas


def read_maze_file(path: Path) -> Puzzle:
    text = read_text(path, limits.MAZE_FILE_BYTES)
    try:
        return read_maze(text)
    except PuzzlebookError as error:
        raise PuzzlebookError(f"{path}: {error}") from error


def read_maze(text: str) -> Puzzle:
    """The maze in any of the formats, told apart by the characters that they use."""
    text = _FENCE.sub("", text.replace("\xa0", " "))
    if text.lstrip().startswith(("{", "[")):
        data = _parse_json(text)
        return read_record(data) if isinstance(data, dict) else read_blocks(_matrix_rows(data))
    lines = [
        (number, line.rstrip())
        for number, line in enumerate(text.split("\n"), 1)
        if _CONTENT.search(line)
    ]
    if not lines:
        raise PuzzlebookError("line 1: the file is empty; a maze is ascii, blocks or json")
    is_ascii = any(mark in line for _, line in lines[:2] for mark in "_|")
    return read_ascii(lines) if is_ascii else read_blocks(lines)


def _parse_json(text: str) -> object:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise PuzzlebookError(f"line {error.lineno}: this is not JSON: {error.msg}") from error
    except (RecursionError, ValueError) as error:
        raise PuzzlebookError("line 1: this JSON holds no maze") from error


def _matrix_rows(data: object) -> list[tuple[int, str]]:
    rows = data if isinstance(data, list) else []
    for number, row in enumerate(rows or [None], 1):
        if not isinstance(row, list) or not all(entry in (0, 1) for entry in row):
            raise PuzzlebookError(f"line {number} of the matrix is not an array of 0s and 1s")
    return [(number, "".join("01"[int(n)] for n in row)) for number, row in enumerate(rows, 1)]
