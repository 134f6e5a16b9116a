"""One transcript as its entry in the report."""

from __future__ import annotations

import os

from open_mind import Comparator
from thought_trace import Record, redact
from thought_trace._sources import exists, modified

from .. import _settings
from .._settings import Settings
from .._turns import seconds, signature
from ._findings import describe_result
from ._pieces import read_in_pieces

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from open_mind import Comparison
    from thought_trace import Session, Turn

    from .._turns import Signature

    # Gets a session's entry, and each of its turns with the turn's comparison and entry.
    AddDetail = Callable[[dict[str, Any], Sequence[tuple[Turn, Comparison, dict[str, Any]]]], None]


class Options(Record):
    """What an audit was asked for."""

    settings: Settings
    since: float | None = None
    ignored: frozenset[str] = frozenset()  # codes of rules, or CODE/KIND
    compare: Callable[[Turn], Comparison] | None = None  # in place of Comparator.compare_turn
    add_detail: AddDetail | None = None  # adds to the entries what only one format of the report needs


def audit_file(path: str, options: Options) -> tuple[dict[str, Any], list[Signature | None]]:
    """The session's entry, and the signature of each of its turns."""
    entry, signatures = new_entry(path), []
    for session in read_in_pieces(path):
        turns = add_turns(entry, session, session.turns, _with_own_project(options, session.cwd))
        signatures += [signature(turn, session.id) for turn in turns]
    return entry, signatures


def new_entry(path: str) -> dict[str, Any]:
    return {"path": path, "format": "", "id": "", "cwd": "", "skipped_records": 0, "warnings": [], "turns": []}


def add_turns(entry: dict[str, Any], session: Session, turns: Sequence[Turn], options: Options) -> Sequence[Turn]:
    """Audit these turns of the session into its entry. Returns those that were recent enough."""
    if options.since is not None:
        written = modified(entry["path"]) if exists(entry["path"]) else options.since
        turns = [turn for turn in turns if (seconds(turn.timestamp) or written) >= options.since]
    entry.update(format=session.format, id=redact(session.id), cwd=redact(session.cwd))
    entry["skipped_records"] += session.skipped_records
    entry["warnings"] += map(redact, session.warnings)
    session._replace(check_commands=options.settings.check_commands)  # its turns now belong to the new session
    audited = []
    for turn in turns:
        result = (options.compare or Comparator.compare_turn)(turn)
        described = describe_result(result, options.ignored, options.settings.dismissed)
        place = {"index": turn.index, "timestamp": turn.timestamp, "model": turn.model, "branch": redact(turn.branch)}
        entry["turns"].append({**place, "copy": False, **described})
        audited.append((turn, result, entry["turns"][-1]))
    if options.add_detail:
        options.add_detail(entry, audited)
    return turns


def _with_own_project(options: Options, folder: str) -> Options:
    """The settings of the folder in which a session ran count too, so that `audit --all` knows every dismissal."""
    if not os.path.isdir(folder):
        return options
    here, there = options.settings, _settings.load(folder)
    dismissed, commands = {**there.dismissed, **here.dismissed}, {**here.check_commands, **there.check_commands}
    return options._replace(settings=here._replace(dismissed=dismissed, check_commands=commands))
