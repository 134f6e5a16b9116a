"""The rules that a user meant for every session in a project. They outlive the marks, so they have their own file."""

from __future__ import annotations

import json
import os
import time

from thought_trace import Record, decode, write_atomically

from ._contents import excerpt
from ._format import MarkError, NewerMarkError

FORMAT = "thought-cycle-rules"
VERSION = 1
_LIFETIME_SECONDS = 90 * 86400
_MOST = 10


class LastingRule(Record):
    text: str
    created: float  # when the user last stated it, in seconds since 1970
    conversation_id: str = ""  # "" if it was added with the command
    announced: bool = False  # the user has been told that it is kept

    @property
    def expires(self) -> float:
        return self.created + _LIFETIME_SECONDS


class LastingRules:
    """Change them under the store's lock."""

    def __init__(self, path: str) -> None:
        self.path = path

    def read(self) -> list[LastingRule]:
        """Those that have not expired, the oldest first. Raises MarkError if the file is damaged or newer."""
        try:
            with open(self.path, "rb") as file:
                document = json.loads(decode(file.read()))
            if document["version"] > VERSION:
                raise NewerMarkError(f"{self.path}: a later release wrote these rules: upgrade thought-cycle")
            rules = [
                LastingRule(row["text"].strip(), float(row["created"]), str(row["conversation_id"]), row["announced"])
                for row in document["rules"]
            ]
        except FileNotFoundError:
            return []
        except NewerMarkError:
            raise
        except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
            raise MarkError(f"{self.path}: the list of kept rules is damaged") from None
        return [rule for rule in rules if 0 <= rule.expires - time.time() <= 2 * _LIFETIME_SECONDS]

    def add(self, text: str, conversation_id: str = "") -> None:
        """A rule that is stated again starts its 90 days again. Beyond ten rules, the oldest goes."""
        rules, text = self.read(), excerpt(text)
        same = [rule for rule in rules if rule.text.casefold() == text.casefold()]
        new = LastingRule(text, round(time.time(), 3), conversation_id, any(rule.announced for rule in same))
        self._write([*(rule for rule in rules if rule not in same), new][-_MOST:])

    def remove(self, rule: LastingRule) -> None:
        self._write([other for other in self.read() if other != rule])

    def announce(self) -> list[str]:
        """The rules that the user has not yet been told of. From now on they count as told."""
        rules = self.read()
        if new := [rule.text for rule in rules if not rule.announced]:
            self._write([rule._replace(announced=True) for rule in rules])
        return new

    def _write(self, rules: list[LastingRule]) -> None:
        os.makedirs(os.path.dirname(self.path), 0o700, exist_ok=True)
        document = {"format": FORMAT, "version": VERSION, "rules": [rule._asdict() for rule in rules]}
        write_atomically(self.path, json.dumps(document, indent=2) + "\n")
