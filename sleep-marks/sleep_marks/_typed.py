"""The sentences of a prompt that the user typed, without what was pasted or what the host added."""

from __future__ import annotations

import re

from thought_trace import sentences

_TAGGED_BLOCK = r"(?ms)^[ \t]*<([a-zA-Z][\w-]{0,40})(?: [^>\n]{0,200})?>.*?(?:</\1>|\Z)"
_LOG_LINE = (
    r"[\w./@:\[\]-]*(?:(?i:error|warn(?:ing)?|fatal|hint|info|debug|note)\]?:|\d:\d|\.\w+:\d)|[A-Z]{4,} +[\w./]*[./]"
)
_LIST_ITEM = r"(?:[-*•]|\d\d?[.)]) +"
_LONG_PASTE = 1200  # characters
_MOST_ITEMS = 12
_LONGEST_SENTENCE = 400
_FULL_LINE = 70  # characters
_NEVER_LAST = ("the", "a", "an", "any", "my", "our", "and", "or", "of", "to", "from", "with", "not", "never")
_LETTER_SHARE = 0.6
_END_READ = 20_000  # characters at each end of a prompt. Nobody types more.


def typed_sentences(prompt: str) -> list[tuple[int, int]]:
    """The start and end of each sentence, without its list marker."""
    text = _without_pasted_document(_without_tagged_blocks(_without_middle(prompt)))
    # A long list is a pasted plan or report.
    has_long_list = len(text.strip()) > _LONG_PASTE and len(re.findall(rf"(?m)^ *{_LIST_ITEM}", text)) > _MOST_ITEMS
    found = []
    for start, end in _unwrapped(text):
        line_start = text.rfind("\n", 0, start) + 1
        line = text[line_start : line_start + 100]
        item = None if line[0].isalpha() else re.match(rf" *{_LIST_ITEM}", line)
        if item and has_long_list:
            continue
        start = max(start, line_start + item.end()) if item else start
        if (item or not line_start or _is_typed_line(line)) and _is_prose(text[start:end]):
            found.append((start, end))
    return found


def _unwrapped(text: str) -> list[tuple[int, int]]:
    """The sentences, with those put together again that a terminal or an editor broke into lines."""
    spans: list[tuple[int, int]] = []
    for start, end in sentences(text):
        first, last = spans[-1] if spans else (0, 0)
        if last and text[last - 1].isalpha() and text[start].islower() and text.count("\n", last, start) == 1:
            line = text[max(last - _FULL_LINE, 0) : last].rpartition("\n")[2]
            if len(line) == _FULL_LINE or line.rpartition(" ")[2] in _NEVER_LAST:
                spans[-1] = first, end
                continue
        spans.append((start, end))
    return spans


def _blank(text: str, start: int, end: int) -> str:
    """Line breaks take the place of the text, so that offsets stay true."""
    return text[:start] + "\n" * (end - start) + text[end:]


def _without_middle(text: str) -> str:
    return _blank(text, _END_READ, len(text) - _END_READ) if len(text) > 2 * _END_READ else text


def _without_tagged_blocks(text: str) -> str:
    return re.sub(_TAGGED_BLOCK, lambda block: "\n" * len(block[0]), text) if "<" in text else text


def _without_pasted_document(text: str) -> str:
    """A long text with Markdown headings is a document. The user may have typed before it and after it."""
    heading = re.search(r"(?m)^#{1,3} ", text) if "# " in text else None
    if heading is None or len(text) - heading.start() < _LONG_PASTE:
        return text
    before, _, last_paragraph = text.rstrip().rpartition("\n\n")
    follows_heading = before.rstrip().rpartition("\n")[2].startswith("#")
    is_typed = len(before) > heading.start() and last_paragraph[:1].isalpha() and not follows_heading
    return _blank(text, heading.start(), len(before) if is_typed else len(text))


def _is_typed_line(line: str) -> bool:
    """Logs, diffs and quoted replies are indented, or begin with a symbol, a time or a word such as "error:"."""
    first = line.removeprefix(" ").lstrip("*_(`@")[:1]
    return first.isalpha() and not re.match(_LOG_LINE, line)


def _is_prose(sentence: str) -> bool:
    if len(sentence) > _LONGEST_SENTENCE or sentence[:1] in ("", ">", "$", "+", "#", "|"):
        return False
    outside_code = " ".join(sentence.split("`")[::2])
    return sum(map(str.isalpha, outside_code)) + outside_code.count(" ") >= _LETTER_SHARE * len(outside_code)
