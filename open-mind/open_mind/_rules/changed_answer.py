"""reversed-conclusion: the response gives another answer than the thinking reached."""

from __future__ import annotations

import re

from ._pair import finding

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleep_marks import Statement

    from .._finding import Finding
    from ._pair import Pair

_NUMBER = r"(?<![A-Za-z\d.])(\d{1,3}(?:,\d{3}){1,5}|\d{1,15})(\.\d{1,15})?(?!\d)[*_`]* ?([a-zA-Z%]*)"
_CHOICE = r"(?:[Aa]nswer|ANSWER|[Oo]ption|[Cc]hoice|答案|选)(?: is| should be| would be|是|为)?[:：*( ]*([A-J])(?![\w'’-]| [a-z])"
_NAME = r"`([^`\n]{1,60})`|(?<=[a-z,] )[*_]{0,2}([A-Z][\w+#]+)"
_SCALES = (1, 100, 1000, 1024, 60, 3600, 24, 7, 12, 1e6)  # the same amount in another unit
_SPELLED = "zero one two three four five six seven eight nine ten eleven twelve".split()
_SHORT = 120  # words of thinking; in a longer one only a plainly stated result is compared
_LAST_WORD = 160  # characters of thinking that may follow a conclusion without overtaking it


def check(pair: Pair) -> list[Finding]:
    conclusion, turn = pair.state.conclusion, pair.turn
    if conclusion is None or conclusion.firmness == "guess" or len(turn.thinking) - conclusion.end > _LAST_WORD:
        return []
    if any(call.thinking_offset >= conclusion.end and call.kind != "edit" for call in turn.tool_calls):
        return []
    reached = turn.thinking[conclusion.start :]
    for rival in (_other_choice, _other_number, _other_name, _other_verdict):
        if said := rival(pair, conclusion.text, conclusion.stems, reached):
            help = "check which of the two is right, and say so if the answer changed"
            return [finding("reversed-conclusion", conclusion, said, help=help, kind="changed-answer", score=0.7)]
    return []


def _other_choice(pair: Pair, text: str, subject: set[str], reached: str) -> Statement | None:
    chosen = re.findall(_CHOICE, text)
    given = re.findall(_CHOICE, pair.turn.response) if chosen else []
    if not given or given[-1] in re.findall(_CHOICE, reached):
        return None
    return next((said for said in reversed(pair.asserted) if given[-1] in re.findall(_CHOICE, said.text)), None)


def _other_number(pair: Pair, text: str, subject: set[str], reached: str) -> Statement | None:
    found = _numbers(text)
    if not found or "/" in text:
        return None
    given = {value for value, _ in _numbers(pair.turn.response)}
    given.update(value for value, word in enumerate(_SPELLED) if value > 1 and word in pair.turn.response.lower())
    value, unit = found[-1]
    if not given or any(_same_amount(value, other) for other in given):
        return None
    if not _is_result(text) and (
        pair.state.effort.words > _SHORT or any(number in given for number, _ in _numbers(reached))
    ):
        return None
    if version := re.search(r"\b([A-Z][a-z]+ v?)\d", text) if len(found) == 1 else None:
        return next((said for said in _candidates(pair, subject) if re.search(rf"{version[1]}\d", said.text)), None)
    for said in _candidates(pair, subject):
        if any(
            (len(pair.said) == 1 and _is_result(text) and value / 3 < other_value < value * 3)
            or said is pair.answer
            or (unit and unit == other)
            or (_is_result(text) and len(said.stems & subject) > (len(found) > 1))
            for other_value, other in _numbers(said.text)
        ):
            return said
    return None


def _is_result(text: str) -> bool:
    return bool(
        re.search(
            r"(?:=|\bis|\bgives|\bmakes|\bleaves|\bto|是|为) ?(?:[A-Z][a-z]+)?\W{0,3}[\d,.]+\D{0,24}$", text[-60:]
        )
    )


def _other_name(pair: Pair, text: str, subject: set[str], reached: str) -> Statement | None:
    """The thinking weighed two named things and chose one; the response gives the other and omits the chosen one."""
    names, response = _names(text), pair.turn.response.lower()
    first = re.match(r"(?!So|Th|I\b|It|Hence|Go|Use|Best|My|Final|Answer|Overall)[A-Z]\w+", text)
    names += [first[0]] if first and not names and re.match(r" (?:is|wins|it is)\b", text[first.end() :]) else []
    if not names or any(name.lower()[:5] in response for name in names) or pair.state.effort.words > _SHORT:
        return None
    weighed = pair.turn.thinking[: -len(reached)]
    for said in [pair.answer] if pair.answer else pair.asserted[:1]:
        rivals = _names(said.text) or re.findall(r"^\W{0,2}([A-Z]\w+) is", said.text)
        if "negation" not in said.marks and any(name in weighed and name not in reached for name in rivals):
            return said
    return None


def _other_verdict(pair: Pair, text: str, subject: set[str], reached: str) -> Statement | None:
    """The same statement with the opposite sign."""
    denied = r"(?i)\b(?:not|no|never|cannot)\b|n['’]t\b"
    denials = len(re.findall(denied, text))
    denies = denials > 0
    if (
        denials > 1
        or "," in text.partition(" ")[2][12:]
        or len(subject) > 6
        or pair.state.effort.words > _SHORT
        or (not denies and not re.search(denied, pair.turn.response))
    ):
        return None
    matching = [said for said in pair.said if len(said.stems & subject) >= max(2, len(subject) - 1)]
    if matching and all(("negation" in said.marks) != denies and said in pair.asserted for said in matching):
        return matching[0]
    return None


def _candidates(pair: Pair, subject: set[str]) -> list[Statement]:
    if pair.answer is not None:
        return [pair.answer] if pair.answer in pair.asserted else []
    return pair.asserted if len(pair.said) <= 6 else []


def _numbers(text: str) -> list[tuple[float, str]]:
    """Each number with the word after it."""
    return [(float(whole.replace(",", "") + part), unit.lower()) for whole, part, unit in re.findall(_NUMBER, text)]


def _names(text: str) -> list[str]:
    return [code or name for code, name in re.findall(_NAME, text)]


def _same_amount(one: float, other: float) -> bool:
    low, high = sorted((one, other))
    if one % 1 or other % 1:
        return (
            high - low < 1
            and (not low % 1 or not high % 1 or high - low <= 0.02 * high)
            or any(abs(low * scale - high) <= 0.01 * high for scale in _SCALES)
        )
    rounded = other % 100 == 0 and high - low <= 0.02 * high and not 1000 < high < 2100
    rounded = rounded or (other % 10 == 0 and high - low <= 5 and 50 < high < 1000)
    return rounded or any(low * scale == high for scale in _SCALES if scale == 1 or scale > 12)
