"""A name that only the writer knows: "Option B", "H2" or "the ghost rows", never explained to the reader."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import chain, islice, takewhile

from thought_trace import quote

from .._cues import labels as cues
from .._draft import Draft, Sentence
from .._explained import MOST_NAMES, is_glossed
from .._words import FUNCTION_WORDS, stems, tokens

_LETTERS = frozenset("abcdefghijklmnopqrstuvwxyz")


def find(draft: Draft) -> tuple[Sentence, str] | None:
    found = [*islice(_numbered(draft), 1), *islice(_nicknames(draft), 1)]
    if not found:
        return None
    sentence, label = min(found, key=lambda use: use[0].start)
    return sentence, f"Say what {quote(label, 60)} stands for; the reader was never told."


def _numbered(draft: Draft) -> Iterator[tuple[Sentence, str]]:
    for (noun, index), (sentence, label) in _numbered_uses(draft).items():
        meaning = _meaning_in_thinking(noun, index, draft.thinking)
        if meaning is None and (noun not in cues.CHOICES or draft.earlier):
            continue
        if noun in cues.REAL_CODES and not cues.REAL_CODES[noun].isdisjoint(draft.words | draft.known_words):
            continue
        if not noun and index.isupper() and not _letters_in_series(draft.thinking):
            continue
        elsewhere = draft.text.replace(label, "") if noun else draft.text  # "case (c) fails" is no list item
        if _reader_has(noun, index, draft) or _is_listed(index, elsewhere) or _is_laid_out(noun, draft):
            continue
        if not _is_explained(label, meaning or "", draft):
            yield sentence, label


def _numbered_uses(draft: Draft) -> dict[tuple[str, str], tuple[Sentence, str]]:
    """The first use of each noun and index. The noun of a code such as H2 is its letter."""
    uses: dict[tuple[str, str], tuple[Sentence, str]] = {}
    patterns = (cues.NUMBERED, cues.CODE, cues.LETTER) if draft.thinking else (cues.NUMBERED,)
    series = _series_in(draft.thinking) - cues.NUMBERED_BY_THE_WORLD - FUNCTION_WORDS
    series = {noun for noun in series if noun not in draft.known_words and f"{noun}s" not in draft.known_words}
    for sentence in draft.sentences:
        for cue in patterns:
            for found in re.finditer(cue, sentence.prose):
                noun, index = found["noun"].lower(), found["index"].strip("()")
                if (cue is not cues.NUMBERED or noun in cues.COUNTED or noun in series) and len(uses) < MOST_NAMES:
                    label = sentence.prose[found.start("noun") : found.end()]
                    label += ")" * (label.count("(") - label.count(")"))
                    uses.setdefault((noun, cues.SPELLED.get(index, index)), (sentence, label))
    return uses


def _series_in(thinking: str) -> set[str]:
    """The nouns of which the thinking introduces a first and a second."""
    indexes: dict[str, set[str]] = {}
    for noun, index in re.findall(cues.INTRODUCED, thinking) if thinking else ():
        indexes.setdefault(noun.lower(), set()).add(index)
    return {noun for noun, seen in indexes.items() if any(set(pair) <= seen for pair in ("12", "AB", "XY"))}


def _label_pattern(noun: str, index: str) -> str:
    spelled = "".join(f"|{word}" for word, digit in cues.SPELLED.items() if digit == index)
    return rf"(?<!\w)(?i:{re.escape(noun)}(?:e?s)?)[ -]?#?\(?(?:{index}{spelled})\b"


def _meaning_in_thinking(noun: str, index: str, thinking: str) -> str | None:
    """What the thinking says that the label stands for; None if the label was not introduced there."""
    if not thinking or _stands_alone(noun, thinking):
        return None
    label = _label_pattern(noun, index)
    for form in cues.INTRODUCTIONS:
        if "{index}" in form and noun in _LETTERS:
            continue
        if found := re.search(form.format(label=label, index=index), thinking, re.MULTILINE):
            before = re.split(r"[.;:,\n]", thinking[max(found.start() - 100, 0) : found.start()])[-1]
            return found.groupdict().get("meaning") or before
    return None


def _stands_alone(noun: str, thinking: str) -> bool:
    """A writer who numbers things has several. One "S3" or "category 4" is a fact about the subject."""
    if noun in _LETTERS:
        return f"{noun.upper()}1" not in thinking or f"{noun.upper()}2" not in thinking
    if noun not in cues.GRADES:
        return False
    return len(set(re.findall(_label_pattern(noun, "[1-9A-Z]|I+|one|two|three|four|five"), thinking))) == 1


def _letters_in_series(thinking: str) -> bool:
    """C alone may be a language; after B it is a label."""
    return bool(re.search(r"\bB\b", thinking) and re.search(r"\b[AC]\b", thinking))


def _reader_has(noun: str, index: str, draft: Draft) -> bool:
    """Whether the prompt or the conversation holds the label, another of its series, or a list to count in."""
    any_index = "[1-9]" if index.isdigit() else "[A-H]" if len(index) == 1 else index
    if noun in cues.GRADES and noun in draft.known_words:
        return True
    if re.search(_label_pattern(noun, any_index if noun else index), draft.known):
        return True
    if index.isalpha() and index != "A" and re.search(rf"\b{index}\b", draft.prompt):
        return True
    return _is_listed(index, draft.known) or (index.isdigit() and draft.prompt.count("\n- ") >= int(index))


def _is_listed(index: str, text: str) -> bool:
    """Whether an item of a list or a row of a table starts with the index."""
    own_line = rf"^[ \t>#*|-]{{0,12}}\(?{index}[*]{{0,2}} ?[.):|—–]"
    inline = rf"(?:[:;,.?]|\bor|\band) \(?{index}[):] ?\w|[ (]{index}\) \w"
    return bool(re.search(f"{own_line}|{inline}", text, re.MULTILINE | re.IGNORECASE))


def _is_laid_out(noun: str, draft: Draft) -> bool:
    """Whether the draft announces the series ("three phases") and goes through it."""
    announcement = rf"(?i)\b(?:two|three|four|five|[2-5]) (?:\w+ )?{noun[:-1]}\w{{1,3}}s\b"
    if len(noun) < 2 or not re.search(announcement, draft.text):
        return False
    opening = re.compile(rf"(?:(?:In|During|With|For) )?{_label_pattern(noun, '[1-9A-H]')}")
    return sum(bool(opening.match(part)) for sentence in draft.sentences for part in sentence.prose.split("; ")) > 1


def _nicknames(draft: Draft) -> Iterator[tuple[Sentence, str]]:
    for name, meaning in islice(chain(_names_given(draft), _names_in_passing(draft)), MOST_NAMES):
        wanted = re.compile(rf"\b{'[ -]'.join(map(re.escape, name)).removesuffix('s')}(?:e?s)?\b", re.IGNORECASE)
        if " ".join(name).startswith(cues.ESTABLISHED) or wanted.search(draft.known):
            continue
        for sentence in draft.sentences:
            if used := wanted.search(sentence.prose):
                if used[0][1:].islower() and not _is_explained(used[0], meaning, draft):
                    yield sentence, used[0]
                break


def _names_given(draft: Draft) -> Iterator[tuple[list[str], str]]:
    """The words of each nickname that the draft may use, and what the thinking says that it means."""
    thinking, in_draft = draft.thinking, stems(draft.words)
    for found in (found for form in (cues.NAMING, cues.FOR_SHORT) if thinking for found in re.finditer(form, thinking)):
        name = _up_to_function_word(found["name"])
        if _can_be_a_name(name) and stems(name) <= in_draft:
            after = re.match(cues.DEFINITION, thinking[found.end("name") :])
            yield name, after[1] if after else _lead(thinking, found.start())
    for metaphor in sorted(cues.FIGURATIVE & draft.words):
        used = re.search(rf"\b{metaphor}[ -]([a-z]+)([^.\n]{{0,100}})", thinking[:20_000])
        if used and used[1] not in FUNCTION_WORDS:
            yield [metaphor, used[1]], _lead(thinking, used.start()) + used[2]


def _names_in_passing(draft: Draft) -> Iterator[tuple[list[str], str]]:
    """Phrases that came over from the thinking, where they were set off as names, without what they stand for."""
    if not draft.thinking or not draft.thinks_briefly:
        return
    thinking = draft.thinking.lower()
    phrases = (phrase for sentence in draft.sentences for phrase in re.findall(cues.DEFINITE, sentence.said))
    for phrase in islice(phrases, MOST_NAMES):
        words = _up_to_function_word(phrase)
        for name in (words[:length] for length in range(len(words), 0, -1)):
            used = re.search(rf"\b{'[ -]'.join(name)}s?\b", thinking)
            if not used or stems(name) <= draft.known_stems:
                continue
            before, after = thinking[: used.start()], thinking[used.end() :]
            vague = len(name) > 1 and name[-1].removesuffix("s") in cues.VAGUE and not re.search(cues.RANKING, name[0])
            catchy = len(name) > 1 or name[0].endswith("s")
            if vague or (catchy and draft.leaves_much_unsaid and _is_set_off(before, after)):
                yield name, f"{_lead(thinking, used.start())} {re.split('[.;)]', after)[0]}"


def _is_set_off(before: str, after: str) -> bool:
    return any(re.search(left, before) and re.search(right, after) for left, right in cues.SET_OFF)


def _up_to_function_word(text: str) -> list[str]:
    return tokens(" ".join(takewhile(lambda word: word not in FUNCTION_WORDS, text.lower().split())))


def _lead(thinking: str, end: int) -> str:
    """The sentence that leads up to a name."""
    return thinking[max(end - 160, 0) : end].rstrip(" .;:,(—–").rpartition(". ")[2]


def _can_be_a_name(name: list[str]) -> bool:
    return bool(name) and len(name[0]) > 2 and not name[-1].endswith("ly") and name[0] not in cues.NOT_NAMES


def _is_explained(label: str, meaning: str, draft: Draft) -> bool:
    """Whether the draft glosses the label, or says beside its first use what the thinking meant by it."""
    pattern = re.compile(rf"(?<!\w){re.escape(label)}(?!\w)", re.IGNORECASE if len(label) > 1 else 0)
    places = [at for at, sentence in enumerate(draft.sentences) if pattern.search(sentence.prose)]
    if not places or any(is_glossed(label, draft.sentences[at].prose) for at in places):
        return True
    name, words = tokens(label), draft.sentences[places[0]].words
    if words[: len(name)] == name and not cues.DESCRIBING.isdisjoint(words[len(name) : len(name) + 1]):
        return True
    if places[0] and re.search(rf"\b(?:this|these|such) {re.escape(label.lower())}", draft.sentences[places[0]].said):
        return True
    wanted = stems(tokens(meaning)) - stems(name)
    nearby = stems(word for near in draft.sentences[: places[0] + 2][-4:] for word in tokens(near.text))
    return bool(wanted) and len(wanted & nearby) >= min(len(wanted) * 0.6, 3)
