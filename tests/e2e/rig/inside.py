"""The first process of the new namespaces: starts the scripted model, then the command.

usage: inside.py STEPS_FILE LOG_FILE COMMAND [ARGUMENT...]

When it exits, the kernel ends every process that the command left behind.
"""

import fcntl
import json
import os
import socket
import struct
import subprocess
import sys

import mock_model

SIOCSIFFLAGS, IFF_UP = 0x8914, 1


def main(steps_file, log_file, *command):
    if os.getpid() != 1:
        sys.exit("inside.py: not in namespaces of its own")
    with socket.socket() as handle:
        fcntl.ioctl(handle, SIOCSIFFLAGS, struct.pack("16sH22x", b"lo", IFF_UP))
    if os.path.isdir("/etc/profile.d"):
        # Login shells that a CLI starts must not pick up the machine's variables.
        subprocess.run(["mount", "-t", "tmpfs", "none", "/etc/profile.d"], check=True)
    with open(steps_file, encoding="utf-8") as file:
        mock_model.serve(json.load(file), log_file)
    child = subprocess.Popen(command)
    while True:
        pid, status = os.wait()  # orphans end up here too
        if pid == child.pid:
            return os.waitstatus_to_exitcode(status)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
