"""How a long job tells of its steps."""

from collections.abc import Callable

# Called with a stage's name, how many of its steps are done, and how many there are.
Progress = Callable[[str, int, int], None]


def silent(stage: str, done: int, total: int) -> None:
    """Tell nobody."""
