"""How an option is declared: as a field of a dataclass, with its reader and its help."""

from collections.abc import Iterator
from dataclasses import field, fields
from typing import Any

from puzzlebook import limits, values
from puzzlebook.settings import readers
from puzzlebook.values import Option, Reader


def option(default: Any, read: Reader[Any], metavar: str | None, help: str, **more: Any) -> Any:
    return field(
        default_factory=lambda: default, metadata={"option": Option(read, metavar, help, **more)}
    )


def switch_option(help: str, default: bool = False, **more: Any) -> Any:
    return option(default, values.switch, None, help, **more)


def line_option(help: str, **more: Any) -> Any:
    return option("", values.line(limits.LINE), "TEXT", help, **more)


def prose_option(help: str) -> Any:
    return option("", values.prose(limits.PROSE), "TEXT", help, only_in="build")


def colour_option(help: str, **more: Any) -> Any:
    return option(None, readers.colour, "COLOUR", help, **more)


def declared(group: type) -> dict[str, Option]:
    return {entry.name: entry.metadata["option"] for entry in fields(group) if entry.metadata}


def values_of(options: Any) -> Iterator[tuple[str, Any]]:
    """Each option's name and value, but for the secret ones."""
    every = declared(type(options))
    return ((name, getattr(options, name)) for name, it in every.items() if not it.is_secret)
