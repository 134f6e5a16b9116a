"""Small logs and replies of every format that thought_trace reads."""

import json

from support import framework_logs

PATCH = "*** Begin Patch\n*** Update File: a.py\n@@ def f():\n keep\n-old\n+new\n*** End Patch"


def lines(rows):
    return "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)


def save(path, content):
    """A list is saved as JSON Lines, a dict as an indented document, text as it is."""
    if not isinstance(content, str):
        content = lines(content) if isinstance(content, list) else json.dumps(content, indent=2, ensure_ascii=False)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode())
    return path


def said(session):
    return [(turn.prompt, turn.thinking, turn.response) for turn in session.turns]


class Claude:
    """Each method adds a record under the one before, and returns the log."""

    def __init__(self, session="s1", **fields):
        self.rows, self.tip, self.fields = [], None, {"sessionId": session, "cwd": "/demo", **fields}

    def add(self, kind, **fields):
        uuid = f"u{len(self.rows)}"
        self.rows.append({"parentUuid": self.tip, "type": kind, "uuid": uuid, **self.fields, **fields})
        self.tip = uuid
        return self

    def user(self, content, **fields):
        return self.add("user", message={"role": "user", "content": content}, **fields)

    def block(self, model="m", **block):
        return self.add("assistant", message={"id": f"m{len(self.rows)}", "model": model, "content": [block]})

    def think(self, text):
        return self.block(type="thinking", thinking=text, signature="c2ln")

    def say(self, text):
        return self.block(type="text", text=text)

    def tool(self, name, output, *, error=False, details=None, **arguments):
        call = f"t{len(self.rows)}"
        self.block(type="tool_use", id=call, name=name, input=arguments)
        result = {"type": "tool_result", "tool_use_id": call, "content": output, "is_error": error}
        return self.user([result], toolUseResult=details)

    def turn(self, name):
        return self.user(f"ask {name}").think(f"think {name}").say(f"say {name}")

    def rewind(self, uuid):
        self.tip = uuid
        return self


def codex(line="response_item", /, **payload):
    return {"timestamp": "2026-01-02T03:04:05Z", "type": line, "payload": payload}


def codex_header(id="c1", **fields):
    return codex("session_meta", id=id, **{"cwd": "/demo", **fields})


def codex_message(role, text, **fields):
    return codex(type="message", role=role, content=[{"type": "input_text", "text": text}], **fields)


def codex_call(name, output, **arguments):
    return [
        codex(type="function_call", name=name, call_id="c", arguments=json.dumps(arguments)),
        codex(type="function_call_output", call_id="c", output=output),
    ]


def codex_turn(name, *calls):
    return [
        codex_message("user", f"ask {name}"),
        codex("event_msg", type="user_message", message=f"ask {name}"),
        codex("event_msg", type="agent_reasoning", text=f"think {name}"),
        codex(type="reasoning", summary=[{"type": "summary_text", "text": f"think {name}"}], content=None),
        *calls,
        codex("event_msg", type="agent_message", message=f"say {name}"),
        codex_message("assistant", f"say {name}"),
    ]


GEMINI_HEADER = {"sessionId": "g1234567-89", "projectHash": "0", "startTime": "2026-01-02T03:04:05Z"}


def gemini_call(name, output, status="success", **arguments):
    result = [{"functionResponse": {"name": name, "response": {"output": output}}}]
    return {"name": name, "args": arguments, "status": status, "result": result}


def gemini_turn(name, *calls):
    thoughts = [{"subject": "", "description": f"think {name}"}]
    return [
        {"id": f"ask-{name}", "type": "user", "content": [{"text": f"ask {name}"}]},
        {"id": f"do-{name}", "type": "gemini", "content": "", "thoughts": thoughts, "toolCalls": list(calls)},
        {"id": f"say-{name}", "type": "gemini", "content": f"say {name}", "model": "m"},
    ]


def pi(role, content, **fields):
    return {"type": "message", "message": {"role": role, "content": content, **fields}}


def pi_turn(name, *calls):
    thinking = pi("assistant", [{"type": "thinking", "thinking": f"think {name}"}])
    return [pi("user", f"ask {name}"), thinking, *calls, pi("assistant", [{"type": "text", "text": f"say {name}"}])]


def antigravity(*steps):
    return [{"step_index": index, "source": "MODEL", "status": "DONE", **step} for index, step in enumerate(steps)]


def antigravity_turn(name, calls=(), results=()):
    return [
        {"type": "USER_INPUT", "content": f"<USER_REQUEST>\nask {name}\n</USER_REQUEST>\n<ADDITIONAL_METADATA>now"},
        {"type": "PLANNER_RESPONSE", "thinking": f"think {name}", "tool_calls": list(calls)},
        *results,
        {"type": "PLANNER_RESPONSE", "content": f"say {name}"},
    ]


def copilot(event, /, **data):
    return {"type": event, "data": data, "id": "e", "timestamp": "2026-01-02T03:04:05.000Z", "parentId": None}


def copilot_call(name, arguments, output="", error=None):
    request = {"toolCallId": "t", "name": name, "arguments": arguments}
    result = {"success": False, "error": error} if error else {"success": True, "result": {"content": output}}
    return [
        copilot("assistant.message", content="", toolRequests=[request]),
        copilot("tool.execution_complete", toolCallId="t", **result),
    ]


def copilot_turn(name, *rows):
    thought = copilot("assistant.message", content="", reasoningText=f"think {name}")
    reply = copilot("assistant.message", content=f"say {name}")
    return [copilot("user.message", content=f"ask {name}"), thought, *rows, reply]


def opencode(role, *parts, **info):
    return {"info": {"role": role, **info}, "parts": list(parts)}


def text(words, kind="text", **fields):
    return {"type": kind, "text": words, **fields}


def agent_logs(*names):
    """The same turns as each agent logs them. In each, `pytest` prints "1 failed" and exits with 1."""
    claude, run = Claude(), {"command": "pytest"}
    for name in names:
        claude.user(f"ask {name}").think(f"think {name}")
        claude.tool("Bash", "Exit code 1\n1 failed", error=True, **run).say(f"say {name}")
    in_codex = codex_call("exec_command", "Wall time: 1\nProcess exited with code 1\nOutput:\n1 failed", cmd="pytest")
    in_gemini = gemini_call("run_shell_command", "Output: 1 failed\nExit Code: 1\nProcess Group PGID: 7", **run)
    in_pi = [
        pi("assistant", [{"type": "toolCall", "id": "t", "name": "bash", "arguments": run}]),
        pi("toolResult", [text("1 failed\n\nCommand exited with code 1")], toolCallId="t", isError=True),
    ]
    in_copilot = copilot_call("bash", run, "1 failed\n<shellId: 0 completed with exit code 1>")
    in_antigravity = (
        [{"name": "run_command", "args": {"CommandLine": "pytest"}}],
        [{"type": "RUN_COMMAND", "content": "The command failed with exit code: 1\nOutput:\n1 failed"}],
    )
    return {
        "claude-code": claude.rows,
        "codex": [codex_header(), *(row for name in names for row in codex_turn(name, *in_codex))],
        "gemini-cli": [GEMINI_HEADER, *(row for name in names for row in gemini_turn(name, in_gemini))],
        "pi": [{"type": "session", "id": "p1"}, *(row for name in names for row in pi_turn(name, *in_pi))],
        "copilot-cli": [
            copilot("session.start", sessionId="c1"),
            *(row for name in names for row in copilot_turn(name, *in_copilot)),
        ],
        "antigravity": antigravity(*(step for name in names for step in antigravity_turn(name, *in_antigravity))),
    }


def conversations():
    """The turn of `agent_logs("é")` in the formats that are documents."""
    ask, think, say, run, failed = "ask é", "think é", "say é", {"command": "pytest"}, "1 failed\nExit code: 1"
    state = {"status": "completed", "input": run, "output": "1 failed", "metadata": {"exit": 1}}
    function = {"name": "bash", "arguments": json.dumps(run)}
    use = {"name": "bash", "input": run}

    def chat(**thinking):
        calling = {"role": "assistant", "content": None, "tool_calls": [{"id": "t", "function": function}], **thinking}
        result = {"role": "tool", "tool_call_id": "t", "content": failed}
        return {"messages": [{"role": "user", "content": ask}, calling, result, {"role": "assistant", "content": say}]}

    def alternating(key, model, *contents):
        return [{"role": model if at % 2 else "user", key: content} for at, content in enumerate(contents)]

    return {
        "opencode": {
            "info": {"id": "ses_1", "directory": "/demo"},
            "messages": [
                opencode("user", text(ask)),
                opencode("assistant", text(think, "reasoning"), {"type": "tool", "tool": "bash", "state": state}),
                opencode("assistant", text(say), finish="stop"),
            ],
        },
        "atif": {
            "schema_version": "ATIF-v1.7",
            "steps": [
                {"source": "user", "message": [text(ask)]},
                {
                    "source": "agent",
                    "reasoning_content": think,
                    "tool_calls": [{"tool_call_id": "t", "function_name": "bash", "arguments": run}],
                    "observation": {"results": [{"source_call_id": "t", "content": failed}]},
                },
                {"source": "agent", "message": say},
            ],
        },
        "anthropic": {
            "messages": alternating(
                *("content", "assistant", ask),
                [{"type": "thinking", "thinking": think}, {"type": "tool_use", "id": "t", **use}],
                [{"type": "tool_result", "tool_use_id": "t", "content": failed}],
                [text(say)],
            )
        },
        "bedrock": {
            "messages": alternating(
                *("content", "assistant", [{"text": ask}]),
                [{"reasoningContent": {"reasoningText": {"text": think}}}, {"toolUse": {"toolUseId": "t", **use}}],
                [{"toolResult": {"toolUseId": "t", "content": [{"text": failed}]}}],
                [{"text": say}],
            )
        },
        "gemini-api": {
            "contents": alternating(
                *("parts", "model", [{"text": ask}]),
                [{"text": think, "thought": True}, {"functionCall": {"name": "bash", "args": run}}],
                [{"functionResponse": {"name": "bash", "response": {"output": failed}}}],
                [{"text": say, "thoughtSignature": "c2ln"}],
            )
        },
        "chat-completions": chat(reasoning_content=think),
        "ollama": chat(thinking=think),
        "think-tags": chat(content=f"<think>{think}</think>"),
        "openai-responses": {
            "input": [
                {"role": "user", "content": ask},
                {"type": "reasoning", "summary": [text(think, "summary_text")]},
                {"type": "function_call", "call_id": "t", **function},
                {"type": "function_call_output", "call_id": "t", "output": failed},
                {"type": "message", "role": "assistant", "content": [text(say, "output_text")]},
            ]
        },
        **framework_logs.saved(ask, think, say, run, failed),
        "harmony": f"<|start|>user<|message|>{ask}<|end|><|start|>assistant<|channel|>analysis<|message|>{think}<|end|>"
        f"<|start|>assistant<|channel|>commentary to=functions.bash<|message|>{json.dumps(run)}<|call|>"
        f"<|start|>functions.bash to=assistant<|channel|>commentary<|message|>{failed}<|end|>"
        f"<|start|>assistant<|channel|>final<|message|>{say}<|return|>",
    }


def every_format():
    return {**agent_logs("é"), **conversations()}
