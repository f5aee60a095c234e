"""From a chapter's options to an order for each of its mazes, and from an order to a maze.

A maze's seed comes from the book's seed, its chapter's maze options and its index, and from
nothing else. So editing, renaming or moving one chapter leaves the others as they were.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from puzzlebook import limits
from puzzlebook.draw.design import Design
from puzzlebook.errors import UsageError
from puzzlebook.mazes.chance import Chance, digest
from puzzlebook.mazes.geometry import Size
from puzzlebook.plan.ages import age_group
from puzzlebook.plan.sizing import room_for, size_to_fill
from puzzlebook.puzzles import difficulty
from puzzlebook.puzzles.kinds import KINDS
from puzzlebook.puzzles.make import make_puzzle
from puzzlebook.puzzles.puzzle import Puzzle, Turn
from puzzlebook.puzzles.recipe import SEED_BITS, Recipe
from puzzlebook.puzzles.validation import validate
from puzzlebook.settings.options import BookSettings, Chapter
from puzzlebook.settings.papers import MM
from puzzlebook.settings.recipes import chapter_key, recipe_for
from puzzlebook.values import Span


@dataclass(frozen=True)
class Order:
    recipe: Recipe  # with no seed or target yet
    key: int  # stands for the book's seed, the chapter and the index
    difficulty: Span[str | float] | None
    position: float  # along the chapter's ranges, from 0 to 1
    design: Design

    @property
    def work(self) -> int:
        """About how long it takes, in plain cells."""
        return (
            self.recipe.size.area * KINDS[self.recipe.kind].effort * (5 if self.difficulty else 1)
        )

    def make(self, draw: int = 0) -> Puzzle:
        """The maze for this order. Each `draw` gives another, for when one cannot be used."""

        def attempt(number: int, score: float) -> Puzzle:
            seed = digest(self.key, draw, number) % 2**SEED_BITS
            return make_puzzle(replace(self.recipe, seed=seed, target=round(10 * score)))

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
    twins: Counter[int] = Counter()
    orders = []
    for chapter in book.chapters:
        key = chapter_key(chapter)
        orders.append(list(_orders(book, chapter, digest(key, twins[key]))))
        twins[key] += bool(chapter.count)
    recipes = [order.recipe for chapter in orders for order in chapter]
    recipes += [it for chapter in book.chapters for it in chapter.mazes if isinstance(it, Recipe)]
    if (cells := sum(recipe.size.area for recipe in recipes)) > limits.CELLS_IN_BUILD:
        raise UsageError(
            f"these mazes have {cells:,} cells, over the limit of {limits.CELLS_IN_BUILD:,}; "
            "lower the count or the size"
        )
    return orders


def _band(chapter: Chapter, position: float) -> float | None:
    if not (chapter.difficulty and chapter.kind.is_graded):
        return None
    bands: list[str | float] = list(difficulty.BANDS)
    if not all(end in bands for end in chapter.difficulty):
        raise UsageError(
            f"{chapter.kind.noun} is not made to a score; "
            "set the difficulty to easy, medium, hard, expert or a range of them"
        )
    low, high = map(bands.index, chapter.difficulty)
    return low + (high - low) * position


def _orders(book: BookSettings, chapter: Chapter, key: int) -> Iterator[Order]:
    group = age_group(chapter.age) if chapter.age else None
    kind, by_age = chapter.kind, group.corridor_mm if group else None
    wanted = chapter.difficulty
    if group and not wanted and kind.takes("difficulty"):
        wanted = Span(group.difficulty, group.difficulty)
    if kind.is_graded:
        wanted = None
    room = room_for(book, chapter.per_page)
    for index in range(chapter.count):
        position = index / max(1, chapter.count - 1)
        grid = chapter.grid[index % len(chapter.grid)]
        algorithm = chapter.algorithm[index % len(chapter.algorithm)]
        turn, size = Turn(index, position, chapter.age, _band(chapter, position)), None
        detail = kind.detail_for(chapter.kind_value, turn)
        corridor = chapter.corridor or kind.corridor_for(detail, by_age)
        if chapter.size:
            size = Size(*(round(low + (high - low) * position) for low, high in zip(*chapter.size)))
        elif corridor:
            size = size_to_fill(*room, corridor * MM, grid)
        recipe = recipe_for(chapter, turn, grid, algorithm, size)
        if corridor and not chapter.size:
            across, down = (side / (corridor * MM) for side in room)
            recipe = replace(recipe, size=kind.size_to_fit(recipe, across, down))
        if not chapter.size:  # a size that was given has been checked already
            validate(replace(recipe, target=bool(wanted)))
        yield Order(recipe, digest(key, index), wanted, position, Design())
