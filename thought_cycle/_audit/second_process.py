"""Sharing a small audit with one forked process. Starting a process pool would add a sixth to its time."""

from __future__ import annotations

import os
import pickle
import signal
import sys
from contextlib import suppress

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import TypeVar

    Result = TypeVar("Result")

_MOST_FILES = 256  # a file's number is sent as one byte


def can_share(files: Sequence[str]) -> bool:
    return sys.platform == "linux" and len(os.sched_getaffinity(0)) > 1 and len(files) <= _MOST_FILES


class SecondProcess:
    """Stands in for an executor. The files must not be pipes, because one may be read twice."""

    def map(self, task: Callable[[str], Result], files: Sequence[str]) -> list[Result]:
        """If the second process dies, this one does its files again, and so raises the same error."""
        waiting, queue = os.pipe()
        os.write(queue, bytes(range(len(files))))
        os.close(queue)

        def work() -> dict[int, Result]:
            return {number[0]: task(files[number[0]]) for number in iter(lambda: os.read(waiting, 1), b"")}

        received, sent = os.pipe()
        if not (child := os.fork()):
            try:
                os.close(received)
                with open(sent, "wb") as to_first:
                    pickle.dump(work(), to_first)
            finally:
                os._exit(0)
        os.close(sent)
        try:
            with open(received, "rb") as from_second:
                done = work()
                with suppress(EOFError, pickle.UnpicklingError):
                    done.update(pickle.load(from_second))
        finally:
            os.close(waiting)
            with suppress(ProcessLookupError, ChildProcessError):  # it is gone already if the caller ignores SIGCHLD
                os.kill(child, signal.SIGKILL)
                os.waitpid(child, 0)
        return [done[number] if number in done else task(file) for number, file in enumerate(files)]
