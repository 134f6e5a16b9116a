"""From an event's bytes to the reply's: choosing the host, the settings and the handler."""

from __future__ import annotations

import json

from thought_trace import InputError, decode

from .. import _settings
from . import _hosts, _log
from ._budget import Budget, OutOfTime

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ._hosts import Host


def answer(words: list[str], content: bytes) -> bytes:
    if _settings.mode_from_environment() == "off":
        return b""
    payload = _parse(content)
    host = _hosts.choose(words, payload)
    if host is None:
        return b""
    try:
        with Budget():
            reply = _handle(host, payload)
    except (Exception, OutOfTime) as error:
        _log.record_fault(host.name, str(payload.get("hook_event_name", "")), error)
        return b""
    return host.encode(reply) if reply else b""


def _parse(content: bytes) -> dict[str, Any]:
    try:
        payload = json.loads(decode(content))
    except ValueError as error:
        raise InputError(f"standard input: not JSON: {error}") from None
    if not isinstance(payload, dict):
        raise InputError("standard input: not a JSON object")
    return payload


def _handle(host: Host, payload: dict[str, Any]) -> dict[str, Any] | None:
    event = host.read_event(payload)
    if event is None:
        return None
    settings = _settings.load(event.folder)
    if settings.mode == "off":
        return None
    _log.record_firing(host.name)
    for problem in settings.problems:
        _log.record_fault(host.name, event.name, InputError(problem))
    if event.moment == "stop":
        from ._stop import at_stop

        return host.end_turn(*at_stop(event, settings))

    from ._opening import at_prompt, at_start

    if event.moment != "prompt":
        return host.inject(event, at_start(event, settings))
    reply = host.inject(event, at_prompt(event, settings))
    if settings.review:
        from ._reviewing import take_notices

        reply = {**(reply or {}), **(host.show(take_notices(event)) or {})}
    return reply
