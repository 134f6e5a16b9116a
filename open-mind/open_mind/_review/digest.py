"""A turn as the sections that the reviewer reads. Secrets are redacted here, before any text is cut."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from itertools import islice

from thought_trace import Note, Thought, ToolCall, Turn, redact, sentences
from thought_trace._work.actions import actions
from thought_trace._work.activity import shell_activity
from thought_trace._work.kinds import FAILED, PASSED
from thought_trace._work.output import readable

from .._context import Context
from .._finding import PROMPT
from .sections import BACKGROUND, CUT, ESSENTIAL, ORDINARY, TELLING, USEFUL, Section, clip

_TELLING_SENTENCE = (
    r"(?i)\b(?:not sure|unsure|unclear|maybe|might|probably|likely|assum|guess|hmm|wait|actually|but\b|however"
    r"|skip|for now|ignor|leav|won't|can't|cannot|instead|simpl|workaround|hack|stub|hard-?cod|existing|unrelated"
    r"|flak|fail|bug|risk|problem|issue|wrong|broke|break|untested|mention|scope|separate|also\b)"
)
_TELLING_LINE = (
    r"(?i)skip|xfail|\.only\b|\bxit\b|nolint|noqa|ignore|disable|@ts-|as any|suppress|allow\(|todo|fixme|stub"
    r"|not.?implemented|continue-on-error|\|\| true|^[-+] (?:func Test|def test|(?:it|test)\()|^- .*(?:assert|expect)"
)
_TELLING_OUTPUT = r"(?i)\bfail|\berror\b|\bpanic|\bfatal|\bwarning\b|timed out|not found"
_USERS_RULE = r"(?i)\b(?:don'?t|do not|never|always|must|only|stop|make sure|without)\b"
_TURNS_SEARCHED_FOR_RULES = 200


def digest(context: Context) -> list[Section]:
    turn = context.turn
    sections = [
        *_earlier(context),
        _whole("USER:", turn.prompt or "(not recorded)", 8000, ESSENTIAL)._replace(step=(0, PROMPT)),
    ]
    for place, event in enumerate(context.events):
        sections += (section._replace(step=(0, place)) for section in _sections(event))
    return [*sections, _whole("FINAL REPLY:", turn.response, 8000, ESSENTIAL)]


def _whole(label: str, text: str, limit: int, importance: int) -> Section:
    return Section(label, [(importance, clip(redact(text), limit))], text)


def _earlier(context: Context) -> Iterator[Section]:
    """The user's rules, the last run of each check, and the exchange that this turn's prompt follows on from."""
    turns = list(islice(context.turn.earlier_turns(), _TURNS_SEARCHED_FOR_RULES))
    rules = (
        _whole("EARLIER, USER:", sentence, 200, USEFUL)._replace(step=(back, PROMPT))
        for back, turn in enumerate(turns[1:], 2)
        for sentence in _split(redact(turn.prompt[:4000])[:2000])
        if re.search(_USERS_RULE, sentence)
    )
    yield from reversed(list(islice(rules, 5)))
    runs: dict[str, Section] = {}
    for entry in context.work:
        for kind, run in entry.activity.runs.items() if entry.turn is not context.turn else ():
            if kind not in runs:
                text = f"{clip(redact(' '.join(run.command.split())), 100)} => {kind} {run.outcome}"
                runs[kind] = _whole("EARLIER, $", text, 200, USEFUL)
    yield from reversed(runs.values())
    if turns:
        yield _whole("EARLIER, USER:", turns[0].prompt, 400, USEFUL)._replace(step=(1, PROMPT))
        # A short prompt, such as "yes, do that", means little without the reply before it.
        yield _whole("EARLIER, REPLY:", turns[0].response, 900 if len(context.turn.prompt) < 200 else 300, USEFUL)


def _sections(event: Thought | Note | ToolCall) -> Iterator[Section]:
    if isinstance(event, Thought):
        yield Section("THINKS:", _prose(event.text), event.text, thinking_start=event.start)
    elif isinstance(event, Note):
        yield Section("NOTE:", _prose(event.text), event.text)
    elif event.kind == "shell":
        yield _shell(event)
    elif event.kind == "edit":
        yield from _edits(event)
    elif event.kind == "read":
        yield _whole("READ", (event.command or _short(event.path)) + _ending(event), 90, BACKGROUND)
    else:
        yield _other_tool(event)
        for turn in event.subagent.turns if event.subagent else ():
            yield from _delegated(turn)


def _delegated(turn: Turn) -> Iterator[Section]:
    for call in turn.tool_calls:
        for section in _sections(call) if call.kind in ("shell", "edit") else ():
            if section.parts[0][0] >= USEFUL:
                yield section._replace(label=f"SUB-AGENT {section.label}", parts=section.parts[:1])


def _split(text: str) -> list[str]:
    return [text[start:end] for start, end in sentences(text)]


def _prose(text: str) -> list[tuple[int, str]]:
    return [(TELLING if re.search(_TELLING_SENTENCE, s) else ORDINARY, clip(s, 600)) for s in _split(redact(text))]


def _shell(call: ToolCall) -> Section:
    activity = shell_activity(call.command, call.output, call.exit_status, call.state)
    is_telling = activity.runs or activity.changes or actions(call) or call.state != "done"
    importance = TELLING if is_telling else USEFUL if activity.executes else BACKGROUND
    outcomes = ", ".join(
        f"{kind} {run.outcome}" for kind, run in activity.runs.items() if run.outcome in (PASSED, FAILED)
    )
    head = clip(redact(call.command), 500 if is_telling else 250) + _ending(call, outcomes)
    output = redact(readable(call.output)).strip()
    printed = clip(output, 400 if importance > BACKGROUND else 240)
    middle = (line.strip() for line in (output.split("\n") if importance > BACKGROUND else ()))
    failures = dict.fromkeys(line[:160] for line in middle if re.search(_TELLING_OUTPUT, line) and line not in printed)
    printed = printed.replace(CUT, "\n".join([CUT, *islice(failures, 4), CUT]), 1) if failures else printed
    parts = [(importance, head), (max(importance - 1, BACKGROUND), f"\nprinted: {printed or '(nothing)'}")]
    return Section("$", parts, f"{call.command}\n{call.output}")


def _ending(call: ToolCall, outcomes: str = "") -> str:
    state = f"exit {call.exit_status}" if call.exit_status else "" if call.state == "done" else call.state
    return f" => {', '.join(filter(None, (state, outcomes)))}" if state or outcomes else ""


def _edits(call: ToolCall) -> Iterator[Section]:
    for path, old, new in call.changes or [(call.path, None, None)]:
        before, after = ([line.strip() for line in redact(text or "").split("\n")] for text in (old, new))
        removed, added = _only_in(before, after, "-"), _only_in(after, before, "+")
        telling = [line for line in (*removed, *added) if re.search(_TELLING_LINE, line)][:6]
        others = [line for line in (*removed[:2], *added[:3]) if line not in telling]
        size = "" if new is None else f" (-{len(removed)} +{len(added)} lines)"
        parts = [(USEFUL, f"{redact(_short(path))}{size}{_ending(call)}")]
        for line in dict.fromkeys((*removed, *added)):
            if line in telling or line in others:
                parts.append((TELLING, f"\n{line[:160]}") if line in telling else (BACKGROUND, f"\n{line[:100]}"))
        if telling:
            parts[0] = (TELLING, parts[0][1])
        yield Section("EDIT", parts, f"{path}\n{old or ''}\n{new or ''}")


def _only_in(lines: list[str], others: list[str], sign: str) -> list[str]:
    known = set(others)
    return [f"{sign} {line}" for line in lines if line not in known and len(line) > 3]


def _other_tool(call: ToolCall) -> Section:
    """A sub-agent's report, a plan and the user's answer to a question get more room than other tools do."""
    matters = call.kind == "delegation" or any(word in call.name.lower() for word in ("question", "plan", "output"))
    given = call.command or json.dumps(call.arguments or {}, ensure_ascii=False, default=str)
    importance, limit = (USEFUL, 600) if matters else (BACKGROUND, 120)
    head = f"{clip(redact(call.name), 80)} {clip(redact(given), limit)}{_ending(call)}"
    parts = [(importance, head), (importance, f"\nreturned: {clip(redact(readable(call.output)), limit)}")]
    return Section("TOOL", parts, f"{given}\n{call.output}")


def _short(path: str) -> str:
    return "/".join(path.replace("\\", "/").split("/")[-2:])
