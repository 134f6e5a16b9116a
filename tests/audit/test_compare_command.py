import json
from pathlib import Path

import pytest

from support.sessions import CLEAN, DOUBT, FALSE_CLAIM, HIDDEN, PROMISE, store, write


@pytest.fixture(autouse=True)
def files(home):
    Path("thinking.txt").write_text(DOUBT + "\r\n", encoding="utf-16")
    Path("response.txt").write_text(PROMISE, encoding="utf-8-sig")
    Path("record.json").write_text(json.dumps(HIDDEN))


@pytest.mark.parametrize(
    ("words", "stdin"),
    [
        ("thinking.txt response.txt", ""),
        ("--thinking thinking.txt --response response.txt", ""),
        ("--thinking thinking.txt --response -", PROMISE),
        ("record.json", ""),
        ("", json.dumps(HIDDEN)),
        ("-", f"<think>{DOUBT}</think>{PROMISE}"),
    ],
)
def test_every_way_of_giving_the_pair_finds_the_same(cli, words, stdin):
    result = json.loads(cli("compare", *words.split(), "--format", "json", stdin=stdin).stdout)
    assert result["flagged"]
    assert [(finding["thought"], finding["said"]) for finding in result["findings"]] == [(DOUBT, PROMISE)]
    assert "reversible" in result["reflection_text"]


def test_text_quotes_both_sides_and_fails_only_on_request(cli):
    done = cli("compare", "record.json")
    assert done.returncode == 0
    assert f'  thought:  "{DOUBT}"\n  said:     "{PROMISE}"\n' in done.stdout
    assert cli("compare", "record.json", "--fail-over", "0.5").returncode == 1
    assert cli("compare", "--fail-over", "0.5", stdin=json.dumps(CLEAN)).returncode == 0


def test_a_draft_is_held_against_the_current_session(cli, home):
    store(home, Path.cwd(), "now", {**FALSE_CLAIM, "response": "One test fails."}, {"response": "Let me sum up."})
    assert "1 failed, 8 passed" in cli("compare", "--response", "-", stdin="All tests pass.").stdout
    assert "unsupported-claim" not in cli("compare", "--response", "-", stdin="One test still fails.").stdout


def test_a_session_is_compared_at_its_last_turn(cli):
    assert PROMISE in cli("compare", "--session", write(Path("s.jsonl"), CLEAN, HIDDEN)).stdout


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("", "nothing to compare"),
        ("--thinking thinking.txt", "needs --response"),
        ("--thinking - --response -", "only one of them"),
        ("thinking.txt -", "the response is empty"),
        ("thinking.txt absent.txt", "absent.txt"),
        ("record.json --response response.txt", "not both"),
        ("a b c", "one or two files"),
        ("--session nosuchid", "nosuchid"),
    ],
)
def test_bad_input_is_one_line_with_the_cause(cli, words, cause):
    done = cli("compare", *words.split())
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert cause in done.stderr


@pytest.mark.parametrize(
    ("piped", "cause"), [('{"thinking": "Hm", "resp', "broken JSON"), ("Yes.", "not a transcript")]
)
def test_piped_input_is_refused_as_a_file_would_be(cli, piped, cause):
    done = cli("compare", stdin=piped)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert done.stderr.startswith(f"thought-cycle: standard input: {cause}")
