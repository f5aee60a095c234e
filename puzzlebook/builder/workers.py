"""Worker processes that never outlive the build."""

import atexit
import gc
import os
import signal
import sys
import tempfile
import threading
import warnings
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from puzzlebook.errors import PuzzlebookError
from puzzlebook.keeping import allow_keeping
from puzzlebook.pdf.engine import allow_quick_import

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

_STARTED = "started"  # a file that a worker leaves
_is_our_process = False
T = TypeVar("T")
# Gives the results of tasks in order. Workers start on them at once; this process, when asked.
Runner = Callable[[Iterable[Callable[[], Any]]], Iterator[Any]]


def own_the_process() -> None:
    """Settings for the command and its workers. The API leaves its host's as they are."""
    global _is_our_process
    _is_our_process = True
    # Builds make millions of objects but few cycles, so the usual pace only wastes time.
    gc.set_threshold(100_000, 2, 2)
    atexit.register(gc.freeze)  # nor is there any point in a last collection
    warnings.filterwarnings("ignore", module=r"PIL\.")  # of odd metadata, and of large images
    allow_quick_import()
    allow_keeping()


def run_here(tasks: Iterable[Callable[[], T]]) -> Iterator[T]:
    return (task() for task in tasks)


class Workers(NamedTuple):
    run: Runner
    typeset: Runner


@contextmanager
def start_workers(count: int, warm_up: Callable[[], None]) -> Iterator[Workers]:
    """A lone worker only shares the typesetting, and runs `warm_up` while the mazes are made."""
    if not count:
        yield Workers(run_here, run_here)
        return
    with _pool(count) as run:
        if count > 1:
            yield Workers(run, run)
        else:
            run([warm_up])
            yield Workers(run_here, _sharing_with(run))


def _sharing_with(run: Runner) -> Runner:
    """Runs the first half of the tasks in this process, while `run` has the rest."""

    def share(tasks: Iterable[Callable[[], T]]) -> Iterator[T]:
        every = list(tasks)
        return chain(run_here(every[: len(every) // 2]), run(every[len(every) // 2 :]))

    return share


@contextmanager
def _pool(workers: int) -> Iterator[Runner]:
    from concurrent.futures import Future, ProcessPoolExecutor
    from concurrent.futures.process import BrokenProcessPool
    from multiprocessing import get_context

    # A fork spares each worker the imports, but is safe only on Linux and with no other thread.
    may_fork = _is_our_process and sys.platform == "linux" and threading.active_count() == 1
    context = get_context("fork" if may_fork else "spawn")
    # Workers exit when this pipe closes, which it also does if this process is killed.
    their_end, our_end = context.Pipe(duplex=False)
    # A worker that is stopped cannot tidy up, so its temporary files are ours to remove.
    temporary = tempfile.TemporaryDirectory(prefix="puzzlebook-", ignore_cleanup_errors=True)
    pool = ProcessPoolExecutor(
        workers, context, _start_worker, (their_end, our_end, temporary.name)
    )

    def submit(task: Callable[[], T]) -> Future[T]:
        with _interrupts_held():
            return pool.submit(task)

    def run(tasks: Iterable[Callable[[], T]]) -> Iterator[T]:
        # Only a few tasks ahead, which bounds the memory and the work wasted after an error.
        futures = map(submit, tasks)
        pending = deque(islice(futures, 8 * workers))

        def results() -> Iterator[T]:
            while pending:
                pending.extend(islice(futures, 1))
                yield pending.popleft().result()

        return results()

    try:
        yield run
        pool.shutdown()
    except BrokenProcessPool as error:
        if not Path(temporary.name, _STARTED).exists():
            raise PuzzlebookError(
                "a worker process died as it started; use one job, or in a script, "
                'call build() under if __name__ == "__main__":'
            ) from error
        raise PuzzlebookError(
            "a worker process died, perhaps for lack of memory; try again with --jobs 1"
        ) from error
    finally:
        our_end.close()
        pool.shutdown()
        temporary.cleanup()


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A worker started now inherits the block, so Ctrl-C cannot catch it before it is ready."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker(their_end: "Connection", our_end: "Connection", temporary_folder: str) -> None:
    def exit_when_closed() -> None:
        with suppress(EOFError, OSError):
            their_end.recv_bytes()
        os._exit(1)

    our_end.close()  # a forked worker has a copy, which would keep the pipe open
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=exit_when_closed, daemon=True).start()
    tempfile.tempdir = temporary_folder
    Path(temporary_folder, _STARTED).touch()
    own_the_process()
