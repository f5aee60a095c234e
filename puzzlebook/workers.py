"""Worker processes that never outlive the build."""

import gc
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Any, TypeVar

from puzzlebook.errors import PuzzlebookError

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

T = TypeVar("T")
# Runs tasks, and gives their results in order.
Runner = Callable[[Iterable[Callable[[], Any]]], Iterator[Any]]


def spare_the_collector() -> None:
    """Builds make millions of objects and few cycles, so the default pace wastes much of the time."""
    gc.set_threshold(100_000, 2, 2)


def run_here(tasks: Iterable[Callable[[], T]]) -> Iterator[T]:
    return (task() for task in tasks)


@contextmanager
def task_runner(jobs: int) -> Iterator[Runner]:
    if jobs == 1:
        yield run_here
        return
    from concurrent.futures import Future, ProcessPoolExecutor
    from concurrent.futures.process import BrokenProcessPool
    from multiprocessing import get_context

    context = get_context("spawn")
    # Workers exit when this pipe closes, which it also does if this process is killed.
    lifeline, our_end = context.Pipe(duplex=False)
    pool = ProcessPoolExecutor(jobs, context, _start_worker, (lifeline,))

    def run(tasks: Iterable[Callable[[], T]]) -> Iterator[T]:
        pending: deque[Future[T]] = deque()
        for task in tasks:
            with _interrupts_held():
                pending.append(pool.submit(task))
            if len(pending) > 8 * jobs:  # bounds the memory, and the work wasted after an error
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()

    try:
        yield run
        pool.shutdown()
    except BrokenProcessPool as error:
        raise PuzzlebookError(
            "a worker process died, perhaps for lack of memory; try again with --jobs 1"
        ) from error
    finally:
        our_end.close()
        pool.shutdown()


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


def _start_worker(lifeline: "Connection") -> None:
    def exit_when_cut() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv_bytes()
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=exit_when_cut, daemon=True).start()
    spare_the_collector()
