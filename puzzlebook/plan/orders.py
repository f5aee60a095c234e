"""From a chapter's options to an order for each of its mazes, and from an order to a maze.

A maze's seed comes from the book's seed, its chapter's maze options and its index, and from
nothing else. So editing, renaming or moving one chapter leaves the others as they were.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product

from puzzlebook import limits
from puzzlebook.errors import UsageError
from puzzlebook.puzzles import difficulty
from puzzlebook.mazes.chance import Chance, digest
from puzzlebook.mazes.geometry import Size
from puzzlebook.mazes.mask import size_that_shows
from puzzlebook.mazes.maze import Maze
from puzzlebook.mazes.picture import Picture
from puzzlebook.mazes.reveal import MARGIN
from puzzlebook.plan.ages import age_group, size_to_fill
from puzzlebook.plan.layout import Layout
from puzzlebook.puzzles.make import make_maze
from puzzlebook.puzzles.recipe import REVEAL_ALGORITHM, SEED_BITS, Recipe
from puzzlebook.settings.options import BookSettings, Chapter
from puzzlebook.settings.papers import MM
from puzzlebook.values import Span

_USUAL_SIZE = Size(12, 12)


@dataclass(frozen=True)
class Order:
    recipe: Recipe  # with no seed or target yet
    key: int  # stands for the book's seed, the chapter and the index
    difficulty: Span[str | float] | None
    position: float  # along the chapter's ranges, from 0 to 1

    @property
    def work(self) -> int:
        """About how long it takes, in plain cells."""
        return self.recipe.size.area * (20 if self.recipe.reveal else 5 if self.difficulty else 1)

    def make(self, draw: int = 0) -> Maze:
        """The maze for this order. Each `draw` gives another, for when one cannot be used."""

        def attempt(number: int, score: float) -> Maze:
            seed = digest(self.key, draw, number) % 2**SEED_BITS
            return make_maze(replace(self.recipe, seed=seed, target=round(10 * score)))

        if self.difficulty is None:
            return attempt(0, 0)
        score = max(1, self._score(self.difficulty))
        is_exact = not any(isinstance(end, str) for end in self.difficulty)
        if is_exact and not difficulty.is_within_bounds(self.recipe, score):
            raise difficulty.out_of_reach(self.recipe, score)
        misses = []
        for number in range(max(4, min(40, 6000 // self.recipe.size.area)) if is_exact else 4):
            maze = attempt(number, score)
            if abs(maze.score - score) <= difficulty.ALLOWED_MISS * score:
                return maze
            misses.append(maze)
        if is_exact:
            raise difficulty.out_of_reach(self.recipe, score)
        return min(misses, key=lambda maze: abs(maze.score - score))

    def _score(self, span: Span[str | float]) -> float:
        low, high = (
            difficulty.band_score(self.recipe, end) if isinstance(end, str) else end for end in span
        )
        if span.low == span.high and isinstance(span.low, str):
            return low * (1 + difficulty.BAND_SPREAD * (2 * Chance(self.key).fraction() - 1))
        return low + (high - low) * self.position


def book_orders(book: BookSettings) -> list[list[Order]]:
    """The orders of each chapter. Refuses a book that is too large, before any maze is made."""
    layout = Layout.for_sizing(book)
    twins: Counter[int] = Counter()
    orders = []
    for chapter in book.chapters:
        key = _chapter_key(chapter)
        orders.append(list(_orders(chapter, digest(key, twins[key]), layout)))
        twins[key] += bool(chapter.count)
    recipes = [order.recipe for chapter in orders for order in chapter]
    recipes += [it for chapter in book.chapters for it in chapter.mazes if isinstance(it, Recipe)]
    if (cells := sum(recipe.size.area for recipe in recipes)) > limits.CELLS_IN_BUILD:
        raise UsageError(
            f"these mazes have {cells:,} cells, over the limit of {limits.CELLS_IN_BUILD:,}; "
            "lower the count or the size"
        )
    return orders


def chapter_problems(chapter: Chapter) -> list[str]:
    """What is wrong with this combination of options."""
    problems = []
    for grid, algorithm in product(chapter.grid, chapter.algorithm) if chapter.count else ():
        size = chapter.size.high if chapter.size else _USUAL_SIZE
        recipe = _recipe(chapter, 0, grid, algorithm, size)
        try:
            replace(recipe, target=bool(chapter.difficulty)).validate()
        except UsageError as error:
            problems.append(str(error))
    return list(dict.fromkeys(problems))


def _chapter_key(chapter: Chapter) -> int:
    """Released books depend on this: a new option may add to it only when it is set."""
    pictures = [
        f"{role} {it.name if it.kind != 'image' else digest(it.pixels.hex())}"
        for role, some in (("shape", _shapes(chapter)), ("reveal", _reveals(chapter)))
        for it in some
    ]
    sized_otherwise = chapter.age or chapter.corridor or pictures
    return digest(
        chapter.seed or "",
        str(chapter.size or ("" if sized_otherwise else _USUAL_SIZE)),
        ",".join(chapter.algorithm),
        ",".join(chapter.grid),
        round(100 * chapter.braid),
        chapter.ends or "",
        str(chapter.difficulty or ""),
        chapter.age or "",
        *pictures,
    )


def _orders(chapter: Chapter, key: int, layout: Layout) -> Iterator[Order]:
    group = age_group(chapter.age) if chapter.age else None
    corridor = chapter.corridor or (group.corridor_mm if group else None)
    wanted = chapter.difficulty
    if group and not wanted and not _reveals(chapter):
        wanted = Span(group.difficulty, group.difficulty)
    room = layout.puzzles(chapter.per_page).room
    for index in range(chapter.count):
        position = index / max(1, chapter.count - 1)
        grid = chapter.grid[index % len(chapter.grid)]
        algorithm = chapter.algorithm[index % len(chapter.algorithm)]
        size = None
        if chapter.size:
            size = Size(*(round(low + (high - low) * position) for low, high in zip(*chapter.size)))
        elif corridor:
            size = size_to_fill(room.width, room.height, corridor * MM, grid)
        recipe = _recipe(chapter, index, grid, algorithm, size)
        if not chapter.size:  # a size that was given has been checked already
            replace(recipe, target=bool(wanted)).validate()
        yield Order(recipe, digest(key, index), wanted, position)


def _recipe(chapter: Chapter, index: int, grid: str, algorithm: str, size: Size | None) -> Recipe:
    shape, reveal = (
        some[index % len(some)] if some else None for some in (_shapes(chapter), _reveals(chapter))
    )
    return Recipe(
        grid,
        size or _size_to_show(shape, reveal, grid),
        REVEAL_ALGORITHM if reveal else algorithm,
        ends=chapter.ends,
        braid=round(100 * chapter.braid),
        shape=shape,
        reveal=reveal,
    )


def _size_to_show(shape: Picture | None, reveal: Picture | None, grid: str) -> Size:
    picture = shape or reveal
    if picture is None:
        return _USUAL_SIZE
    if picture.kind != "text":
        side = 40 if reveal else 32 if grid == "polar" else 26
        size = Size(side, side)
    else:
        columns = (22 if reveal else 17) * picture.width // picture.height
        columns = min(max(20, columns), limits.SIDE)
        size = Size(columns, columns if grid == "polar" else 30)
    return size_that_shows(picture, grid, size, MARGIN if reveal else 0) or size


def _shapes(chapter: Chapter) -> Sequence[Picture]:
    return [chapter.shape_text] if chapter.shape_text else chapter.shape or ()


def _reveals(chapter: Chapter) -> Sequence[Picture]:
    return [chapter.reveal_text] if chapter.reveal_text else chapter.reveal or ()
