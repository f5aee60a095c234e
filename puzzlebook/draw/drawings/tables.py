"""The tables beside this file."""

from functools import cache
from pathlib import Path
from typing import Any

from puzzlebook.files import read_toml


@cache
def table(name: str) -> dict[str, Any]:
    return read_toml(Path(__file__).with_name(f"{name}.toml"))
