"""A sentence as short runs of plain words, which is all the grammar that finding claims needs."""

from __future__ import annotations

import re

from thought_trace._text.phrases import EDGE

from . import vocabulary
from .phrases import REWRITES

_TOKEN = re.compile(
    r"""`[^`]+`|"[^"]*"|“[^“”]*”|\[[ x]\]"""  # code, quotations, check boxes
    r"|(?<= )(?:\./|--?[a-z])[^\s,;:)]*"  # paths and options
    r"|\d{1,3}(?:,\d{3})+|\d+\+|\w+(?:['./:-]+\w+)*"  # numbers and words
    r"|[^\w\s*#~\ufe0f]"
)
_MAX_TOKENS = 400
QUOTED = "<quoted>"


class Phrase:
    """The words between two joints of a sentence."""

    __slots__ = ("joint", "words")

    def __init__(self, joint: str) -> None:
        self.joint = joint  # what came before: "end" (;), "stop" (but), "clause" (, and), "label" (:), "and", "pause"
        self.words: list[str] = []


def tokens_of(sentence: str) -> list[str]:
    """Lower-case words and marks. Code keeps its first backtick; phrases with one meaning become one token."""
    found = _TOKEN.findall(sentence.lower().replace("’", "'"))
    if len(found) > _MAX_TOKENS:
        found = found[: _MAX_TOKENS // 2] + found[-_MAX_TOKENS // 2 :]
    tokens = [token for raw in found for token in ((raw,) if len(raw) == 1 or raw.isalpha() else _split(raw))]
    end = len(tokens)
    for last, first, meaning in reversed(REWRITES.find([EDGE, *tokens, EDGE])):
        if last <= end:
            tokens[first - 1 : last], end = meaning.split(), first - 1
    if not vocabulary.PROBLEMS.isdisjoint(tokens):
        tokens = _with_absences(tokens)
    if "but" in tokens and tokens[(at := tokens.index("but")) - 1] in vocabulary.PASSES and len(tokens) - at < 7:
        tokens[at] = "except"  # "everything passes but the two slow ones"
    return tokens if vocabulary.NONE.isdisjoint(tokens) else _affirmed(tokens)


def phrases_of(tokens: list[str]) -> list[Phrase]:
    phrases = [Phrase("end")]
    for previous, token in zip(["", *tokens], tokens):
        if token in vocabulary.STOPS:
            joint = "end" if token == ";" else "stop"
        elif token in vocabulary.LABELS:
            joint = "label"
        elif token in vocabulary.PAUSES:
            joint = "pause" if token != "and" else "clause" if previous == "," else "and"
        else:
            phrases[-1].words.append(token)
            continue
        if phrases[-1].words:
            phrases.append(Phrase(joint))
        elif joint != "pause" and phrases[-1].joint not in ("end", "stop"):
            phrases[-1].joint = joint
    return [phrase for phrase in phrases if phrase.words]


def clauses_of(tokens: list[str]) -> list[list[str]]:
    clauses: list[list[str]] = [[]]
    for token in tokens:
        if token in vocabulary.STOPS:
            clauses.append([])
        else:
            clauses[-1].append(token)
    return clauses


def _split(token: str) -> list[str]:
    if token.startswith(("./", "-")):  # an argument of a command that was not set as code
        return []
    if token[0] in '"“':
        return [QUOTED]
    if token[0] == "`":  # a quoted summary, such as `12 passed`, is read as prose
        return _TOKEN.findall(token[1:-1]) if token[1].isdigit() and " pass" in token else [token[:-1]]
    if token.replace(",", "").rstrip("+").isdecimal():
        return [token.replace(",", "")]
    if token.endswith("n't"):
        return [token[:-3], "n't"]
    if token.endswith(("'s", "'re", "'ll", "'d")) and token not in ("let's", "you're"):
        stem, _, ending = token.rpartition("'")
        return [stem, "'" + ending]
    if token.startswith("type-check"):
        return [token.replace("-", "")]
    if token in ("warning-free", "error-free"):
        return ["without", token[:-5] + "s"]
    parts = token.split("/")
    if len(parts) > 1 and all(part in vocabulary.SUBJECTS for part in parts):
        return " / ".join(parts).split()
    return [token]


def _affirmed(tokens: list[str]) -> list[str]:
    """Read "none of the tests fail" and "no tests are failing" as "all pass"."""
    start = next(position for position, token in enumerate(tokens) if token in vocabulary.NONE)
    for position in range(start + 2, min(start + 8, len(tokens))):
        between = tokens[start + 1 : position]
        if tokens[position] in vocabulary.BREAKS and all(map(str.isalpha, between)):
            is_of_checks = not vocabulary.SUBJECTS.keys().isdisjoint(between)
            return [*tokens[:start], "all", *between, "pass", *tokens[position + 1 :]] if is_of_checks else tokens
    return tokens


def _with_absences(found: list[str]) -> list[str]:
    """Turn "no errors" or "0 lint issues" into one token, which follows its subject if it names one."""
    tokens: list[str] = []
    for token in found:
        tokens.append(token)
        if token in vocabulary.SUBJECTS and tokens[-2:-1] == [vocabulary.NO_ERRORS]:  # "no failing tests"
            tokens[-2:] = [",", token, vocabulary.NO_ERRORS]
        for length in (2, 3, 4) if token in vocabulary.PROBLEMS else ():
            if len(tokens) >= length and tokens[-length] in vocabulary.NO:
                between = tokens[1 - length :]
                subjects = [word for word in between if word in vocabulary.SUBJECTS]
                if all(word in subjects or word in vocabulary.PROBLEMS or word in vocabulary.MORE for word in between):
                    absent = vocabulary.NO_WARNINGS if "warning" in token else vocabulary.NO_ERRORS
                    tokens[-length:] = [",", subjects[0], absent] if subjects else [absent]
                break
    return tokens
