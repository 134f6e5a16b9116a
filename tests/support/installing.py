"""Helpers for the installer's tests."""

import json
import os
import stat
from pathlib import Path

HOSTS = ("claude", "codex", "gemini")
CORE = ["before-turn", "open-mind", "pre-response-selfcheck", "sleep-marks"]
HOOK_FILES = {"claude": ".claude/settings.json", "codex": ".codex/hooks.json", "gemini": ".gemini/settings.json"}


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    if not isinstance(content, (str, bytes)):
        content = json.dumps(content, indent=2) + "\n"
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def read_json(path):
    return json.loads(path.read_bytes())


def snapshot(*folders):
    """Every file, folder and link below the folders, with its content and mode."""

    def describe(path):
        if path.is_symlink():
            return os.readlink(path)
        return stat.S_IMODE(path.stat().st_mode), path.read_bytes() if path.is_file() else None

    return {str(path): describe(path) for folder in folders for path in Path(folder).rglob("*")}


def handlers(path):
    """The hooks in a settings file, by event."""
    events = read_json(path).get("hooks", {})
    return {event: [handler for group in groups for handler in group["hooks"]] for event, groups in events.items()}


def first_command(path):
    return next(iter(handlers(path).values()))[0]["command"]


def names_in(folder):
    return sorted(path.name for path in folder.iterdir())
