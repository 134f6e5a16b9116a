"""The written cases of the rules, in tests/rules/CODE/. tests/rules/README.md describes their format."""

import json
from pathlib import Path

from thought_trace._builder import Builder, settle

FOLDER = Path(__file__).resolve().parents[1] / "rules"
SELFCHECK = FOLDER.parent / "selfcheck" / "cases"  # kept the same way, with a prompt, thinking and response each
# For each file name: whether the rule should fire on its cases, and whether it does.
FILES = {
    "fires": (True, True),
    "silent": (False, False),
    "known-misses": (True, False),
    "known-false-alarms": (False, True),
}


def cases(*codes, folder=FOLDER):
    """The cases of these rules, or of all. Each gets its `id`, its `code`, `should_fire` and `does_fire`."""
    found = []
    for path in sorted(folder.glob("*/*.jsonl")):
        code, (should, does) = path.parent.name, FILES[path.stem]
        for number, line in enumerate(path.read_text(encoding="utf-8").split("\n"), 1):
            if line and (not codes or code in codes):
                name = f"{code}/{path.stem}:{number}"
                found.append({**json.loads(line), "id": name, "code": code, "should_fire": should, "does_fire": does})
    return found


def turn_of(case):
    log = Builder()
    for turn in [*case.get("earlier", ()), case]:
        log.prompt(turn.get("prompt", "Please make the change."))
        for event in turn["events"]:
            _add(log, event)
        log.say(turn["reply"])
    return log.finish().turns[-1]


def _add(log, event):
    if "think" in event:
        return log.think(event["think"])
    if "note" in event:
        return log.say(event["note"], final=False)
    if "run" in event:
        call = log.call(None, "Bash", {"command": event["run"]})
    elif "edit" in event:
        texts = {f"{side}_string": event[side] for side in ("old", "new") if side in event}
        call = log.call(None, "Edit", {"file_path": event["edit"], **texts})
    elif "read" in event:
        call = log.call(None, "Read", {"file_path": event["read"]})
    else:
        call = log.call(None, event["tool"], event.get("arguments", {}))
    status = event.get("exit", 0 if "run" in event else None)
    return settle(call, event.get("output", ""), exit_status=status, state=event.get("state", "done"))
