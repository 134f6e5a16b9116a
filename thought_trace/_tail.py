"""The last turns of an agent's log, without reading the rest of the file."""

from __future__ import annotations

import os
from itertools import chain

from . import _formats, _json, _lines
from ._builder import WRONG_SHAPE, Builder
from ._strings import decode_utf8, encoding_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any, BinaryIO

_PROBE = 50  # records at the end among which a log must show one that we know
_HEADER = 1 << 18  # Codex's header holds the whole system prompt
_STEP = 4096
_BASE64 = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"


def read_tail(file: BinaryIO, last_turns: int | None, max_bytes: int | None) -> Builder | None:
    """None unless the file is a log in UTF-8 that can be read from its end."""
    size = file.seek(0, os.SEEK_END)
    start = _start_of_window(file, size, max_bytes) if max_bytes else 0
    file.seek(0)
    first_line = file.readline(_HEADER)
    is_document = first_line.lstrip(b"\xef\xbb\xbf").strip() in (b"{", b"[")
    if not (start or last_turns) or is_document or encoding_of(first_line) != "utf-8":
        return None
    header = next(iter(_json.values_in(decode_utf8(first_line))[0]), None)
    faults = Builder()
    records = _lines.records_in(_lines.backwards(file, start, size), faults)
    seen: list[Any] = []
    name = _formats.identify(header)
    while not name and len(seen) < _PROBE and (record := next(records, None)) is not None:
        seen.append(record)
        name = _formats.identify(record)
    if not name and not seen and first_line.startswith(b'{"parentUuid"'):
        name = "claude-code"  # both the first line and the last are too long to look at
    if name not in _formats.LOGS:
        return None
    reader = _formats.reader(name)
    window = _Window(chain(seen, records), reader.speaker)
    prompts = last_turns or size
    while True:
        window.widen(prompts)
        log = Builder()
        log.format, log.skipped, log.warnings = name, faults.skipped, faults.warnings[:]
        log.complete = window.exhausted and not start
        has_header = not log.complete and _formats.LOGS[name](header)
        reader.read(chain([header] if has_header else [], reversed(window.records)), log)
        last = log.drafts()[-(last_turns or 1) :]
        if window.exhausted or (len(last) == last_turns and all(d.prompts and not d.provisional for d in last)):
            return log
        prompts *= 2


def _start_of_window(file: BinaryIO, size: int, max_bytes: int) -> int:
    """The offset that lies `max_bytes` before the end, not counting images and other data in Base64."""
    start = size
    while start and max_bytes > 0 and size - start < _json.MAX_RECORD:
        step = min(_STEP, start, max_bytes)
        start -= step
        file.seek(start)
        block = file.read(step)
        if step < _STEP or b"/" not in block or block.translate(None, _BASE64):
            max_bytes -= step
    return start


class _Window:
    """The end of a log, the last record first. It grows by whole turns."""

    def __init__(self, earlier: Iterator[Any], speaker: Callable[[Any], str]) -> None:
        self.records: list[Any] = []
        self.exhausted = False
        self._earlier = earlier
        self._speaker = speaker
        self._prompts = 0
        self._held: list[Any] = []

    def widen(self, prompts: int) -> None:
        """Stop short of the model's last record before that many prompts; it proves that there is more."""
        self.records += self._held
        self._held, at_prompt = [], False
        for record in self._earlier:
            try:
                speaker = self._speaker(record)
            except WRONG_SHAPE:
                speaker = ""
            if speaker == "human":
                at_prompt = True
            elif speaker == "model" and at_prompt:
                self._prompts, at_prompt = self._prompts + 1, False
                if self._prompts >= prompts:
                    self._held = [record]
                    return
            self.records.append(record)
        self.exhausted = True
