"""The page's own words."""

from functools import cache
from pathlib import Path

from puzzlebook.files import read_toml
from puzzlebook.settings.labels import LANGUAGES


@cache
def words() -> dict[str, dict[str, str]]:
    """By language, and then by a name such as `field.age`."""
    tables = read_toml(Path(__file__).with_name("words.toml"))
    rows = {f"{part}.{key}": row for part, table in tables.items() for key, row in table.items()}
    return {
        language: {name: row[column] for name, row in rows.items()}
        for column, language in enumerate(LANGUAGES)
    }
