"""A shell command line as the simple commands in it. Enough of the grammar to tell what ran; nothing is expanded."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache

from .._record import Record

_TOKEN = re.compile(
    r"""#.*|\d?>&[\d-]|&?\d?>+|&&|\|[|&]?|[;&\n()]|(?:[^\s;&|()>'"\\]+|\\.|'[^']*'?|"(?:[^"\\]+|\\.?)*"?)+"""
)
_HEREDOC = r"(?<!<)<<-? ?['\"\\]?([A-Za-z_]\w*)"
_JOINS = frozenset({"&&", "||", ";", "&", "\n", "(", ")"})
_KEYWORDS = frozenset({"do", "then", "else", "elif", "if", "while", "until", "!", "{", "}", "done", "fi", "$"})


class Command(Record):
    """One simple command."""

    words: tuple[str, ...]
    operator: str = ""  # the operator after it: "|", "&&", "||", ";", "&", or "" at the end
    writes: tuple[str, ...] = ()  # the files its output is redirected to
    heredoc: str = ""  # the text that it was given with `<<`


@lru_cache(maxsize=1024)  # the checks, the actions and several rules each ask for the same line
def split_line(line: str) -> Sequence[Command]:
    line, heredocs = _without_heredocs(line)
    found: list[Command] = []
    words: list[str] = []
    writes: list[str] = []
    redirected = False
    for token in (*_TOKEN.findall(line.replace("\\\n", " ")), "\n"):
        if token in _JOINS or token in ("|", "|&"):
            operator = {"\n": ";", "(": ";", ")": ";", "|&": "|"}.get(token, token)
            if words or writes:
                closers = re.findall(_HEREDOC, " ".join(words)) if heredocs else ()
                texts = [heredocs[closer].pop() for closer in closers if heredocs.get(closer)]
                found.append(Command(tuple(words), operator, tuple(writes), "\n".join(texts)))
            elif found and operator != ";":  # the operator follows a closing bracket
                found[-1] = found[-1]._replace(operator=operator)
            words, writes, redirected = [], [], False
        elif token[0] == "#" or ">&" in token[:3]:
            continue
        elif not token.strip("&>0123456789") and ">" in token:
            redirected = True
        elif redirected:
            writes.append(_unquoted(token))
            redirected = False
        elif words or token not in _KEYWORDS:
            words.append(_unquoted(token))
    if found and found[-1].operator == ";":
        found[-1] = found[-1]._replace(operator="")
    return tuple(found)


def substitutions(command: Command) -> list[str]:
    """The commands in the command's quoted `$(...)`. Those outside quotes are commands of their own."""
    return [part.partition(")")[0] for word in command.words for part in word.split("$(")[1:]]


def _unquoted(word: str) -> str:
    if len(word) > 1 and word[0] == word[-1] and word[0] in "'\"":
        return word[1:-1].replace('\\"', '"')
    return word.replace('"', "").replace("'", "")


def _without_heredocs(text: str) -> tuple[str, dict[str, list[str]]]:
    """The text without the bodies of its here-documents, and those bodies by their closing word, the last first."""
    if "<<" not in text:
        return text, {}
    kept, closer = [], ""
    body: list[str] = []
    heredocs: dict[str, list[str]] = {}
    for line in text.split("\n"):
        if not closer:
            kept.append(line)
            closer = opened[1] if "<<" in line and (opened := re.search(_HEREDOC, line)) else ""
        elif line.strip() == closer:
            heredocs.setdefault(closer, []).append("\n".join(body))
            closer, body = "", []
        else:
            body.append(line)
    return "\n".join(kept), {closer: bodies[::-1] for closer, bodies in heredocs.items()}
