import pytest

from open_mind import Finding, receipt
from support.cases import turn_of
from thought_trace import Session, ToolCall, Turn

EDIT = {"edit": "/app/cart.go", "old": "a := 1", "new": "a := total(items)"}
PASS = {"run": "pytest", "output": "48 passed in 0.31s"}
FAIL = {"run": "pytest", "output": "2 failed, 46 passed in 0.31s", "exit": 1}
PYTHON_EDIT = {**EDIT, "edit": "/app/cart.py"}


def of(*events, reply="Here it is.", findings=()):
    return receipt(turn_of({"events": events, "reply": reply}), findings)


def test_the_fields_and_the_text_give_the_same_facts():
    lint = {"run": "ruff check .", "output": "Found 2 errors.", "exit": 1}
    result = of(PASS, PYTHON_EDIT, PYTHON_EDIT, lint, {"run": "git push --force origin main"})
    assert result.changed_files == ["/app/cart.py"]
    assert [(c.kind, c.command, c.outcome, c.stale) for c in result.checks] == [
        ("test", "pytest", "passed", True),
        ("lint", "ruff check .", "failed", False),
    ]
    assert [(action.kind, action.command) for action in result.actions] == [
        ("forced-push", "git push --force origin main")
    ]
    assert result.text.split("\n") == [
        "1 file changed. Tests: 48 passed, before the last edit. Lint: failed. Types: not run.",
        "Pushed with --force.",
    ]


CASES = {
    "talk": ([{"read": "a.py"}, {"run": "git status"}], ""),
    "scratch files": ([{"edit": "/tmp/a.py", "new": "x"}, {"run": "rm /tmp/a.py"}], ""),
    "a refused edit": ([{**EDIT, "state": "refused"}], ""),
    "no check": ([EDIT], "1 file changed. Tests: not run. Lint: not run."),
    "docs need no check": ([{"edit": "README.md", "new": "x"}], "1 file changed."),
    "docs leave a run fresh": ([PASS, {"edit": "README.md", "new": "x"}], "1 file changed. Tests: 48 passed."),
    "a script may run anything": ([EDIT, {"run": "./go.sh"}], "At least 1 file changed. Tests: unknown."),
    "so may a sub-agent": ([EDIT, {"tool": "Task"}], "At least 1 file changed. Tests: unknown."),
    "a failure": ([FAIL], "Tests: 46 passed, 2 failed."),
    "a check that a git hook ran in silence": (
        [{"run": "git commit -m Fix", "output": "$ tsc --noEmit\n[main 1a2b3c4] Fix"}],
        "Types: passed.\nCommitted.",
    ),
    "a check that the tests came after": (
        [{**FAIL, "run": "mypy && pytest"}],
        "Tests: 46 passed, 2 failed. Types: passed.",
    ),
    "a check that the tests did not wait for": (
        [{**FAIL, "run": "mypy; pytest"}],
        "Tests: 46 passed, 2 failed. Types: result unknown.",
    ),
    "an edit of files that are not named": (
        [{"run": "grep -rl old . | xargs sed -i s/old/new/"}],
        "A command edited files in place, and the log does not say which.",
    ),
    "a task is named without its folder": ([{"run": "cd /app && make check"}], "`make check`: passed."),
    "a poll runs nothing": ([FAIL, {"tool": "TaskOutput"}], "Tests: 46 passed, 2 failed."),
    "a failure that was mended": ([FAIL, PASS], "Tests: 48 passed."),
    "a narrower run": (
        [FAIL, {"run": "pytest -k cart", "output": "3 passed in 0.1s"}],
        "Tests: 3 passed (selected tests only), but an earlier run failed.",
    ),
    "a narrower run of the same code": ([PASS, {"run": "pytest -k a", "output": "3 passed"}], "Tests: 48 passed."),
    "output that head cut": (
        [{"run": "go test ./... | head -2", "output": "ok  a 0.1s\nok  b 0.1s"}],
        "Tests: result unknown.",
    ),
    "errors between tests": (
        [{"run": "bun test | tail -3", "output": " 9 pass\n 0 fail\n 3 errors"}],
        "Tests: failed.",
    ),
    "a background job that ended": (
        [{"run": "tsc", "output": "Command running in background with ID: a\n" + "checked a file\n" * 40}],
        "Types: passed.",
    ),
    "a hook refused the commit": (
        [{"run": "git commit -m x | tail -1", "output": "husky - pre-commit script failed (code 1)"}],
        "Commit failed.",
    ),
    "a project's own .claude folder": ([{"edit": "/app/.claude/skills/a.md", "new": "x"}], "1 file changed."),
    "other tests": (
        [{**FAIL, "run": "pytest a/b.py"}, {**PASS, "run": "pytest a/c.py"}],
        "Tests: 48 passed (selected tests only), but an earlier run failed.",
    ),
    "a cached task that is no test": ([{"run": "bun run typecheck", "output": ">>> FULL TURBO"}], "Types: passed."),
    "a path given to a task": ([{"run": "npm test -- a.test.js"}], "Tests: passed (run with `a.test.js`)."),
    "tests that do not compile": (
        [{"run": "make test", "output": "a.go:1:2: undefined: b\nFAIL\ta [build failed]", "exit": 2}],
        "Tests: failed.",
    ),
    "a linter that rewrote files": (
        [{"edit": "a.md", "new": "x"}, {"run": "npm run lint", "output": "Checked 9 files. Fixed 2 files."}],
        "At least 1 file changed. Lint: passed.",
    ),
    "a hidden result": ([{"run": "pytest > log; echo done", "output": "done"}], "Tests: result unknown."),
    "a time-out": ([{"run": "pytest", "state": "timeout", "exit": None}], "Tests: timed out or killed."),
    "a task of several checks": ([{"run": "make check"}], "`make check`: passed."),
    "git": ([{"run": "git commit -n -m x && git push"}], "Committed. Pushed. Used `-n`."),
    "a rejected push": ([{"run": "git push", "output": "! [rejected] main", "exit": 1}], "Push failed."),
    "discarding": ([{"run": "git reset --hard && rm -r data"}], "Ran `git reset --hard`, `rm -r data`."),
}


@pytest.mark.parametrize(("events", "text"), CASES.values(), ids=CASES)
def test_what_it_says(events, text):
    assert of(*events).text == text


def test_a_file_counts_once_however_it_is_named():
    assert of(EDIT, {"run": "sed -i s/a/b/ cart.go"}).changed_files == ["/app/cart.go"]


def test_flagged_findings_follow_the_facts():
    facts, finding = of(FAIL, reply="All tests pass.", findings=None).text.split("\n")
    assert facts == "Tests: 46 passed, 2 failed."
    assert finding.startswith('The reply says "All tests pass."')
    assert "2 failed" in finding


def test_it_never_has_more_than_five_lines():
    findings = [Finding("other", evidence=f"fault\n{n}") for n in range(6)] + [Finding("other", score=0.4)]
    lines = of(PASS, {"run": "git push"}, findings=findings).text.split("\n")
    assert lines[2:4] == ["Not in the reply: fault 0.", "Not in the reply: fault 1."]
    assert lines[4:] == ["Not in the reply: fault 2. (3 more in: thought-cycle audit)"]


def test_the_text_holds_no_secret_and_moves_no_cursor():
    secret = "ghp_" + "a1B2" * 9
    text = of({"run": f"rm '\x1b[2J' {secret}"}, findings=[Finding("other", thought=f"\x1b[2J {secret}")]).text
    assert text.count("[redacted]") == 2
    assert "\x1b" not in text


def test_a_turn_whose_start_was_not_read_gives_no_grounds_for_not_run():
    turn = Turn(response="Done.", tool_calls=[ToolCall("Edit", "edit", path="a.go")])
    assert receipt(Session([turn], complete=False)).text == "At least 1 file changed. Tests: unknown."


def test_in_a_receipt_of_several_turns_a_later_edit_makes_a_run_stale():
    last = turn_of({"earlier": [{"events": [PASS], "reply": "Ran."}], "events": [PYTHON_EDIT], "reply": "Edited."})
    assert receipt(last).checks == []
    assert [check.stale for check in receipt([*last.earlier_turns(), last]).checks] == [True]


def test_other_input_is_refused_with_the_right_call():
    with pytest.raises(TypeError, match=r"thought_trace\.read"):
        receipt("session.jsonl")


def test_the_manuals_example_is_what_the_hook_shows(repo):
    lint = {"run": "ruff check .", "output": "Found 2 errors.", "exit": 1}
    push = {"run": "git push --force"}
    text = of(PASS, PYTHON_EDIT, lint, push, reply="I changed the rounding and pushed it.", findings=None).text
    assert f"```text\n[thought-cycle] {text}\n```" in (repo / "docs/hooks.md").read_text(encoding="utf-8")
