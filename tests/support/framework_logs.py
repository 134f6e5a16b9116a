"""One turn as each framework saves it, for the tests that need no framework installed."""

import json


def saved(ask, think, say, run, failed):
    def exchange(first, second):
        return [{"kind": "request", "parts": first}, {"kind": "response", "parts": second}]

    def part(kind, content):
        return {"part_kind": kind, "content": content}

    def span(number, **attributes):
        pairs = [
            {"key": "gen_ai." + key.replace("_", "."), "value": {"stringValue": value}}
            for key, value in attributes.items()
        ]
        fields = {"traceId": "a1", "spanId": f"0{number}", "startTimeUnixNano": f"{number}000000", "attributes": pairs}
        return {"resourceSpans": [{"scopeSpans": [{"spans": [fields]}]}]}

    def chat(number, known):
        texts = [json.dumps(messages, ensure_ascii=False) for messages in (otel[:known], [otel[known]])]
        return span(number, input_messages=texts[0], output_messages=texts[1])

    call, thought = {"tool_name": "bash", "tool_call_id": "t"}, {"type": "reasoning", "reasoning": think}
    request = {"type": "tool_call", "id": "t", "name": "bash", "arguments": run}
    otel = [
        {"role": "user", "parts": [{"type": "text", "content": ask}]},
        {"role": "assistant", "parts": [{"type": "reasoning", "content": think}, request]},
        {"role": "tool", "parts": [{"type": "tool_call_response", "id": "t", "response": failed}]},
        {"role": "assistant", "parts": [{"type": "text", "content": say}]},
    ]
    inspect = [
        {"role": "user", "content": ask},
        {"role": "assistant", "content": [thought], "tool_calls": [{"id": "t", "function": "bash", "arguments": run}]},
        {"role": "tool", "tool_call_id": "t", "function": "bash", "content": failed},
        {"role": "assistant", "content": say},
    ]
    return {
        "langchain": [
            {"type": "human", "data": {"content": ask}},
            {"type": "ai", "content": [thought], "tool_calls": [{"id": "t", "name": "bash", "args": run}]},
            {"type": "tool", "content": failed, "tool_call_id": "t"},
            {"type": "constructor", "kwargs": {"type": "ai", "content": say}},
        ],
        "pydantic-ai": [
            *exchange(
                [part("user-prompt", ask)], [part("thinking", think), {"part_kind": "tool-call", "args": run, **call}]
            ),
            *exchange([{**part("tool-return", failed), **call}], [part("text", say)]),
        ],
        "claude-agent-sdk": [
            {"content": ask},
            {"model": "m", "content": [{"thinking": think}, {"id": "t", "name": "bash", "input": run}]},
            {"content": [{"tool_use_id": "t", "content": "Exit code 1\n1 failed", "is_error": True}]},
            {"model": "m", "content": [{"text": say}]},
            {"subtype": "success", "num_turns": 2, "result": say},
        ],
        "opentelemetry": otel,
        "otlp": [chat(3, 3), span(2, tool_name="bash", tool_call_id="t"), chat(1, 1)],
        "inspect": {"eval": {"task": "t"}, "samples": [{"messages": inspect, "attachments": {}}]},
    }
