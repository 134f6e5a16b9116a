"""Answering a host's hook event. Whatever goes wrong, the exit status is 0 and the turn goes on."""

from __future__ import annotations

import gc
import sys


def run_hook(words: list[str]) -> int:
    gc.disable()  # the process ends in a moment, and collecting would be a tenth of its time
    try:
        if sys.stdin.isatty():
            print("thought-cycle: hook is for agents to call, with an event on standard input", file=sys.stderr)
            return 0
        content = sys.stdin.buffer.read()

        from ._dispatch import answer

        reply = answer(words, content)
        # Unbuffered, or a closed pipe would fail again when Python exits, with status 120.
        with open(sys.stdout.fileno(), "wb", closefd=False) as output:
            output.write(reply)
    except (Exception, KeyboardInterrupt) as error:
        _report(" ".join(words), error)
    return 0


def _report(host: str, error: BaseException) -> None:
    try:
        from ._log import record_fault

        record_fault(host, "", error)
    except Exception:  # so much of the installation is gone that not even the log can be written
        print(f"thought-cycle: the hook failed: {error!r}", file=sys.stderr)
