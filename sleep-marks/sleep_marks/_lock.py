"""A lock between processes, which the system releases if its holder dies."""

from __future__ import annotations

import errno
import os
import sys
import time

if sys.platform == "win32":
    import msvcrt
else:
    import fcntl

_PATIENCE_SECONDS = 5.0


class FileLock:
    def __init__(self, path: str) -> None:
        self._path = path

    def __enter__(self) -> None:
        self._descriptor = os.open(self._path, os.O_WRONLY | os.O_CREAT, 0o600)
        deadline = time.monotonic() + _PATIENCE_SECONDS
        try:
            while not _try_lock(self._descriptor):
                if time.monotonic() > deadline:
                    raise TimeoutError(errno.ETIMEDOUT, "another process holds the lock", self._path)
                time.sleep(0.005)
            os.utime(self._path)  # a lock in use must not expire
        except BaseException:
            os.close(self._descriptor)
            raise

    def __exit__(self, *exception: object) -> None:
        os.close(self._descriptor)


def _try_lock(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True
