"""Transcripts of any size, made from the demo, and a safe way to run the command on them."""

import json
import os
import sys
from pathlib import Path
from typing import Any

import thought_cycle

COMMAND = str(Path(sys.executable).with_name("thought-cycle"))


def scratch_environment(home: str) -> dict[str, str]:
    return {"HOME": home, "PATH": os.defpath}


def demo_rows(until: str, *, thinking: bool) -> list[dict[str, Any]]:
    """The demo's records up to the one that holds `until`, with tool output of a usual length."""
    rows = []
    for line in Path(thought_cycle.__file__).with_name("demo.jsonl").read_text(encoding="utf-8").splitlines():
        if thinking or '"type": "thinking"' not in line:
            rows.append(json.loads(line.replace('"content": "FAILED', '"content": "' + "." * 4000 + "\\nFAILED")))
        if until in line:
            break
    return rows


def write_repeated(path: Path, rows: list[dict[str, Any]], megabytes: int) -> None:
    """One session that goes through the rows again and again."""
    size, parent, lap = 0, None, 0
    with path.open("w", encoding="utf-8") as file:
        while size < megabytes * 10**6:
            lap += 1
            for row in rows:
                uuid = f"{lap}-{row['uuid']}"
                line = json.dumps({**row, "uuid": uuid, "parentUuid": parent}, separators=(",", ":"))
                size += file.write(line.replace('"call_', f'"call_{lap}_').replace('"msg_', f'"msg_{lap}_') + "\n")
                parent = uuid
