"""Reading pages in several processes, where that pays. pdfium cannot be shared by threads."""

import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")

# A forked worker is ready at once; a spawned one has to import everything again.
_LEAST_PAGES = {"fork": 16, "spawn": 120}


def start_method() -> str:
    """Forking is safe only on Linux, and only while there is a single thread."""
    return "fork" if sys.platform == "linux" and threading.active_count() == 1 else "spawn"


def worth_starting(workers: int, pages: int) -> int:
    return workers if pages >= _LEAST_PAGES[start_method()] else 1


@contextmanager
def mapping(
    work: Callable[[Job], Result], jobs: list[Job], workers: int
) -> Iterator[Iterable[Result]]:
    """Like `map`, but workers begin at once."""
    if workers == 1:
        yield map(work, jobs)
        return
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    # Ctrl-C reaches every process, and is for the parent alone to answer.
    ignore_interrupts = signal.signal, (signal.SIGINT, signal.SIG_IGN)
    pool = ProcessPoolExecutor(workers, get_context(start_method()), *ignore_interrupts)
    try:
        yield pool.map(work, jobs)
    finally:
        pool.shutdown(cancel_futures=True)
