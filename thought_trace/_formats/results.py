"""Results of tools that an API's caller wrote, which follow no one convention."""

from __future__ import annotations

from .._builder import settle
from .._json import maybe_json
from .._strings import integer, word_after

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .._builder import Builder
    from .._model import ToolCall

_STATUS_KEYS = ("exit_code", "exitCode", "returncode", "return_code", "exit_status")
_STATUS_LINES = (
    *("exit code:", "exit code ", "process exited with code", "command exited with code"),
    *("[command finished with exit code", "[the command completed with exit code", "<returncode>"),
)


def add_result(log: Builder, call_id: object, output: str, *, failed: bool = False) -> None:
    if call := log.answered_call(call_id) or log.answered_call(None):
        settle_plainly(call, output, failed=failed)
        log.demote_reply()


def settle_plainly(call: ToolCall, output: str, *, failed: bool = False) -> None:
    exit_status = _exit_status(output) if call.kind == "shell" else None
    settle(call, output, exit_status=exit_status, state="error" if failed else "done")


def _exit_status(output: str) -> int | None:
    """From a JSON result, or from a line near the start or the end that gives nothing but the status."""
    if output.startswith("{") and isinstance(result := maybe_json(output), dict):
        fields = {**result, **result["metadata"]} if isinstance(result.get("metadata"), dict) else result
        return next((integer(fields[key]) for key in _STATUS_KEYS if key in fields), None)
    for line in (*output[:300].lower().split("\n")[:4], output[-100:].lower().rstrip().rpartition("\n")[2]):
        for label in _STATUS_LINES:
            if line.startswith(label):
                return integer(word_after(line, label).partition("<")[0].rstrip(".]"))
    return None
