"""Making a group's sheets alike. A named difficulty alone means another score on each grid."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import median_low

from puzzlebook.mazes.geometry import Size
from puzzlebook.plan.order import Order
from puzzlebook.puzzles import difficulty
from puzzlebook.puzzles.recipe import Recipe
from puzzlebook.settings.options import Chapter

_NEAR = 1.12  # aiming covers the rest
_SMALLEST_SIDE = 4


def alike(chapter: Chapter, orders: Sequence[Order]) -> list[Order]:
    """All aim at one score. The grids that would be harder get fewer, wider cells if they may."""
    wanted = orders[0].difficulty
    if not wanted or wanted.low != wanted.high or not isinstance(band := wanted.low, str):
        return list(orders)
    scores = [difficulty.band_score(order.recipe, band) for order in orders]
    if chapter.size or any(order.recipe.shape for order in orders):
        return [replace(order, target=median_low(scores)) for order in orders]
    target = min(scores)
    return [replace(it, recipe=_eased(it.recipe, band, target), target=target) for it in orders]


def _eased(recipe: Recipe, band: str, target: float) -> Recipe:
    columns, rows = recipe.size
    while difficulty.band_score(recipe, band) > _NEAR * target and not recipe.rooms:
        fewer = recipe.size.columns - 1 - recipe.size.columns // 15
        size = Size(fewer, round(rows * fewer / columns))
        if min(size) < _SMALLEST_SIDE:
            break
        recipe = replace(recipe, size=size)
    return recipe
