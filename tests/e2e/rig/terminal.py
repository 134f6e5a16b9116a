"""Typing into an interactive CLI. It waits for conditions, never for a fixed time, so a busy machine only slows it."""

import os
import re
import select
import subprocess
import time

ESCAPES = re.compile(r"\x1b\[[0-9;?<>= ]*[a-zA-Z]|\x1b\][^\x07\x1b]*[\x07\x1b]")


class Terminal:
    def __init__(self, command, *, cwd, env, time_limit):
        import fcntl  # not on Windows, where this module is still imported in order to skip its tests
        import struct
        import termios

        self.output, self.deadline = b"", time.monotonic() + time_limit
        self.keyboard, screen = os.openpty()
        fcntl.ioctl(screen, termios.TIOCSWINSZ, struct.pack("HHHH", 50, 160, 0, 0))
        self.process = subprocess.Popen(
            ["setsid", "--ctty", *command], stdin=screen, stdout=screen, stderr=screen, cwd=cwd, env=env
        )
        os.close(screen)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.process.kill()
        self.process.wait()
        os.close(self.keyboard)

    @property
    def text(self):
        """All that was shown so far, without escape codes."""
        return " ".join(ESCAPES.sub(" ", self.output.decode(errors="replace")).split())

    def wait_until(self, condition):
        while not condition():
            assert time.monotonic() < self.deadline, f"gave up waiting; the screen showed:\n{self.text[-3000:]}"
            if select.select([self.keyboard], [], [], 0.05)[0]:
                try:
                    chunk = os.read(self.keyboard, 65536)
                except OSError:
                    assert condition(), f"the command ended; the screen showed:\n{self.text[-3000:]}"
                    return
                self.output += chunk
                if b"\x1b[6n" in chunk:  # asks where the cursor is
                    os.write(self.keyboard, b"\x1b[1;1R")

    def wait_for(self, text):
        self.wait_until(lambda: text in self.text)

    def press(self, keys):
        os.write(self.keyboard, keys.encode())
