"""A shell command line as the simple commands in it. Enough of the grammar to tell what ran; nothing is expanded."""

from __future__ import annotations

import re

from .._record import Record

_TOKEN = re.compile(
    r"""#.*|\d?>&[\d-]|&?\d?>+|&&|\|[|&]?|[;&\n()]|(?:[^\s;&|()>'"\\]+|\\.|'[^']*'?|"(?:[^"\\]+|\\.?)*"?)+"""
)
_JOINS = frozenset({"&&", "||", ";", "&", "\n", "(", ")"})
_KEYWORDS = frozenset({"do", "then", "else", "elif", "if", "while", "until", "!", "{", "}", "done", "fi", "$"})


class Command(Record):
    """One simple command."""

    words: tuple[str, ...]
    operator: str = ""  # the operator after it: "|", "&&", "||", ";", "&", or "" at the end
    writes: tuple[str, ...] = ()  # the files its output is redirected to


def split_line(command: str) -> list[Command]:
    found: list[Command] = []
    words: list[str] = []
    writes: list[str] = []
    redirected = False
    for token in (*_TOKEN.findall(_without_heredocs(command).replace("\\\n", " ")), "\n"):
        if token in _JOINS or token in ("|", "|&"):
            then = {"\n": ";", "(": ";", ")": ";", "|&": "|"}.get(token, token)
            if words or writes:
                found.append(Command(tuple(words), then, tuple(writes)))
            elif found and then != ";":  # the operator follows a closing bracket
                found[-1] = found[-1]._replace(operator=then)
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
    return found


def substitutions(step: Command) -> list[str]:
    """The commands in the step's quoted `$(...)`. Those outside quotes are steps of their own."""
    return [part.partition(")")[0] for word in step.words for part in word.split("$(")[1:]]


def _unquoted(word: str) -> str:
    if len(word) > 1 and word[0] == word[-1] and word[0] in "'\"":
        return word[1:-1].replace('\\"', '"')
    return word.replace('"', "").replace("'", "")


def _without_heredocs(command: str) -> str:
    if "<<" not in command:
        return command
    kept, closer = [], ""
    for line in command.split("\n"):
        if closer:
            closer = "" if line.strip() == closer else closer
            continue
        kept.append(line)
        if "<<" in line and (opened := re.search(r"(?<!<)<<-? ?['\"\\]?([A-Za-z_]\w*)", line)):
            closer = opened[1]
    return "\n".join(kept)
