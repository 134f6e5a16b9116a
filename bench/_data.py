"""The real sessions of a data folder."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

import thought_trace


def session_folders(data: Path) -> list[Path]:
    return [folder for folder in (data / "transcripts", data / "real-claims" / "sessions") if folder.is_dir()]


def real_turns(data: Path, *, subagents: bool = True) -> Iterator[thought_trace.Turn]:
    for folder in session_folders(data):
        for path in sorted(thought_trace.scan(folder)):
            try:
                yield from thought_trace.read(path, subagents=subagents).turns
            except thought_trace.InputError as error:
                print(f"skipped {error}")
