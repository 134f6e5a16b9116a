"""A small audit that two processes share."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from support.sessions import CLEAN, HIDDEN, write

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks a second process")

# Run in a process of its own, because pytest's has threads. Each task waits until both processes have one.
PROGRAM = """
import os, sys, time
from thought_cycle._audit.second_process import SecondProcess
first = os.getpid()
def task(name):
    is_first = os.getpid() == first
    open(f"{is_first}.started", "w").close()
    while not os.path.exists(f"{not is_first}.started"):
        time.sleep(0.01)
    if not is_first and sys.argv[1] == "dies":
        os.kill(os.getpid(), 9)
    return name, is_first
names, by_first = zip(*SecondProcess().map(task, list("abcde")))
print("".join(names), all(by_first))
"""


@pytest.mark.parametrize(("second_process", "printed"), [("works", "abcde False"), ("dies", "abcde True")])
def test_every_file_is_done_and_in_order(second_process, printed):
    assert subprocess.check_output([sys.executable, "-c", PROGRAM, second_process], text=True).strip() == printed


def test_a_shared_audit_gives_the_report_of_one_process(cli):
    for number in range(3):
        path = write(Path(f"logs/{number}.jsonl"), *[CLEAN, HIDDEN] * (number + 1))
        with open(path, "a", encoding="utf-8") as log:
            log.write(" " * 1_000_000)
    shared, alone = (cli("audit", "logs", "--format", "json", *jobs).stdout for jobs in ([], ["--jobs", "1"]))
    assert shared == alone
    assert len(json.loads(shared)["sessions"]) == 3
