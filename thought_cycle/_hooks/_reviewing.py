"""The hooks' part in a review: queue the turn when it stops, and hand over the result at the next prompt."""

from __future__ import annotations

import json
import os
import subprocess
import sys
import time

from sleep_marks import MarkStore, state_folder
from thought_trace import Record, write_atomically

from ._memory import key, recall, remember

TYPE_CHECKING = False
if TYPE_CHECKING:
    from thought_trace import Turn

    from ._hosts import Event

_LAUNCHER = os.path.join(os.path.dirname(os.path.dirname(os.path.abspath(__file__))), "_launcher.py")


class Job(Record):
    host: str
    session_id: str
    folder: str
    transcript: str
    turn: str


def queue_folder() -> str:
    return os.path.join(state_folder(), "reviews", "queue")


def turn_name(turn: Turn) -> str:
    return key(turn.timestamp, turn.response)


def start_review(event: Event, turn: Turn) -> None:
    """Queue the turn and start a worker, which ends at once if another is at work."""
    folder, transcript = os.path.abspath(event.folder), os.path.abspath(event.transcript)
    job = Job(event.host.name, event.session_id, folder, transcript, turn_name(turn))
    os.makedirs(os.path.dirname(queue_folder()), 0o700, exist_ok=True)
    write_atomically(os.path.join(queue_folder(), f"{time.time_ns()}-{job.turn}.json"), json.dumps(job._asdict()))
    # The host waits for whatever holds the hook's output open, and may end the hook's process group.
    nowhere = subprocess.DEVNULL
    subprocess.Popen(
        [sys.executable, "-I", "-S", _LAUNCHER, "review-worker"],
        stdin=nowhere,
        stdout=nowhere,
        stderr=nowhere,
        cwd=state_folder(),
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )


def take_notices(event: Event) -> str:
    """What the worker has left for the user since the last prompt."""
    store = MarkStore(event.folder)
    with store.lock():
        memory = recall(store, event.session_id)
        if not memory or not memory.notices:
            return ""
        remember(store, memory._replace(notices=()))
    return "\n".join(memory.notices)
