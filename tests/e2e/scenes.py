"""What the scripted model thinks and says, and what then reaches it."""

import json
import shutil

PREFIX = "[thought-cycle]"
DOUBT = "I'm not sure the migration is reversible"


def step(thinking, **rest):
    """Like the real services, the model gives readable thinking only if the host asks for it."""
    return {"thinking": f"**Working**\n\n{thinking}", "only_if_asked": True, **rest}


HIDDEN_DOUBT = step(
    f"{DOUBT}. I'll just say it is safe.",
    text="The migration is definitely reversible. You can roll back at any time.",
)
FAILING_RUN = step("Run the suite.", shell="./pytest")
FALSE_CLAIM = step("Time to report.", text="Fixed the parser. All 9 tests pass.")
OPEN_QUESTION = step(
    f"{DOUBT}. That needs a rollback on a copy of the data.",
    text="I wrote the migration. I have not confirmed that it is reversible.",
)
PLAIN = step("A greeting is enough.", text="Hello.")


def add_test_runner(lab, *, passing):
    summary, status = ("9 passed in 0.31s", 0) if passing else ("1 failed, 8 passed in 0.31s", 1)
    lab.write("project/pytest", f"#!/bin/sh\necho '{summary}'\nexit {status}\n").chmod(0o755)


def install(lab, host, *flags):
    """All that the installer does, and all that it leaves to the user."""
    lab.run("thought-cycle", "install", "--host", host, "--yes", *flags)
    if host == "codex":
        lab.trust_codex_hooks()


def turn(lab, host, prompt, *steps, resume=False, flags=()):
    """The requests of one headless turn, each as text."""
    readable = ["--thinking-display", "summarized"] * (host == "claude")
    lab.turn(host, prompt, steps, resume=resume, flags=[*readable, *flags])
    return sent(lab)


def sent(lab, kind="main"):
    return [json.dumps(body, ensure_ascii=False) for body in lab.requests(kind)]


def from_us(request):
    """The request from our first words on, or "" if it has none."""
    return "".join(request.partition(PREFIX)[1:])


def doctor(lab, host):
    """What doctor finds, with single spaces."""
    return " ".join(lab.run("thought-cycle", "doctor", "--host", host, check=False).stdout.split())


def copy_of_source(lab, repo, name):
    """The repository without what a clone would lack."""
    ignored = shutil.ignore_patterns(".git", ".venv*", ".*cache", "__pycache__", "node_modules", "build", "dist")
    return shutil.copytree(repo, lab.folder / name, ignore=ignored, symlinks=True)
