"""Replays real sessions through the hooks, a row at a time, and counts how often they speak.

usage: python bench/hooks.py DATA [--show]

DATA holds transcripts/claude-code/ and transcripts/codex/ (see docs/benchmarks.md). --show prints all that is said.
"""

import argparse
import json
import os
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from thought_cycle._hooks._dispatch import answer
from thought_cycle._hooks._log import recent_errors
from thought_trace import printable

FOLDERS = {"claude": "claude-code", "codex": "codex"}
NOT_PROMPTS = ("<local", "<environment", "<user_", "<turn_", "<subagent", "# AGENTS", "[Request interrupted")


def part(line: bytes) -> str:
    """What a row is to the hooks: a prompt, the model's work, a compaction or nothing."""
    try:
        row = json.loads(line)
    except ValueError:
        return ""
    if row.get("subtype") == "compact_boundary" or row.get("type") == "compacted":
        return "compaction"
    message = row.get("message") or row.get("payload") or {}
    if message.get("role") == "assistant":
        return "work"
    if message.get("role") != "user" or any(map(row.get, ("isMeta", "isCompactSummary", "isSidechain"))):
        return ""
    content = message["content"]
    text = content if isinstance(content, str) else "".join(block.get("text", "") for block in content)
    return "prompt" if text.strip() and not text.startswith(NOT_PROMPTS) else ""


def events(source: Path, copy: Path) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each event, at the moment when the copy holds what the host had written by then."""
    worked = False
    with source.open("rb") as lines, copy.open("wb", buffering=0) as written:
        for line in lines:
            kind = part(line)
            if kind == "prompt":
                if worked:
                    yield "stops", {"hook_event_name": "Stop"}
                yield "prompts", {"hook_event_name": "UserPromptSubmit"}
            worked = kind == "work" or (worked and kind != "prompt")
            written.write(line)
            if kind == "compaction":
                yield "compactions", {"hook_event_name": "SessionStart", "source": "compact"}
    if worked:
        yield "stops", {"hook_event_name": "Stop"}
    yield "next sessions", {"hook_event_name": "SessionStart", "session_id": "next", "transcript_path": None}


def replay(host: str, source: Path) -> Iterator[tuple[str, str]]:
    with tempfile.TemporaryDirectory() as project:
        copy = Path(project, source.name)
        for moment, fields in events(source, copy):
            event = {"session_id": "replay", "cwd": project, "transcript_path": str(copy), **fields}
            reply = json.loads(answer([host], json.dumps(event).encode()) or "{}")
            yield moment, reply.get("reason") or reply.get("hookSpecificOutput", {}).get("additionalContext", "")


def main() -> None:
    parser = argparse.ArgumentParser(description="Count how often the hooks speak in real sessions.")
    parser.add_argument("data", type=Path)
    parser.add_argument("--show", action="store_true")
    args = parser.parse_args()
    said = defaultdict(list)
    with tempfile.TemporaryDirectory() as state:
        os.environ.update(THOUGHT_CYCLE_HOME=state, THOUGHT_CYCLE="revise", CLAUDE_PROJECT_DIR="")
        for host, folder in FOLDERS.items():
            for source in sorted((args.data / "transcripts" / folder).glob("*.jsonl")):
                for moment, text in replay(host, source):
                    said[moment].append(text)
                    if text and args.show:
                        print(f"--- {source.name}\n{printable(text)}\n")
            print(f"{host}: {len(recent_errors(host))} faults")
    for moment, texts in said.items():
        print(f"{moment}: spoke at {sum(map(bool, texts))} of {len(texts)}, {sum(map(len, texts)):,} characters in all")


if __name__ == "__main__":
    main()
