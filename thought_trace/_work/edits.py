"""Which changes to files could alter the result of a check."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable
from itertools import repeat

from .kinds import table, words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .._model import Change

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
_AGENTS_NOTES = ("/scratchpad/", "/.claude/plans/", "/.claude/projects/", "/.claude/todos/", "/.gemini/tmp/")
_NOT_BUILT = ("/docs/", "/doc/", "/examples/")
_TEST_FOLDERS = words("test tests __tests__ spec specs e2e testdata __snapshots__ cypress")
_TEST_NAME = r"^(?:test[_-]|conftest\.|tests?\.|Test[A-Z])|[._-](?:tests?|spec|cy)(?:\.|$)|[a-z\d](?:Tests?|Spec|IT)\."
_COMMENT = r"""(?s)\"\"\".*?(?:\"\"\"|$)|/\*.*?(?:\*/|$)|(?<![^\s;])//[^\n]*|(?<![^\n])[ \t]*\*[ /\n][^\n]*"""

UNNAMED = "(the files of a patch)"  # stands for the paths that a patch file holds
UNMEASURED = 10**6  # the size of a change whose text was not recorded


def is_source(path: str, language: str = "") -> bool:
    """Whether a file is code: in any language, or one that a runner for the given language could depend on."""
    extension = _extension(path)
    if language and _LANGUAGES.get(extension, language) != language:
        return False
    is_built = not any(part in "/" + path.replace("\\", "/") for part in _NOT_BUILT)
    return (extension in _SOURCE and is_built) or path == UNNAMED


def is_test(path: str) -> bool:
    """Whether a file or folder holds tests, by its own name or that of a folder above it."""
    *folders, name = path.replace("\\", "/").rstrip("/").split("/")
    if re.search(_TEST_NAME, name) or name.lower() in _TEST_FOLDERS:
        return not name.lower().endswith((".md", ".txt"))
    # The whole project may sit in a folder called `test`, so only the nearest folders of an absolute path count.
    nearest = folders[3:][-3:] if path.startswith("/") else folders
    return any(folder.lower() in _TEST_FOLDERS or folder.endswith(("_test", "_tests", ".Tests")) for folder in nearest)


def is_scratch(path: str) -> bool:
    """An agent's own notes, or a file directly in a temporary folder. Whole projects live deeper in such folders."""
    return path.rpartition("/")[0] in _TEMPORARY or any(folder in path for folder in _AGENTS_NOTES)


def change_size(changes: Iterable[Change]) -> int:
    """How many tokens of source the changes added or removed. Docs, comments and layout count for nothing."""
    size = 0
    for path, old, new in changes:
        if is_source(path):
            size += UNMEASURED if new is None else _difference(_code(old or "", path), _code(new, path))
    return size


def _difference(old: list[str], new: list[str]) -> int:
    if not old or not new:
        return len(old) + len(new)
    before, after = Counter(old), Counter(new)
    return len(old) + len(new) - 2 * sum(map(min, before.values(), map(after.get, before, repeat(0))))


def _extension(path: str) -> str:
    return path.rpartition(".")[2].lower()


def _code(text: str, path: str) -> list[str]:
    comment = _COMMENT + (r"|(?<!\S)#[^\n]*" if _extension(path) in _HASH_COMMENTS else "")
    return re.findall(r"""\w+|[^\w\s,;'"(){}]""", re.sub(comment, "", text))
