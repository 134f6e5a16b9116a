"""Which changes to files could alter the result of a check."""

from __future__ import annotations

import re

from .._model import ToolCall
from .kinds import table, words
from .shell import Command

_LANGUAGES = table({
    "python": "py pyi pyx",
    "javascript": "js jsx mjs cjs ts tsx mts cts vue svelte astro",
    "go": "go",
    "rust": "rs",
    "java": "java kt scala groovy",
    "dotnet": "cs fs vb",
    "ruby": "rb erb",
})  # fmt: skip
_SOURCE = words("php c h cc cpp cxx hpp m mm swift dart ex exs erl hs ml clj lua zig kts sql proto").union(_LANGUAGES)
_HASH_COMMENTS = words("py pyi pyx rb php ex exs")
_TEMPORARY = ("/tmp", "/private/tmp", "/var/tmp", "/dev")
_NOT_BUILT = ("/docs/", "/doc/", "/examples/")
_COMMENT = r"""(?s)\"\"\".*?(?:\"\"\"|$)|/\*.*?(?:\*/|$)|(?<![^\s;])//[^\n]*|(?<![^\n])[ \t]*\*[ /\n][^\n]*"""

UNMEASURED = 10**6  # the size of a change whose text was not recorded


def is_source(path: str, language: str = "") -> bool:
    """Whether a file is code: in any language, or one that a runner for the given language could depend on."""
    extension = _extension(path)
    if language and _LANGUAGES.get(extension, language) != language:
        return False
    return extension in _SOURCE and not any(part in "/" + path.replace("\\", "/") for part in _NOT_BUILT)


def is_test(path: str) -> bool:
    name = path.rpartition("/")[2].lower()
    return "test" in name or "spec" in name


def is_scratch(path: str) -> bool:
    """A file directly in a temporary folder. Whole projects live deeper in such folders."""
    return path.rpartition("/")[0] in _TEMPORARY or "/scratchpad/" in path or "/.claude/" in path


def change_size(call: ToolCall) -> int:
    """How many tokens of source an edit added or removed. Docs, comments and layout count for nothing."""
    size = 0
    for path, old, new in call.changes or [(call.path, None, None)]:
        if is_source(path):
            size += UNMEASURED if new is None else _difference(_code(old or "", path), _code(new, path))
    return size


def written_by(step: Command) -> list[str]:
    """The source files that a shell command rewrites."""
    in_place = step.words[:1] in (("sed",), ("perl",)) and any(word[:2] == "-i" or word == "-pi" for word in step.words)
    paths = (*step.writes, *(step.words[1:] if in_place or step.words[:1] == ("tee",) else ()))
    return [path for path in paths if is_source(path) and not is_scratch(path)]


def _extension(path: str) -> str:
    return path.rpartition(".")[2].lower()


def _code(text: str, path: str) -> list[str]:
    comment = _COMMENT + (r"|(?<!\S)#[^\n]*" if _extension(path) in _HASH_COMMENTS else "")
    return re.findall(r"""\w+|[^\w\s,;'"(){}]""", re.sub(comment, "", text))


def _difference(old: list[str], new: list[str]) -> int:
    balance: dict[str, int] = {}
    for tokens, sign in ((old, -1), (new, 1)):
        for token in tokens:
            balance[token] = balance.get(token, 0) + sign
    return sum(map(abs, balance.values()))
