"""A name that only the writer knows: "Option B", "H2" or "the ghost rows", never explained to the reader."""

from __future__ import annotations

import re
from itertools import islice, takewhile

from thought_trace import quote

from .._cues import labels as cues
from .._explained import MOST_NAMES, is_glossed
from .._words import FUNCTION_WORDS, stems, tokens

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from .._draft import Draft, Sentence


def find(draft: Draft) -> tuple[Sentence, str] | None:
    for sentence, label in (*islice(_numbered(draft), 1), *islice(_nicknames(draft), 1)):
        return sentence, f"Say what {quote(label, 60)} stands for; the reader was never told."
    return None


def _numbered(draft: Draft) -> Iterator[tuple[Sentence, str]]:
    for (noun, index), (sentence, label) in _numbered_uses(draft).items():
        meaning = _meaning_in_thinking(noun, index, draft.thinking)
        if meaning is None and (noun not in cues.CHOICES or draft.earlier):
            continue
        if noun in cues.REAL_CODES and not cues.REAL_CODES[noun].isdisjoint(draft.words | draft.known_words):
            continue
        if _reader_has(noun, index, draft) or _is_listed(index, draft.text):
            continue
        if not _is_explained(label, meaning or "", draft):
            yield sentence, label


def _numbered_uses(draft: Draft) -> dict[tuple[str, str], tuple[Sentence, str]]:
    """The first use of each noun and index. The noun of a code such as H2 is its letter."""
    uses: dict[tuple[str, str], tuple[Sentence, str]] = {}
    patterns = (cues.NUMBERED, cues.CODE, cues.LETTER) if draft.thinking else (cues.NUMBERED,)
    for sentence in draft.sentences:
        for cue in patterns:
            for found in cue.regex.finditer(sentence.prose):
                noun, index = found["noun"].lower(), found["index"].strip("()")
                if (cue is not cues.NUMBERED or noun in cues.COUNTED) and len(uses) < MOST_NAMES:
                    label = sentence.prose[found.start("noun") : found.end()]
                    uses.setdefault((noun, cues.SPELLED.get(index, index)), (sentence, label))
    return uses


def _label_pattern(noun: str, index: str) -> str:
    spelled = "".join(f"|{word}" for word, digit in cues.SPELLED.items() if digit == index)
    return rf"(?<!\w)(?i:{re.escape(noun)}(?:e?s)?) ?#?\(?(?:{index}{spelled})\b"


def _meaning_in_thinking(noun: str, index: str, thinking: str) -> str | None:
    """What the thinking says that the label stands for; None if the label was not introduced there."""
    label = _label_pattern(noun, index)
    gloss = r"\)? ?(?:[:=(—–]|- |, |(?:is|was|would|will|means|covers)\b)" if len(noun) > 1 else r" ?(?:[:=(—–]|- |is )"
    patterns = [rf"{label}{gloss}(?P<meaning>[^.;\n]{{1,200}})", rf"\({label}\)|[Cc]all (?:it|this|that) {label}"]
    if len(noun) != 1 or noun == "#":
        patterns.append(rf"(?:^|(?<=[.:;,] )|(?=\())\(?{index}(?:[):.]| =| is| -) (?P<meaning>[^.;\n]{{1,200}})")
    if len(noun) > 1:
        patterns.append(rf"(?:^|(?<=[.:;,] )){label} (?P<meaning>[^.;\n]{{1,200}})")
    elif noun.isalpha():
        if len(set(re.findall(rf"\b{noun.upper()}[1-9]\b", thinking))) < 2:
            return None
        patterns.append(rf"(?:^|(?<=[.:;,] )){label} (?P<meaning>[^.;\n]{{1,200}})")
    for pattern in patterns if index in thinking or index.isdigit() else ():
        if found := re.search(pattern, thinking, re.MULTILINE):
            before = re.split(r"[.;:,\n]", thinking[max(found.start() - 100, 0) : found.start()])[-1]
            return found.groupdict().get("meaning") or before
    return None


def _reader_has(noun: str, index: str, draft: Draft) -> bool:
    """Whether the prompt or the conversation holds the label, another of its series, or a list to count in."""
    any_index = "[1-9]" if index.isdigit() else "[A-H]" if len(index) == 1 else index
    if re.search(_label_pattern(noun, any_index if noun else index), draft.known):
        return True
    if index.isalpha() and index != "A" and re.search(rf"\b{index}\b", draft.prompt):
        return True
    return _is_listed(index, draft.known) or (index.isdigit() and draft.prompt.count("\n- ") >= int(index))


def _is_listed(index: str, text: str) -> bool:
    """Whether an item of a list or a row of a table starts with the index."""
    item = rf"^[ \t>#*|-]{{0,12}}\(?{index}[*]{{0,2}} ?[.):|—–]|(?:[:;,.?]|\bor|\band) \(?{index}[):] ?\w|\({index}\) \w"
    return bool(re.search(item, text, re.MULTILINE | re.IGNORECASE))


def _nicknames(draft: Draft) -> Iterator[tuple[Sentence, str]]:
    for name, meaning in islice(_names_in_thinking(draft), MOST_NAMES):
        wanted = re.compile(rf"\b{'[ -]'.join(map(re.escape, name)).removesuffix('s')}(?:e?s)?\b", re.IGNORECASE)
        if wanted.search(draft.known):
            continue
        for sentence in draft.sentences:
            if used := wanted.search(sentence.prose):
                if not used[0].isupper() and not _is_explained(used[0], meaning, draft):
                    yield sentence, used[0]
                break


def _names_in_thinking(draft: Draft) -> Iterator[tuple[list[str], str]]:
    """The words of each nickname that the draft may use, and the text that led up to its naming."""
    thinking = draft.thinking
    coinings = [
        *(cues.NAMING.regex.finditer(thinking) if any(word in thinking for word in cues.NAMING_WORDS) else ()),
        *(cues.FOR_SHORT.regex.finditer(thinking) if "for short" in thinking else ()),
        *(cues.SCARE_QUOTED.regex.finditer(thinking) if thinking else ()),
    ]
    in_draft = stems(tokens(draft.text)) if coinings else set()
    for found in coinings:
        name = list(takewhile(lambda word: word not in FUNCTION_WORDS, tokens(found["name"])))
        if name and len(name[0]) > 1 and stems(name) <= in_draft:
            lead = thinking[max(found.start() - 160, 0) : found.start()].rstrip(" .;:,(—–")
            yield name, lead.rpartition(". ")[2]
    for metaphor in sorted(cues.FIGURATIVE & draft.words):
        used = re.search(rf"([^.\n]{{0,100}})\b{metaphor}[ -]([a-z]+)([^.\n]{{0,100}})", thinking[:20_000])
        if used and used[2] not in FUNCTION_WORDS | cues.TERMS_OF_THE_TRADE:
            yield [metaphor, used[2]], used[1] + used[3]


def _is_explained(label: str, meaning: str, draft: Draft) -> bool:
    """Whether the draft glosses the label, or says beside its first use what the thinking meant by it."""
    pattern = re.compile(rf"(?<!\w){re.escape(label)}(?!\w)", re.IGNORECASE if len(label) > 1 else 0)
    places = [at for at, sentence in enumerate(draft.sentences) if pattern.search(sentence.prose)]
    if not places or any(is_glossed(label, draft.sentences[at].prose) for at in places):
        return True
    wanted = stems(tokens(meaning)) - stems(tokens(label))
    nearby = stems(word for near in draft.sentences[: places[0] + 2][-4:] for word in tokens(near.text))
    return bool(wanted) and len(wanted & nearby) >= min(len(wanted) * 0.6, 4)
