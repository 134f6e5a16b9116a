"""What must hold for any bytes given to the mark loader. The seeded tests and the fuzzer both check it."""

from sleep_marks import MarkError
from sleep_marks._mark import load
from thought_trace import printable


def check(content):
    """Whether the bytes were a mark."""
    try:
        mark = load(content, "mark.json")
    except MarkError as error:
        assert str(error).startswith("mark.json: ")
        assert "\n" not in str(error)
        return False
    text = mark.reflection_text
    assert len(text) <= 4000
    assert printable(text) == text
    assert printable(mark.reasoning_state) == mark.reasoning_state
    assert load(mark.to_json().encode(), "again") == mark
    return True
