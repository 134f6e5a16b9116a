"""A sentence as short runs of plain words, which is all the grammar that finding claims needs."""

from __future__ import annotations

import re

from . import vocabulary as wording

_TOKEN = re.compile(
    r"""`[^`]+`|"[^"]*"|“[^“”]*”|\[[ x]\]"""  # code, quotations, check boxes
    r"|(?<= )(?:\./|--?[a-z])[^\s,;:)]*"  # paths and options
    r"|\d{1,3}(?:,\d{3})+|\d+\+|\w+(?:['./:-]+\w+)*"  # numbers and words
    r"|[^\w\s*#~\ufe0f]"
)
_STOPS = frozenset({";", "but", "however", "though", "although", "while", "whereas", "so"})
_PAUSES = frozenset({",", "and", "&", "+", "/", "(", ")", "·", "•", ".", "!", "then"})
_LABELS = frozenset({":", "|", "—", "–", "-", "→", "=", ">", "…"})
_NONE = frozenset({"no", "none", "nothing"})
_BREAKS = frozenset({"fail", "fails", "failed", "failing", "broke", "broken"})
_PHRASE_ENDS = frozenset(phrase.rpartition(" ")[2] for phrase in wording.PHRASES)
_LONGEST_PHRASE = 5
_FOLDED = _PHRASE_ENDS.union(wording.PROBLEMS, wording.SUBJECTS)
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
    tokens: list[str] = []
    for raw in _TOKEN.findall(sentence.lower().replace("’", "'")):
        for token in (raw,) if len(raw) == 1 or raw.isalpha() else _split(raw):
            tokens.append(token)
            if token in _FOLDED:
                _fold(tokens)
    if "but" in tokens and tokens[(at := tokens.index("but")) - 1] in wording.PASSES and len(tokens) - at < 7:
        tokens[at] = "except"  # "everything passes but the two slow ones"
    if not _NONE.isdisjoint(tokens):
        tokens = _affirmed(tokens)
    return tokens if len(tokens) <= _MAX_TOKENS else tokens[: _MAX_TOKENS // 2] + tokens[-_MAX_TOKENS // 2 :]


def phrases_of(tokens: list[str]) -> list[Phrase]:
    phrases = [Phrase("end")]
    for previous, token in zip(["", *tokens], tokens):
        if token in _STOPS:
            joint = "end" if token == ";" else "stop"
        elif token in _LABELS:
            joint = "label"
        elif token in _PAUSES:
            joint = "pause" if token != "and" else "clause" if previous == "," else "and"
        else:
            if token in wording.TICKS and len(phrases[-1].words) > 1 and phrases[-1].words[0] in wording.TICKS:
                phrases.append(Phrase("stop"))  # several ticked items on one line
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
        if token in _STOPS or token in ("—", "–"):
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
    if token.endswith("-clean"):
        return [",", token[:-6], "clean"]
    parts = token.split("/")
    if len(parts) > 1 and all(part in wording.SUBJECTS for part in parts):
        return " / ".join(parts).split()
    return [token.strip("_") or token]


def _affirmed(tokens: list[str]) -> list[str]:
    """Read "none of the tests fail" and "no tests are failing" as "all pass"."""
    start = next(position for position, token in enumerate(tokens) if token in _NONE)
    for position in range(start + 2, min(start + 8, len(tokens))):
        between = tokens[start + 1 : position]
        if tokens[position] in _BREAKS and all(map(str.isalpha, between)):
            is_of_checks = not wording.SUBJECTS.keys().isdisjoint(between)
            subject = between[1:] if between[0] == "in" else between
            return [*tokens[:start], "all", *subject, "pass", *tokens[position + 1 :]] if is_of_checks else tokens
    return tokens


def _fold(tokens: list[str]) -> None:
    """Replace the last few tokens if they have one meaning."""
    last = tokens[-1]
    for length in range(min(len(tokens), _LONGEST_PHRASE) if last in _PHRASE_ENDS else 0, 0, -1):
        if meaning := wording.PHRASES.get(" ".join(tokens[-length:])):
            tokens[-length:] = meaning.split()
            break
    if tokens[-1] in wording.PROBLEMS:
        _fold_absence(tokens)
    elif last in wording.SUBJECTS and tokens[-2:-1] == [wording.NO_ERRORS]:  # "no failing tests"
        tokens[-2:] = [",", last, wording.NO_ERRORS]


def _fold_absence(tokens: list[str]) -> None:
    """Turn a closing "no errors" or "0 lint issues" into one token, after its subject if it names one."""
    if tokens[-2:-1] == ["any"] and len(tokens) > 3 and tokens[-4] in ("not", "n't"):  # "doesn't report any errors"
        tokens[-4:-1] = ["no"]
    for length in (2, 3, 4):
        if len(tokens) >= length and tokens[-length] in ("no", "0", "zero", "without"):
            between = tokens[-length + 1 :]
            subjects = [word for word in between if word in wording.SUBJECTS]
            if all(word in subjects or word in wording.PROBLEMS or word in ("any", "more", "new") for word in between):
                absent = wording.NO_WARNINGS if "warning" in between[-1] else wording.NO_ERRORS
                tokens[-length:] = [",", subjects[0], absent] if subjects and "new" not in between else [absent]
            return
    if tokens[-3:-1] in ([wording.NO_ERRORS, "or"], [wording.NO_WARNINGS, "or"]):
        tokens[-3:] = [wording.NO_WARNINGS if "warnings" in tokens[-1] else tokens[-3]]
