"""The rule for files that a host parses. Codex drops a skill that has a byte order mark or is not UTF-8."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from ._problem import Problem

_PARSED_BY_HOSTS = ("skills/*/SKILL.md", "skills/*/agents/openai.yaml", ".*-plugin/plugin.json")


def check_encodings(pack: Path) -> Iterator[Problem]:
    for pattern in _PARSED_BY_HOSTS:
        for path in sorted(pack.glob(pattern)):
            try:
                plain = not path.read_bytes().decode("utf-8").startswith("\ufeff")
            except UnicodeDecodeError:
                plain = False
            except OSError:
                continue  # the rule for its content reports that
            if not plain:
                yield Problem(path.relative_to(pack).as_posix(), "encoding", "save it as UTF-8 with no byte order mark")
