"""Refusing ingredients that do not go together."""

from collections.abc import Iterator

from puzzlebook import limits
from puzzlebook.errors import UsageError
from puzzlebook.mazes.algorithms import ALGORITHMS
from puzzlebook.mazes.tilings import GRIDS
from puzzlebook.puzzles.kinds import KINDS, modifiers_of
from puzzlebook.puzzles.recipe import Recipe


def validate(recipe: Recipe) -> None:
    if problem := next(_problems(recipe), None):
        raise UsageError(problem)


def _problems(recipe: Recipe) -> Iterator[str]:
    if ALGORITHMS[recipe.algorithm].needs_rectangle and not recipe.is_rectangle:
        general = ", ".join(name for name, it in ALGORITHMS.items() if not it.needs_rectangle)
        yield (
            f"the algorithm {recipe.algorithm} needs the square grid with no shape; "
            f"for other mazes use {general}"
        )
    if recipe.target and recipe.size.area > limits.CELLS_TO_AIM:
        yield (
            f"a difficulty can be set for up to {limits.CELLS_TO_AIM:,} cells; "
            "use a smaller size, or leave the difficulty out"
        )
    if GRIDS[recipe.grid].is_organic and recipe.size.area > limits.ORGANIC_CELLS:
        yield f"the organic grid takes up to {limits.ORGANIC_CELLS:,} cells; use a smaller size"
    yield from KINDS[recipe.kind].problems(recipe)
    given = {it.name: it for it in modifiers_of(recipe.kind) if getattr(recipe, it.field)}
    for modifier in given.values():
        yield from (
            f"{modifier.reason}, so leave out {it}" for it in modifier.clashes if it in given
        )
