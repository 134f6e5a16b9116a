"""Hooks in a file of our own: a list of hooks in JSON, or a script that the agent loads."""

from __future__ import annotations

import json
import re
from pathlib import Path

from .._hooks._hosts import HOSTS as HOOK_HOSTS
from . import _command
from ._disk import real
from ._hosts import Place
from ._ledger import text_digest
from ._plan import Plan, owner
from ._text import line_ending, shown

_SCRIPTS = Path(__file__).parents[1] / "_hooks" / "_hosts"
_SCRIPT_COMMAND = re.compile(r"(?<=^const COMMAND = )\[.*\](?=;)", re.MULTILINE)


def add(plan: Plan, place: Place) -> None:
    path = place.hooks_file
    old, new = plan.draft.read(path), _content(place, _command.this_installation())
    if old.strip() and not _is_untouched(plan, place):
        plan.note(f"You wrote or changed {shown(path)}, so it was not replaced. Delete it to get the standard file.")
        return
    plan.ledger.claim("hooks", real(path), owner(place)).digests = {"file": text_digest(new)}
    if text_digest(old) != text_digest(new):
        plan.draft.edit(path, new.replace("\n", line_ending(old)))
        plan.step(place, path, "update the hooks" if old.strip() else "add the hooks")


def remove(plan: Plan, place: Place) -> None:
    path = place.hooks_file
    if _is_untouched(plan, place):
        plan.draft.edit(path, None)
        plan.step(place, path, "remove the hooks")
    elif is_installed(plan, place):
        plan.note(f"You wrote or changed {shown(path)}, so it was not removed. Its hooks run until you delete it.")
    plan.ledger.release_all("hooks", owner(place))


def is_installed(plan: Plan, place: Place) -> bool:
    text = plan.draft.read(place.hooks_file)
    return bool(_command.calls_us(text) or _SCRIPT_COMMAND.search(text) or programs(plan, place))


def defects(plan: Plan, place: Place) -> list[str]:
    """What running `install` again would fix."""
    text, found = plan.draft.read(place.hooks_file), programs(plan, place)
    is_outdated = found and _is_untouched(plan, place) and text_digest(text) != text_digest(_content(place, found[0]))
    return ["are from another version of thought-cycle"] if is_outdated else []


def programs(plan: Plan, place: Place) -> list[list[str]]:
    """The words with which the hooks start thought-cycle, if `install` wrote them."""
    text = plan.draft.read(place.hooks_file)
    try:
        if place.hooks_file.suffix == ".json":
            commands = [hook["bash"] for hooks in json.loads(text)["hooks"].values() for hook in hooks]
        else:  # going through a shell command checks that the words have the form which we write
            commands = [_command.for_shell(json.loads(words)[:-2], "any") for words in _SCRIPT_COMMAND.findall(text)]
        return [words for words in map(_command.arguments, dict.fromkeys(commands)) if words]
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return []


def obstacles(plan: Plan, place: Place) -> list[tuple[str, str]]:
    path = place.hooks_file
    if path.suffix == ".json" and is_installed(plan, place):
        try:
            json.loads(plan.draft.read(path))
        except (ValueError, RecursionError):
            return [(f"{shown(path)} is not valid JSON", "correct it, or delete it and install again")]
    return []


def _content(place: Place, program: list[str]) -> str:
    name = place.host.name
    if place.hooks_file.suffix == ".js":
        script = (_SCRIPTS / f"{name}.js").read_text(encoding="utf-8")
        return _SCRIPT_COMMAND.sub(lambda _: json.dumps([*program, "hook", name]), script)
    hook = {
        "type": "command",
        "bash": _command.for_shell(program, name),
        "powershell": _command.for_shell(program, name, powershell=True),
        **dict(place.host.hook_fields),
    }
    return json.dumps({"version": 1, "hooks": {event: [hook] for event in HOOK_HOSTS[name].events}}, indent=2) + "\n"


def _is_untouched(plan: Plan, place: Place) -> bool:
    """Whether the file is just as this or another installation wrote it."""
    item = plan.ledger.find("hooks", real(place.hooks_file))
    known = [text_digest(_content(place, program)) for program in programs(plan, place)]
    return text_digest(plan.draft.read(place.hooks_file)) in (*known, item and item.digests.get("file"))
