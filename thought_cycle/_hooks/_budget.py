"""A hook's budget of time. It ends the work before the host kills the hook, so that what happened can be recorded."""

from __future__ import annotations

import signal

SECONDS = 6.0  # the hooks are installed with a timeout of 10


class OutOfTime(BaseException):
    """Not an Exception, so that no step can take it for its own failure and go on."""


class Budget:
    """Raises OutOfTime, once, in the code that it surrounds. Windows has no timer, and leaves it to the host."""

    def __init__(self, seconds: float = SECONDS) -> None:
        self._seconds = seconds

    def __enter__(self) -> None:
        if hasattr(signal, "setitimer"):
            self._handler = signal.signal(signal.SIGALRM, self._give_up)
            signal.setitimer(signal.ITIMER_REAL, self._seconds)

    def __exit__(self, *error: object) -> None:
        if hasattr(signal, "setitimer"):
            signal.setitimer(signal.ITIMER_REAL, 0)
            signal.signal(signal.SIGALRM, self._handler)

    def _give_up(self, *_: object) -> None:
        raise OutOfTime(f"the check gave up after {self._seconds:g} s, and will not be tried again")
