"""A process pool that stops at once and quietly on Ctrl-C."""

from __future__ import annotations

import contextlib
import multiprocessing
import signal
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor

from thought_trace import InputError

_MOST_WORKERS = 61  # the limit on Windows


@contextlib.contextmanager
def processes(workers: int) -> Iterator[Executor | None]:
    """None if no pool can be made, as in a sandbox that has no shared memory."""
    others = set(multiprocessing.active_children())
    try:
        executor = ProcessPoolExecutor(min(workers, _MOST_WORKERS), initializer=_ignore_interrupts)
    except (OSError, NotImplementedError):
        yield None
        return
    with executor:
        try:
            yield executor
        except BrokenExecutor:
            raise InputError("a worker process was killed, perhaps for lack of memory; try --jobs 1") from None
        except KeyboardInterrupt:
            executor.shutdown(wait=False, cancel_futures=True)
            for worker in set(multiprocessing.active_children()) - others:
                worker.terminate()
            raise


def _ignore_interrupts() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
