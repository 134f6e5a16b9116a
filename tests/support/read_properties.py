"""What must hold for any bytes given to the readers. The property tests and the fuzzer share it."""

import copy
import json

import thought_trace
from support import logs

_ODD_VALUES = (
    None,
    True,
    0,
    -1,
    1.5,
    10**30,
    "",
    " ",
    "x",
    "\udcb2",
    "/",
    "<think>",
    [],
    [None],
    ["x"],
    [[]],
    {},
    [{}],
)
_KINDS = {"shell", "edit", "read", "delegation", "other"}
_STATES = {"done", "error", "refused", "timeout", "running", "pending"}


def check(content, path):
    """Read whole or from the end, the content is a well-formed session or is refused in one line."""
    path.write_bytes(content)
    for bounds in ({}, {"last_turns": 1}, {"max_bytes": len(content) // 2 + 1}):
        try:
            session = thought_trace.read(path, **bounds)
        except thought_trace.InputError as error:
            assert str(error).startswith(f"{path}: ") and "\n" not in str(error)
        else:
            _check_session(session)
    assert isinstance(thought_trace.redact(thought_trace.decode(content)), str)


def _check_session(session):
    "".join([session.format, session.id, session.cwd, *session.warnings]).encode()
    for turn in session.turns:
        "".join([turn.prompt, turn.thinking, turn.response, turn.model, turn.timestamp, *turn.notes]).encode()
        assert turn.thinking == "\n\n".join(turn.thinking_steps)
        assert [event for event in turn.events if isinstance(event, thought_trace.ToolCall)] == list(turn.tool_calls)
        assert len(turn.events) == len(turn.thinking_steps) + len(turn.notes) + len(turn.tool_calls)
        for call in turn.tool_calls:
            "".join([call.name, call.command, call.path, call.output]).encode()
            assert call.kind in _KINDS and call.state in _STATES
            assert call.exit_status is None or type(call.exit_status) is int
            assert 0 <= call.thinking_offset <= len(turn.thinking)
            for path, *texts in call.changes:
                assert isinstance(path, str) and all(text is None or isinstance(text, str) for text in texts)
            if call.subagent:
                _check_session(call.subagent)


def damaged(rng, sample):
    """The sample with a few values replaced, dropped or moved about, and at times cut or with a byte changed."""
    sample = copy.deepcopy(sample)
    for _ in range(rng.randint(1, 4)):
        if places := list(_places(sample)):
            (holder, key), (other, other_key) = rng.choice(places), rng.choice(places)
            if rng.random() < 0.25:
                del holder[key]
            else:
                holder[key] = copy.deepcopy(rng.choice([*_ODD_VALUES, *[other[other_key]] * 6]))
    rows = sample if isinstance(sample, list) else [sample]
    content = bytearray((sample if isinstance(sample, str) else "\n".join(map(json.dumps, rows))).encode())
    if content and rng.random() < 0.3:
        at = rng.randrange(len(content))
        content[at : at + rng.choice([1, 1, len(content)])] = bytes([rng.randrange(256)])
    return bytes(content)


def _places(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from _places(value[key])


def samples():
    script = logs.codex(type="custom_tool_call", name="exec", call_id="s", input="tools.exec_command({cmd: 'ls'})")
    ran = {"type": "CommandExecution", "id": "exec-1", "command": ["sh", "-c", "ls"], "status": "failed"}
    patched = {"type": "FileChange", "id": "exec-2", "changes": {"a": {"type": "add", "content": "x"}}, "status": ""}
    calls = [
        *(script, *(logs.codex("event_msg", type="item_completed", item=item) for item in (ran, patched))),
        *logs.codex_call("apply_patch", '{"output": "", "metadata": {"exit_code": 0}}', input=logs.PATCH),
        *logs.codex_call("spawn_agent", '{"agent_id": "k"}', message="Look"),
        logs.codex("event_msg", type="thread_rolled_back", num_turns=1),
    ]
    busy = logs.Claude().turn("a").tool("Bash", "", details={"backgroundTaskId": "b"}, command="make")
    busy.tool("TaskOutput", "<status>failed</status>", task_id="b").tool("Task", "agentId: k", prompt="Look")
    busy.tool("MultiEdit", "", file_path="a", edits=[{"old_string": "x"}]).rewind("u2").turn("b").rewind("u2").turn("c")
    edits = [{"$rewindTo": "ask-b"}, {"$patch": {"removeIds": ["x"]}}, {"$set": {"messages": logs.gemini_turn("c")}}]
    item = {"type": "command_execution", "command": "bash -lc ls", "exit_code": 0, "status": "completed"}
    return {
        **logs.agent_logs("a", "b"),
        **logs.conversations(),
        "busy-claude": busy.rows,
        "busy-codex": [logs.codex_header(forked_from_id="p"), *logs.codex_turn("a"), *logs.codex_turn("b", *calls)],
        "edited-gemini": [*logs.agent_logs("a", "b")["gemini-cli"], *edits],
        "codex-exec": [{"type": "turn.started"}, {"type": "item.completed", "item": item}],
        "records": [{"thinking": "a", "response": "b", "model": "m", "timestamp": 1}, {"response": "a</think>b"}],
        "replies": [
            {"choices": [{"message": {"content": "a", "reasoning_details": [{"text": "b"}]}}], "created": 1},
            {"candidates": [{"content": {"parts": [{"text": "a"}]}}], "responseId": "r"},
            {"object": "response", "output": [{"type": "web_search_call", "status": "completed"}]},
        ],
        "ollama-stream": [{"message": {"thinking": "a"}, "done": False}, {"message": {"content": "b"}, "done": True}],
    }
