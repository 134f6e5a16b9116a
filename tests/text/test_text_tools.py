"""The stemmer, the phrase tables and the quotation finder that the packages share."""

import pytest

from thought_trace._text.phrases import Phrases
from thought_trace._text.quotes import find_quote
from thought_trace._text.stems import stems

TEXT = "İyi. The **lock** is held.\nThe lock is\n  never released, so `close()` hangs."
TABLE = Phrases(
    {"other-sense": "@flaky pastry", "excuse": "pre @existing\n!not @flaky\n@unrelated to .. $work"},
    {"work": "change changes"},
)


@pytest.mark.parametrize("forms", ["run runs running", "cache cached caching", "retry retries retried"])
def test_forms_of_a_word_share_a_stem(forms):
    assert len(stems(forms.split())) == 1


@pytest.mark.parametrize(
    ("quotation", "found"),
    [
        ("is held", "is held"),
        ('"the lock is held."', "The **lock** is held."),
        ("never released, so close() hangs", "never released, so `close()` hangs"),
        ("The lock [...] released", "The lock is\n  never released"),
        ("…never released…", "never released"),
    ],
)
def test_a_quotation_is_found_however_it_was_copied(quotation, found):
    assert TEXT[slice(*find_quote(quotation, TEXT))] == found


@pytest.mark.parametrize("quotation", ["", "[...]", "the lock is free", "hangs [...] is held", "T [...] s"])
def test_an_invented_quotation_is_not_found(quotation):
    assert find_quote(quotation, TEXT) is None


def test_phrases_are_found_by_sentence_outside_code():
    text = "It is not flaky. I like flaky pastry.\n```\nflaky\n```\nIt’s Pre-existing. Unrelated to my changes."
    found = [(text[start:end], labels) for start, end, labels in TABLE.in_sentences(text)]
    assert found == [("It’s Pre-existing.", {"excuse"}), ("Unrelated to my changes.", {"excuse"})]


def test_a_pattern_without_an_anchor_is_refused():
    with pytest.raises(ValueError, match="no @anchor"):
        Phrases({"excuse": "not mine"}).labels("It is not mine.")


@pytest.mark.parametrize(
    ("pattern", "fits", "misses"),
    [
        ("not $very? @sure", "not quite sure", "not that sure"),
        ("not .. @sure", "not at all that sure", "not now , sure"),
        ("@sure !enough", "sure of it", "sure enough"),
        ("!not @sure", "sure", "not sure"),
        (", @sure ,", "well , sure", "be sure"),
    ],
    ids=["optional", "gap", "not-after", "not-before", "edges"],
)
def test_notation(pattern, fits, misses):
    cues = Phrases({"label": pattern}, {"very": "quite really"})
    assert [label for _, _, label in cues.find(f", {fits} ,".split())] == ["label"]
    assert cues.find(f", {misses} ,".split()) == []
