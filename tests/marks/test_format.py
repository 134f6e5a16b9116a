import json
import os
import random
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from sleep_marks import MarkError, SleepMarker
from sleep_marks._contents import KINDS
from support import mark_properties

VERSION_1 = Path(__file__).with_name("version-1.json")
VERSION_2 = Path(__file__).with_name("version-2.json")
DOCUMENT = json.loads(VERSION_1.read_bytes())
UNREADABLE = {
    "cut": (VERSION_1.read_text("utf-8")[:300], "damaged, or not a mark: it is not valid JSON"),
    "deep": ("[" * 100_000, "damaged, or not a mark: it is not valid JSON"),
    "foreign": ('{"name": "app"}', 'not a mark: it lacks "format": "thought-cycle-mark"'),
    "newer": (
        json.dumps({**DOCUMENT, "version": 3}),
        "a newer mark (version 3; this release reads 2): upgrade thought-cycle",
    ),
    "entries": (json.dumps({**DOCUMENT, "entries": [1]}), 'damaged mark: "entries" must be a list of objects'),
    "time": (json.dumps({**DOCUMENT, "created": float("nan")}), 'damaged mark: "created" must be seconds since 1970'),
}
ODD_VALUES = [None, True, -1, 10**30, 1e300, "", "\udcb2\x1b[2J", '<a "\\' * 3000, "doubt", [], [[]], {}, [{}]]


def test_the_version_1_mark_opens():
    """Every release must pass this, with the fixture as it is."""
    mark = SleepMarker.restore(VERSION_1)
    assert mark.open_questions == [
        "Does finance still need the old column?",
        "I haven't tried the rollback.",
        "My best guess is that amounts are in cents.",
        "I assume that dates are in UTC.",
        "I'm not sure whether leap years are handled.",
    ]
    assert mark.unverified_claims == {"All tests pass.": "pytest: 1 failed, 8 passed"}
    assert mark.follows == (("41b9e3aa", 1798095600.0),)
    for entry in DOCUMENT["entries"]:
        assert entry["text"] in mark.reflection_text
        assert entry["detail"] in str(mark.reasoning_state)


def test_a_version_1_mark_is_saved_as_version_2_with_nothing_lost():
    saved = json.loads(SleepMarker.restore(VERSION_1).to_json())
    assert saved["version"] == 2
    assert all(saved[key] == value for key, value in DOCUMENT.items() if key not in ("version", "entries"))
    assert all(old.items() <= new.items() for old, new in zip(DOCUMENT["entries"], saved["entries"]))


def test_the_version_2_mark_opens_and_is_written_as_it_is():
    """Every release must open this fixture as it is."""
    mark = SleepMarker.restore(VERSION_2)
    assert {entry.kind for entry in mark.entries} == set(KINDS)
    assert json.loads(mark.to_json()) == json.loads(VERSION_2.read_bytes())
    assert all(entry.text in mark.reflection_text for entry in mark.entries)


def test_a_mark_is_saved_for_its_owner_alone_in_a_new_folder():
    mark = SleepMarker.restore(VERSION_1)
    mark.save("marks/one.json")
    assert SleepMarker.restore("marks/one.json") == mark
    assert os.name == "nt" or os.stat("marks/one.json").st_mode & 0o777 == 0o600


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_mark_that_an_editor_saved_with_an_extra_key_opens(encoding):
    text = json.dumps({**DOCUMENT, "later": 1}, indent=1, ensure_ascii=False).replace("\n", "\r\n")
    Path("mark.json").write_bytes(text.encode(encoding))
    assert SleepMarker.restore("mark.json") == SleepMarker.restore(VERSION_1)


@pytest.mark.parametrize(("content", "cause"), UNREADABLE.values(), ids=UNREADABLE)
def test_a_file_that_cannot_be_read_gets_a_clear_error_and_is_left_untouched(content, cause):
    Path("mark.json").write_text(content, "utf-8")
    for action in (SleepMarker.restore, SleepMarker.restore(VERSION_1).save):
        with pytest.raises(MarkError) as caught:
            action("mark.json")
        assert str(caught.value) == f"mark.json: {cause}"
    assert Path("mark.json").read_text("utf-8") == content


def test_concurrent_writers_and_readers_see_only_whole_marks():
    marks = [SleepMarker().capture("s", "word " * 5000 * number, turns=[]) for number in range(1, 5)]

    def save_and_read(mark):
        mark.save("mark.json")
        return SleepMarker.restore("mark.json") in marks

    with ThreadPoolExecutor(4) as pool:
        assert all(pool.map(save_and_read, marks * 10))
    assert os.listdir() == ["mark.json"]


@pytest.mark.parametrize("seed", range(3))
def test_any_value_in_any_place_gives_a_usable_mark_or_a_clear_error(seed):
    chance, outcomes = random.Random(seed), set()
    for _ in range(200):
        document = json.loads(chance.choice([VERSION_1, VERSION_2]).read_bytes())
        holders = [document, document, document["follows"][0], *document["entries"]]
        for holder in chance.sample(holders, chance.randint(1, 2)):
            holder[chance.choice(list(holder))] = chance.choice(ODD_VALUES)
        outcomes.add(mark_properties.check(json.dumps(document).encode()))
    assert outcomes == {True, False}


@pytest.mark.parametrize("seed", range(3))
def test_any_damage_to_the_bytes_gives_a_usable_mark_or_a_clear_error(seed):
    chance, outcomes = random.Random(seed), set()
    for _ in range(200):
        content = bytearray(VERSION_1.read_bytes())
        start = chance.randrange(len(content))
        content[start : start + chance.randint(0, 8)] = chance.randbytes(chance.randint(0, 4))
        outcomes.add(mark_properties.check(bytes(content)))
    assert outcomes == {True, False}
