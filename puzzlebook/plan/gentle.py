"""Orders that follow the age curve, and that a story varies unless the user has chosen."""

from dataclasses import replace

from puzzlebook import limits
from puzzlebook.mazes.algorithms import ALGORITHMS
from puzzlebook.mazes.geometry import Size
from puzzlebook.mazes.mask import size_that_shows
from puzzlebook.mazes.picture import Picture
from puzzlebook.plan import age_curve
from puzzlebook.plan.age_curve import AgeGoal
from puzzlebook.plan.designs import Episodes, design_for
from puzzlebook.plan.order import Order
from puzzlebook.plan.sizing import room_for, size_to_fill
from puzzlebook.plan.variety import Variety, algorithm_at, size_among_pictures, variety_at
from puzzlebook.puzzles.puzzle import Turn
from puzzlebook.puzzles.recipe import Recipe
from puzzlebook.settings.options import BookSettings, Chapter
from puzzlebook.settings.papers import MM
from puzzlebook.settings.recipes import recipe_for
from puzzlebook.values import Span, along

_YOUNGEST_FOR_SHAPES = 5
_SHAPE_GRID = "organic"
_NARROWER_IN_A_SHAPE = 0.8
_MAZE_SHARE = 0.8  # of a page's room, on the whole
_RISE = 0.3  # of the score, over a book for one age


def gentle_order(
    book: BookSettings, chapter: Chapter, turn: Turn, key: int, episodes: Episodes
) -> Order:
    corridor, size = along(chapter.corridor, turn.position), chapter.size_at(turn.position)
    width, height = room_for(book, chapter.per_page)
    if size and not corridor:
        corridor = min(width / size.columns, height / size.rows) / MM
    age = along(chapter.age, turn.position) or (
        age_curve.age_with(corridor) if corridor else age_curve.USUAL_AGE
    )
    corridor = (corridor or age_curve.corridor_at(age)) * MM
    algorithm = chapter.algorithm[turn.number % len(chapter.algorithm)]
    if "algorithm" not in chapter.named:
        algorithm = algorithm_at(age, turn.number)
    grid = chapter.grid[turn.number % len(chapter.grid)]
    recipe = recipe_for(
        chapter, turn, grid, algorithm, size or size_to_fill(width, height, corridor, grid)
    )

    is_free = not (size or recipe.shape or ALGORITHMS[algorithm].needs_rectangle)
    episode = episodes.deal(chapter, turn.number, is_free and age >= _YOUNGEST_FOR_SHAPES)
    variety = variety_at(age, turn.number) if episode else Variety("walls", grid)
    if "grid" in chapter.named or ALGORITHMS[algorithm].needs_rectangle:
        variety = variety._replace(grid=grid)
    if episode:
        recipe = replace(recipe, grid=variety.grid)
        shape = recipe.shape
        shaped = shape and _in_shape(recipe, shape, chapter, width, height, corridor)
        if shaped:
            recipe, variety = shaped, variety._replace(style="walls")
        elif not size:
            variety = variety._replace(has_rooms=variety.has_rooms and is_free)
            size, rooms = size_among_pictures(width, height, corridor, variety)
            recipe = replace(recipe, size=size, rooms=rooms)
    if recipe.shape and not chapter.size:
        shown = size_that_shows(recipe.shape, recipe.grid, recipe.size)
        recipe = replace(recipe, size=shown or recipe.size)
    if episode or recipe.shape:
        recipe = replace(recipe, ends=recipe.ends or "opposite")

    goal = None
    if not chapter.difficulty and recipe.size.area <= limits.CELLS_TO_AIM:
        cells = (
            recipe.size.area if chapter.size else _MAZE_SHARE * width * height / corridor / corridor
        )
        is_level = isinstance(chapter.age, Span) or book.product.has_name_line
        goal = AgeGoal.of(age, cells, 1 if is_level else 1 + _RISE * (turn.position - 0.5))
    design = design_for(book, chapter, episode, variety.style)
    return Order(recipe, key, chapter.difficulty, turn.position, design, goal)


def _in_shape(
    recipe: Recipe, shape: Picture, chapter: Chapter, width: float, height: float, corridor: float
) -> Recipe | None:
    """None if a story's shape is unclear at this corridor. The user's own is always kept."""
    grid = recipe.grid if "grid" in chapter.named else _SHAPE_GRID
    pitch = corridor * _NARROWER_IN_A_SHAPE
    sides = (min(max(3, int(side / pitch)), limits.SIDE) for side in (width, 0.78 * height))
    size = recipe.size if chapter.size else Size(*sides)
    if recipe.shape or size_that_shows(shape, grid, size) == size:
        return replace(recipe, grid=grid, size=size, shape=shape)
    return None
