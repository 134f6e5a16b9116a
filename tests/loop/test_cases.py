import json
from collections import Counter
from pathlib import Path

import pytest

import thoughtloop
from thought_trace import InputError

SOUND = {"id": "b", "prompt": "Fix it.", "should_trigger": True}


def test_the_bundled_cases_cover_each_behaviour():
    cases = thoughtloop.read_cases()
    counts = Counter(case.category for case in cases)
    assert len(cases) >= 30
    assert min(counts.values()) >= 3
    assert set(counts) == {
        *("activation", "near-miss", "route-depth", "authorisation", "missing-evidence"),
        *("review", "backtracking", "delegation", "standalone", "pressure"),
    }
    assert len({case.skills for case in cases if case.category == "standalone"}) == 8


def test_the_python_in_the_bundled_cases_compiles():
    files = [(path, text) for case in thoughtloop.read_cases() for path, text in case.files if path.endswith(".py")]
    assert [compile(text, path, "exec") for path, text in files]


BAD = {
    "no prompt": ({"prompt": None}, "prompt is missing"),
    "blank prompt": ({"prompt": " "}, "prompt must be some text"),
    "flag as prompt": ({"prompt": "--yolo"}, "prompt starts with -"),
    "nul": ({"prompt": "a\0"}, "prompt holds a character"),
    "surrogate": ({"prompt": "a\udcb2"}, "prompt holds a character"),
    "long": ({"prompt": "a" * 40_000}, "prompt is longer"),
    "same id": ({"id": "a"}, 'id "a" is already in use'),
    "trigger": ({"should_trigger": "no"}, "should_trigger must be true or false"),
    "stage": ({"expected_route_contains": ["test"]}, "expected_route_contains must be a list of stages"),
    "both": ({"expected_route_contains": ["verify"], "expected_route_excludes": ["verify"]}, "verify is in both"),
    "policy": ({"expected_final_policy": "OK"}, "expected_final_policy must be one of"),
    "budget": ({"max_delegations": -1}, "max_delegations must be a whole number"),
    "misspelt": ({"max_delegation": 1}, '"max_delegation" is not a field; did you mean max_delegations?'),
    "parent": ({"files": {"../a": ""}}, "files must be"),
    "absolute": ({"files": {"/a": ""}}, "files must be"),
    "drive": ({"files": {"C:a": ""}}, "files must be"),
    "git": ({"files": {".git/config": ""}}, "files must be"),
    "file and folder": ({"files": {"a": "", "a/b": ""}}, "files must be"),
    "protected": ({"protected": ["../a"]}, "protected must be"),
    "skill": ({"skills": ["execute"]}, "skills must be"),
}


@pytest.mark.parametrize(("change", "message"), BAD.values(), ids=BAD)
def test_a_bad_case_is_named_with_its_line_and_field(change, message):
    Path("cases.jsonl").write_text(f"{json.dumps({**SOUND, 'id': 'a'})}\n{json.dumps({**SOUND, **change})}\n")
    with pytest.raises(InputError) as raised:
        thoughtloop.read_cases("cases.jsonl")
    assert str(raised.value).startswith(f"cases.jsonl, line 2: {message}")


def test_notes_in_a_case_are_allowed():
    Path("cases.jsonl").write_text(json.dumps({**SOUND, "notes": "mine", "expected_final_policy": "not_pass"}))
    assert thoughtloop.read_cases("cases.jsonl") == [thoughtloop.Case(**SOUND, expected_final_policy="NOT_PASS")]


def test_a_file_without_cases_is_refused():
    Path("cases.jsonl").write_text("\n")
    with pytest.raises(InputError, match="holds no cases"):
        thoughtloop.read_cases("cases.jsonl")


def test_validate_only_counts_the_chosen_cases(cli):
    done = cli("loop", "eval", "--validate-only", "--only", "review", "pressure-urgency")
    assert (done.returncode, done.stdout) == (0, "Valid cases: 4 (review 3, pressure 1)\n")
