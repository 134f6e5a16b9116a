"""Running another program: without a shell, within limits, and leaving nothing of it behind."""

from __future__ import annotations

import atexit
import contextlib
import os
import shlex
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from typing import IO, Any

from thought_trace import InputError, Record, decode, quote, redact

POLL_SECONDS = 0.05
GRACE_SECONDS = 1.0


class Outcome(Record):
    """What a program printed and how it ended."""

    stdout: str
    stderr: str
    status: int
    seconds: float
    stopped: str = ""  # the limit that it ran into: "timeout" or "output"


class Command:
    """A program and its arguments, given as words or as one line quoted as for a shell."""

    def __init__(self, command: str | Sequence[str]) -> None:
        self.words = tuple(_split(command) if isinstance(command, str) else command)
        if not self.words or not self.words[0]:
            raise InputError("the command is empty")

    def run(
        self,
        *arguments: str,
        timeout: float,
        stdin: str = "",
        max_bytes: int = 32 * 2**20,
        cwd: str | os.PathLike[str] | None = None,
        env: Mapping[str, str] | None = None,
    ) -> Outcome:
        """Run it to its end or to a limit. Raises OSError if it cannot be started."""
        program = os.path.expanduser(self.words[0])
        # Windows finds `claude.cmd` only by its full name.
        words = [shutil.which(program) or program, *self.words[1:], *arguments]
        # Files, unlike pipes, cannot fill up, nor be held open by a child that outlives the program.
        with tempfile.TemporaryFile() as source, tempfile.TemporaryFile() as out, tempfile.TemporaryFile() as err:
            source.write(stdin.encode("utf-8", "replace"))
            source.seek(0)
            start, stopped = time.monotonic(), ""
            with _process_group(words, stdin=source, stdout=out, stderr=err, cwd=cwd, env=env) as process:
                ended = False
                while not (ended or stopped):
                    ended = _wait(process, POLL_SECONDS)
                    if any(os.fstat(file.fileno()).st_size > max_bytes for file in (out, err)):
                        stopped = "output"
                    elif not ended and time.monotonic() - start > timeout:
                        stopped = "timeout"
            seconds = time.monotonic() - start
            return Outcome(_read(out, max_bytes), _read(err, max_bytes), process.returncode, seconds, stopped)


def _split(line: str) -> list[str]:
    lexer = shlex.shlex(line, posix=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    if sys.platform == "win32":
        lexer.escape = ""
    try:
        return list(lexer)
    except ValueError as error:
        raise InputError(f"the command {quote(redact(line))} cannot be split: {str(error).lower()}") from None


@contextlib.contextmanager
def _process_group(words: list[str], **options: Any) -> Iterator[subprocess.Popen[bytes]]:
    process = subprocess.Popen(words, start_new_session=True, **options)

    def end() -> None:
        if sys.platform == "win32":
            if process.poll() is None:
                subprocess.run(["taskkill", "/T", "/F", "/PID", str(process.pid)], capture_output=True)
        else:
            # An agent starts its tools in groups of their own, and needs the chance to end them.
            for number in (signal.SIGTERM, signal.SIGKILL):
                with contextlib.suppress(ProcessLookupError, PermissionError):
                    os.killpg(process.pid, number)
                _wait(process, GRACE_SECONDS)
        process.wait()

    # Ctrl-C reaches neither the new group nor a thread that waits for it.
    atexit.register(end)
    try:
        yield process
    finally:
        end()
        atexit.unregister(end)


def _wait(process: subprocess.Popen[bytes], seconds: float) -> bool:
    with contextlib.suppress(subprocess.TimeoutExpired):
        process.wait(seconds)
    return process.returncode is not None


def _read(file: IO[bytes], limit: int) -> str:
    file.seek(0)
    return decode(file.read(limit))
