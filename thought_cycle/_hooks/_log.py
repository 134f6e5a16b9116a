"""What `doctor` needs to know: when each host last called, and what went wrong."""

from __future__ import annotations

import json
import os
import sys
import time

from sleep_marks import state_folder
from thought_trace import InputError, Record

from ._budget import OutOfTime

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ._hosts import Event

_RECENT_SECONDS = 7 * 86400
_MOST_FAULTS = 50


class Fault(Record):
    time: float
    host: str  # "" if it could not be told
    event: str
    message: str


class Logged:
    """Around a step whose failure should not cost the hook its other work."""

    def __init__(self, event: Event) -> None:
        self._event = event

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> bool:
        if isinstance(error, Exception):
            self.report(error)
        return isinstance(error, Exception)

    def report(self, error: Exception) -> None:
        record_fault(self._event.host.name, self._event.name, error)


def record_firing(host: str) -> None:
    path = _firing_file(host)
    os.makedirs(state_folder(), 0o700, exist_ok=True)
    os.close(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600))


def last_fired(host: str) -> float | None:
    try:
        return os.path.getmtime(_firing_file(host))
    except OSError:
        return None


def record_fault(host: str, event: str, error: BaseException) -> None:
    """Keep the fault for `doctor`, in place of its last repeat. Where that fails too, say it on standard error."""
    from thought_trace import printable, redact, write_atomically

    from ._hosts import HOSTS

    message = printable(redact(" ".join(_describe(error).split())))[:500]
    fault = Fault(time.time(), host if host in HOSTS else "", printable(event[:40]), message)
    others = [old for old in _faults() if (old.host, old.message) != (fault.host, fault.message)]
    try:
        os.makedirs(state_folder(), 0o700, exist_ok=True)
        write_atomically(_faults_file(), json.dumps([one._asdict() for one in [fault, *others][:_MOST_FAULTS]]))
    except OSError:
        print(f"thought-cycle: {message}", file=sys.stderr)


def recent_errors(host: str) -> list[Fault]:
    """The last week's faults that were, or may have been, this host's. The newest comes first."""
    return [fault for fault in _faults() if fault.host in (host, "") and time.time() - fault.time < _RECENT_SECONDS]


def _describe(error: BaseException) -> str:
    if isinstance(error, (InputError, OutOfTime)):
        return str(error)
    if isinstance(error, OSError) and error.filename:
        return f"{error.filename}: {error.strerror}"
    trace, place = error.__traceback__, ""
    while trace:
        place = f" (at {os.path.basename(trace.tb_frame.f_code.co_filename)}:{trace.tb_lineno})"
        trace = trace.tb_next
    return f"{type(error).__name__}: {error}{place}"


def _faults() -> list[Fault]:
    try:
        with open(_faults_file(), "rb") as file:
            rows = json.load(file)
        return [Fault(float(row["time"]), str(row["host"]), str(row["event"]), str(row["message"])) for row in rows]
    except (OSError, ValueError, TypeError, KeyError):
        return []


def _firing_file(host: str) -> str:
    return os.path.join(state_folder(), f"fired-{host}")


def _faults_file() -> str:
    return os.path.join(state_folder(), "faults.json")
