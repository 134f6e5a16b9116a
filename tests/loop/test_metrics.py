import json
from pathlib import Path

import pytest

import thoughtloop


@pytest.fixture
def sample(repo):
    return (repo / "thoughtloop/sample-log.jsonl").read_text(encoding="utf-8")


def test_each_figure_covers_only_the_runs_that_give_its_field(sample):
    figures = thoughtloop.metrics(sample)
    assert figures["runs"] == figures["made_up"] == 5
    assert figures["rates"]["first_pass"] == {"count": 1, "runs": 4, "rate": 0.25}
    assert figures["rates"]["regressed"]["count"] == 1
    assert figures["totals"]["tokens"] == {"total": 281000, "runs": 4, "mean": 70250, "median": 61500}
    assert figures["totals"]["cost"]["total"] == pytest.approx(1.87)


def test_false_verdicts_are_rates_among_bad_and_good_work_and_unknown_is_neither():
    runs = [("PASS", False), ("FAIL", False), ("UNKNOWN", False), ("fail", True), ("UNKNOWN", True), ("PASS", None)]
    log = "\n".join(json.dumps({"final_verdict": verdict, "ground_truth_good": good}) for verdict, good in runs)
    rates = thoughtloop.metrics(log)["rates"]
    assert rates["false_pass"] == {"count": 1, "runs": 3, "rate": 1 / 3}
    assert rates["false_fail"] == {"count": 1, "runs": 2, "rate": 1 / 2}


@pytest.mark.parametrize("log", ["", "{}", '{"success": null, "cost": null}'])
def test_no_data_gives_no_figure_rather_than_zero(log):
    figures = thoughtloop.metrics(log)
    assert {rate["rate"] for rate in figures["rates"].values()} == {None}
    assert {total["total"] for total in figures["totals"].values()} == {None}


BAD_LINES = {
    "flag": ('{"success": "yes"}', 'success must be true or false, not "yes"'),
    "flag as count": ('{"revisions": true}', "revisions must be a whole number"),
    "fraction": ('{"tokens": 1.5}', "tokens must be a whole number"),
    "negative": ('{"cost": -1}', "cost must be a number"),
    "nan": ('{"cost": NaN}', "cost must be a number"),
    "infinite": ('{"tokens": 1e999}', "tokens must be a whole number"),
    "verdict": ('{"final_verdict": "OK"}', 'final_verdict must be one of PASS, FAIL, UNKNOWN, not "OK"'),
    "repeated": ('{"cost": 1, "cost": 2}', '"cost" is given twice'),
    "cut short": ('{"cost": 1', "not valid JSON"),
    "not an object": ("[]", "expected a JSON object, not []"),
    "deep": ('{"a":' * 100_000, "a value is too long or too deeply nested"),
}


@pytest.mark.parametrize(("line", "message"), BAD_LINES.values(), ids=BAD_LINES)
def test_a_bad_line_is_named_with_its_number_and_field(cli, line, message):
    Path("runs.jsonl").write_text(f"{{}}\n\n{line}\n{{}}\n")
    done = cli("loop", "metrics", "runs.jsonl")
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert done.stderr.startswith(f"thought-cycle: runs.jsonl, line 3: {message}")


SAVED = {
    "windows": lambda text: text.replace("\n", "\r\n\r\n").encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "joined files": lambda text: b"".join(line.encode("utf-8-sig") for line in text.splitlines(keepends=True)),
    "array": lambda text: json.dumps([json.loads(line) for line in text.splitlines()], indent=2).encode(),
}


@pytest.mark.parametrize("save", SAVED.values(), ids=SAVED)
def test_a_log_reads_the_same_however_it_was_saved(cli, sample, save):
    Path("runs.jsonl").write_bytes(save(sample))
    assert json.loads(cli("loop", "metrics", "runs.jsonl", "--format", "json").stdout) == thoughtloop.metrics(sample)


def test_the_text_says_what_is_made_up_missing_or_unused(cli):
    text = cli("loop", "metrics", "-", stdin='{"made_up": true, "success": true, "tokens": 1200, "costs": 1}').stdout
    lines = [" ".join(line.split()) for line in text.splitlines()]
    assert {"Runs: 1 (1 marked as made up)", "success 100.0% 1 of 1", "tokens 1,200 1,200 1,200 1"} <= set(lines)
    assert lines[-3].startswith("No data for: first_pass")
    assert lines[-1] == 'Unknown fields, which were ignored: "costs"'


def test_a_small_cost_is_written_out(cli):
    assert " 0.0000412 " in cli("loop", "metrics", "-", stdin='{"cost": 4.123e-5}').stdout
