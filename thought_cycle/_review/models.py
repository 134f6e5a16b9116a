"""From what the user wrote after `--review` to a model."""

from __future__ import annotations

import shutil
from collections.abc import Callable

import thought_models
from thought_trace import InputError, Turn, redact

from .agents import AGENTS

TIMEOUT_SECONDS = 300.0


def load(name: str) -> Callable[[str], str | Turn]:
    """An installed agent by the name of its program, or any model that `thought_models.load` knows."""
    if name not in AGENTS:
        return thought_models.load(name, timeout=TIMEOUT_SECONDS)
    if not shutil.which(name):
        raise InputError(f"{name} cannot be the reviewer: no program of that name is on PATH")
    return AGENTS[name](TIMEOUT_SECONDS)


def installed_agent(log_format: str) -> str:
    """The agent that wrote the log, if it is installed: its vendor has seen the text already. Otherwise any other."""
    for agent in sorted(AGENTS.values(), key=lambda agent: agent.log_format != log_format):
        if shutil.which(agent.program):
            return agent.program
    raise InputError(f"no reviewer was found: install one of {', '.join(AGENTS)}, or name a model (--review MODEL)")


def recipient(name: str) -> str:
    return f"{AGENTS[name].title}, on your account" if name in AGENTS else redact(name)
