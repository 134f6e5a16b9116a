"""A scripted model server on loopback, and replies in each provider's shape."""

import contextlib
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

HANG_UP = object()  # a step that closes the connection without a word


def http(status, body="", **headers):
    """A step with a status of its own. Underscores in header names stand for hyphens."""
    return SimpleNamespace(status=status, body=body, headers={k.replace("_", "-"): v for k, v in headers.items()})


@contextlib.contextmanager
def serve(*steps, tls=None):
    """Answers each request with the next step, the last one repeating. Gives `.url` and `.requests`.

    A step is a JSON body, `http(...)`, or a function of the request that gives either. A body may be an iterator of
    bytes, which are sent as they come.
    """
    requests, lock = [], threading.Lock()

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers.get("content-length", 0)))
            request = SimpleNamespace(path=self.path, headers=self.headers, body=json.loads(body or "null"))
            with lock:
                step = steps[min(len(requests), len(steps) - 1)]
                requests.append(request)
            step = step(request) if callable(step) else step
            if step is HANG_UP:
                return
            with contextlib.suppress(ConnectionError):
                self.answer(step if isinstance(step, SimpleNamespace) else http(200, step))

        do_GET = do_POST

        def answer(self, step):
            self.send_response(step.status)
            for name, value in {"content-type": "application/json", **step.headers}.items():
                self.send_header(name, value)
            self.end_headers()
            body = json.dumps(step.body) if isinstance(step.body, (dict, list)) else step.body
            for chunk in [body.encode()] if isinstance(body, str) else body:
                self.wfile.write(chunk)

        def log_message(self, *words):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield SimpleNamespace(
                url=f"{'https' if tls else 'http'}://127.0.0.1:{server.server_port}", requests=requests
            )
        finally:
            server.shutdown()


def anthropic(thinking, text, stop="end_turn"):
    blocks = [] if thinking is None else [{"type": "thinking", "thinking": thinking, "signature": "c2ln"}]
    return {
        "id": "msg_1",
        "type": "message",
        "role": "assistant",
        "model": "served",
        "content": blocks + ([{"type": "text", "text": text}] if text else []),
        "stop_reason": stop,
        "stop_sequence": None,
        "usage": {"input_tokens": 11, "output_tokens": 30},
    }


def gemini(thinking, text, stop="STOP"):
    parts = [{"text": thinking, "thought": True}] if thinking else []
    parts += [{"text": text, "thoughtSignature": "c2ln"}] if text else []
    return {
        "candidates": [{"content": {"role": "model", "parts": parts}, "finishReason": stop, "index": 0}],
        "usageMetadata": {"promptTokenCount": 11, "candidatesTokenCount": 10, "thoughtsTokenCount": 20},
        "modelVersion": "served",
        "responseId": "r1",
    }


def chat(thinking, text, stop="stop", field="reasoning_content"):
    message = {"role": "assistant", "content": text, **({field: thinking} if thinking else {})}
    return {
        "id": "chatcmpl-1",
        "object": "chat.completion",
        "created": 1,
        "model": "served",
        "choices": [{"index": 0, "message": message, "finish_reason": stop}],
        "usage": {"prompt_tokens": 11, "completion_tokens": 30, "total_tokens": 41},
    }


def responses(thinking, text, stop=None, call=None):
    summary = [{"type": "summary_text", "text": thinking}] if thinking else []
    output = [{"id": "rs_1", "type": "reasoning", "summary": summary}]
    if text:
        content = [{"type": "output_text", "text": text, "annotations": []}]
        output.append(
            {"id": "msg_1", "type": "message", "role": "assistant", "status": "completed", "content": content}
        )
    if call:
        output.append({"type": "function_call", "call_id": "call_1", "name": "shell", "arguments": json.dumps(call)})
    return {
        "id": "resp_1",
        "object": "response",
        "created_at": 1,
        "model": "served",
        "status": "incomplete" if stop else "completed",
        "error": None,
        "incomplete_details": {"reason": stop} if stop else None,
        "output": output,
        "parallel_tool_calls": True,
        "tool_choice": "auto",
        "tools": [],
        "usage": {
            "input_tokens": 11,
            "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0},
            "output_tokens": 30,
            "output_tokens_details": {"reasoning_tokens": 20},
            "total_tokens": 41,
        },
    }
