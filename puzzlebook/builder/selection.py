"""Choosing a book's mazes, so that none comes twice."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain

from puzzlebook.builder.manifest import read_fingerprints
from puzzlebook.builder.progress import Progress
from puzzlebook.builder.workers import Runner
from puzzlebook.draw.design import Design
from puzzlebook.errors import PuzzlebookError, UsageError
from puzzlebook.pages.cache import DrawingCache
from puzzlebook.plan.orders import Order
from puzzlebook.plan.pages import PlacedPuzzle
from puzzlebook.puzzles.kinds import KINDS
from puzzlebook.puzzles.puzzle import Puzzle
from puzzlebook.settings.options import BookSettings
from puzzlebook.settings.sources import load_maze

_CELLS_IN_A_TASK = 10_000
_CELLS_TO_SEARCH = 20_000  # enough tries to find the last of the 192 mazes of 3x3
_TRIES_TO_BREAK_A_TIE = 5
_TRIES_BEFORE_ANY_ALGORITHM = 100


def choose_mazes(
    book: BookSettings,
    orders: Sequence[Sequence[Order]],
    cache: DrawingCache,
    run: Runner,
    progress: Progress,
    warn: Callable[[str], None],
) -> list[list[PlacedPuzzle]]:
    """Each chapter's mazes, drawn and cached. The result is the same for any `run`."""
    taken = {mark for manifest in book.avoid for mark in read_fingerprints(manifest)}
    chosen = [
        [cache.put(load_maze(it), Design()) for it in chapter.mazes] for chapter in book.chapters
    ]
    for puzzle in chain.from_iterable(chosen):
        if puzzle.fingerprint in taken:
            raise PuzzlebookError(
                f"the maze {puzzle.id} is listed twice, or is in a volume to avoid; list it once"
            )
        taken.add(puzzle.fingerprint)

    if book.same:
        _require_one_maze(book, chosen)
        orders = [[] if listed else some[:1] for listed, some in zip(chosen, orders)]
    skipped: set[str] = set()

    def is_free(maze: Puzzle | PlacedPuzzle) -> bool:
        if maze.id in book.skip:
            skipped.add(maze.id)
        return maze.id not in skipped and maze.fingerprint not in taken

    total, done = sum(map(len, orders)), 0
    tasks = (
        partial(_make_and_draw, some, cache) for some in _by_work(list(chain.from_iterable(orders)))
    )
    first_draws = chain.from_iterable(run(tasks))
    for chapter, chapter_orders, puzzles in zip(book.chapters, orders, chosen):
        scores: set[float] = set()
        for order, puzzle in zip(chapter_orders, first_draws):
            must_rise = order.difficulty and order.difficulty.low != order.difficulty.high
            tied = scores if must_rise else set()
            if not is_free(puzzle) or puzzle.score in tied:
                maze = _redraw(order, chapter.algorithm, is_free, tied)
                if maze is None:
                    raise _too_few(order, len(puzzles), len(chapter_orders))
                puzzle = cache.put(maze, order.design)
            taken.add(puzzle.fingerprint)
            scores.add(puzzle.score)
            puzzles.append(puzzle)
            done += 1
            progress("Making mazes", done, total)
    for maze_id in sorted(set(book.skip) - skipped):
        warn(f"skip names {maze_id}, which this book does not make; check the ID and the seed")
    if book.same:
        copies = (max(len(it.pupils), it.count + len(it.mazes)) for it in book.chapters)
        return [one * count for one, count in zip(chosen, copies)]
    return chosen


def _require_one_maze(book: BookSettings, listed: Sequence[Sequence[PlacedPuzzle]]) -> None:
    if (len(book.chapters) > 1 and not book.groups) or len(listed[0]) > 1:
        raise UsageError("same gives everyone one maze; use one chapter, and list one maze at most")


def _make_and_draw(orders: Sequence[Order], cache: DrawingCache) -> list[PlacedPuzzle]:
    return [cache.put(order.make(), order.design) for order in orders]


def _by_work(orders: Sequence[Order]) -> Iterator[Sequence[Order]]:
    """Batches that are each worth sending to another process."""
    first, cells = 0, 0
    for index, order in enumerate(orders, 1):
        cells += order.work
        if cells >= _CELLS_IN_A_TASK or index == len(orders):
            yield orders[first:index]
            first, cells = index, 0


def _redraw(
    order: Order, algorithms: Sequence[str], is_free: Callable[[Puzzle], bool], tied: set[float]
) -> Puzzle | None:
    tries = max(20, _CELLS_TO_SEARCH // order.recipe.size.area // (10 if order.difficulty else 1))
    for draw in range(1, tries):
        # One algorithm may run out of mazes on a tiny grid while another has more.
        if draw > _TRIES_BEFORE_ANY_ALGORITHM and not KINDS[order.recipe.kind].only_algorithm:
            recipe = replace(order.recipe, algorithm=algorithms[draw % len(algorithms)])
            order = replace(order, recipe=recipe)
        maze = order.make(draw)
        if is_free(maze) and (draw > _TRIES_TO_BREAK_A_TIE or maze.score not in tied):
            return maze
    return None


def _too_few(order: Order, found: int, wanted: int) -> UsageError:
    mazes = "maze" if found == 1 else "different mazes"
    return UsageError(
        f"only {found} {mazes} of size {order.recipe.size} came of these options, "
        f"not {wanted}; use a larger size or a lower count"
    )
