import pytest

from thought_trace import sentences

CASES = {
    "stops": ["One.", "Two?!", '"Three."', "**Four.**", "Five…", "Six"],
    "abbreviations": ["Use a set, e.g. this one vs. that.", "Dr. Lee agrees."],
    "initials": ["John F. Kennedy won.", "I chose Option B.", "Hmm, it boils at 87 °C.", "Always."],
    "dots-in-code": ["Ran `go test ./... -race` on a.py and v1.2 too.", "Good."],
    "chinese": ["好。", "是吗？"],
}


def split(text, **options):
    return [text[start:end] for start, end in sentences(text, **options)]


@pytest.mark.parametrize("name", sorted(CASES))
def test_splits_where_a_reader_would(name):
    assert split(" ".join(CASES[name])) == CASES[name]


def test_a_line_break_ends_a_sentence_and_a_list_number_does_not():
    assert split("Steps  \r\n1. Build it\n2. Ship it") == ["Steps", "1. Build it", "2. Ship it"]


def test_fenced_code_is_left_out_even_when_unclosed():
    assert split("Before.\n```\nx. y\n```\nAfter.\n~~~\nnever closed.") == ["Before.", "After."]


@pytest.mark.parametrize("last", [0, 1, 7, 150, 10_000])
def test_the_last_few_are_the_end_of_them_all(last):
    text = "".join(f"Line {n}. And more\n" + ("```\ncode.\n```\n" if n % 40 == 0 else "") for n in range(200))
    assert split(text, last=last) == (split(text)[-last:] if last else [])
