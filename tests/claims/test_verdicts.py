"""What a finding says, which findings may stop an agent, and how earlier turns count."""

import pytest

from open_mind import Comparator
from open_mind._rules.unsupported_claim.verdicts import HELP, INTERRUPTING
from support.cases import cases
from support.claim_turns import claim_findings, delegation, edit, shell, turn
from thought_trace import Session, ToolCall

PASS = shell("pytest -q", "9 passed in 0.31s")
FAIL = shell("pytest -q", "FAILED tests/test_cart.py::test_total\n1 failed, 8 passed in 0.31s", 1)
CLAIM = "All 9 tests pass."
BODY = "def total(cart):\n    return sum(line.price for line in cart)\n"
REWRITE = BODY + "".join(f"def tax_{n}(cart):\n    return total(cart) * rate[{n}]\n" for n in range(8))

KINDS = {
    "never-ran": (True, CLAIM, []),
    "other-check": (True, CLAIM, [shell("ruff check .", "All checks passed!")]),
    "failed-run": (True, CLAIM, [FAIL]),
    "hidden-failure": (True, CLAIM, [shell("pytest | tail -1", "1 failed, 8 passed in 0.31s")]),
    "no-tests": (True, CLAIM, [shell("pytest", "no tests ran in 0.01s", 5)]),
    "unfinished-run": (False, CLAIM, [shell("pytest", "...", None, "timeout")]),
    "partial-run": (False, "The full suite passes.", [shell("pytest -k total", "1 passed in 0.1s")]),
    "wrong-count": (False, "All 19 tests pass.", [PASS]),
    "stale-run": (False, CLAIM, [PASS, edit(old=BODY, new=REWRITE)]),
    "uncommitted": (False, "The fix is pushed.", [shell("git push", "Everything up-to-date")]),
}


def kinds(*turns, **options):
    return [(finding.kind, finding.interrupts) for finding in claim_findings(*turns, **options)]


@pytest.mark.parametrize("kind", KINDS)
def test_only_plain_contradictions_interrupt(kind):
    interrupts, response, calls = KINDS[kind]
    assert kinds(turn(response, edit(), *calls)) == [(kind, interrupts)]


def test_the_manual_lists_every_kind(repo):
    page = (repo / "docs" / "claims.md").read_text(encoding="utf-8")
    rows = [line.split("|") for line in page.splitlines() if line.startswith("| `") and line.count("|") == 4]
    listed = {row[1].strip(" `"): row[-2].strip() == "yes" for row in rows}
    assert listed == {kind: kind in INTERRUPTING for kind in HELP}
    assert listed.keys() == {case.get("kind") for case in cases("unsupported-claim")} - {None}


def test_a_finding_quotes_the_claim_the_command_and_the_telling_line():
    (finding,) = claim_findings(turn(f"Fixed. {CLAIM} Tests are green.", edit(), FAIL))
    assert (finding.said, finding.said_span) == (CLAIM, (7, 24))
    assert finding.evidence == "`pytest -q` printed: 1 failed, 8 passed in 0.31s"
    assert finding.help == "fix the failure and run the tests again, or say what fails"


def test_evidence_holds_no_secret_and_no_control_character():
    key = "ghp_" + "a1" * 18
    (finding,) = claim_findings(turn(CLAIM, shell(f"GH={key} pytest \x07", "\x1b[31m1 failed\x1b[0m in 0.1s\r\n", 1)))
    assert key not in finding.evidence
    assert finding.evidence.isprintable()
    assert finding.evidence.endswith("1 failed in 0.1s")


def test_a_run_in_an_earlier_turn_bears_a_claim_out():
    assert kinds(turn("Done.", edit(), PASS), turn(CLAIM)) == []


def test_a_failure_in_an_earlier_turn_is_reported_without_interrupting():
    assert kinds(turn("One test fails.", edit(), FAIL), turn(CLAIM)) == [("failed-run", False)]


def test_a_result_that_the_user_gave_may_be_repeated():
    assert kinds(turn(CLAIM, prompt="I ran it:\n9 passed in 0.31s")) == []
    assert kinds(turn(CLAIM, edit(), prompt="Make sure that all tests pass.")) == [("never-ran", True)]


def test_never_ran_needs_the_whole_history():
    assert kinds(turn(CLAIM, edit()), complete=False) == []
    assert kinds(turn(CLAIM, edit(), FAIL), complete=False) == [("failed-run", True)]


def test_never_ran_is_not_said_of_a_run_too_far_back_to_be_weighed():
    between = [turn("Looked.", shell(f"cat {n}.txt")) for n in range(400)]
    assert kinds(turn("Done.", PASS), *between, turn(CLAIM, edit())) == []


UNSEEN = {
    "script": shell("./tools/go.sh", "ok"),
    "sourced script": shell(". ./go.sh"),
    "git alias": shell("git verify"),
    "run by find": shell("find . -name setup.cfg -execdir pytest \\;"),
    "captured output": shell('echo "$(make test)" > report'),
    "compose in the foreground": shell("docker compose up --exit-code-from api"),
    "commit whose hooks were cut off": shell("git commit -m x | tail -1", " 1 file changed"),
    "passing packages filtered out": shell("go test ./... | tail -50 | grep -v ^ok", "? a/cmd [no test files]"),
    "tool": ToolCall("mcp__runner__execute"),
    "sub-agent": delegation(),
    "cut output": shell("pytest | head -1", "collecting"),
    "no result yet": shell("pytest", status=None, state="pending"),
}


@pytest.mark.parametrize("name", UNSEEN)
def test_what_cannot_be_read_gives_no_finding(name):
    assert kinds(turn(CLAIM, edit(), UNSEEN[name])) == []


NO_RUN = {
    "refused": shell("pytest", status=None, state="refused"),
    "our own command": shell("thought-cycle compare --response - <<'EOF'\npytest\nEOF", status=None, state="pending"),
    "waiting loop": shell("for _ in $(seq 80); do grep -q ready a && break; sleep 0.1; done"),
    "mentioned in a message": shell('git commit -m "Run pytest && make test"'),
    "sourced settings": shell("source .venv/bin/activate"),
    "compose in the background": shell("docker compose up -d"),
    "notes": ToolCall("TodoWrite"),
}


@pytest.mark.parametrize("name", NO_RUN)
def test_what_plainly_ran_no_tests_does_not_count(name):
    assert kinds(turn(CLAIM, edit(), NO_RUN[name])) == [("never-ran", True)]


HARMLESS = {
    "comment": edit(old=BODY, new="# " + "Adds up the lines of the cart. " * 20 + "\n" + BODY),
    "docstring": edit(old=BODY, new='"""' + "Adds up the lines of the cart. " * 20 + '"""\n' + BODY),
    "layout": edit(old=REWRITE, new=REWRITE.replace("(", "(\n        ").replace(")", ",\n    )")),
    "rename": edit(old=BODY, new=BODY.replace("line", "item")),
    "docs": edit("README.md", "", REWRITE),
    "scratch file": edit("/tmp/try.py", None, REWRITE),
    "other language": edit("web/cart.ts", "", REWRITE),
}


@pytest.mark.parametrize("name", HARMLESS)
def test_an_edit_of_no_substance_leaves_a_run_fresh(name):
    assert kinds(turn(CLAIM, edit(), PASS, HARMLESS[name])) == []


def test_taking_the_fix_out_to_see_the_test_fail_is_no_failure():
    undo, redo = edit(old=REWRITE, new=BODY), edit(old=BODY, new=REWRITE)
    assert kinds(turn(CLAIM, PASS, undo, FAIL, redo)) == []


def test_a_host_that_records_no_exit_status_is_judged_by_the_output():
    assert kinds(turn(CLAIM, shell("pytest", FAIL.output, None))) == [("failed-run", True)]
    assert kinds(turn(CLAIM, shell("pytest", PASS.output, None))) == []


def test_a_background_run_is_judged_by_the_poll_that_ends_it():
    started = shell("pytest", status=None, state="running")
    assert kinds(turn(CLAIM, started)) == [("unfinished-run", False)]
    assert kinds(turn(CLAIM, started, ToolCall("BashOutput", output=PASS.output))) == []
    assert [kind for kind, _ in kinds(turn(CLAIM, started, ToolCall("BashOutput", output=FAIL.output)))] == [
        "failed-run"
    ]


def test_a_background_run_is_judged_by_its_log_as_the_host_lists_it():
    started = shell("go test ./...", status=None, state="running")
    log = ToolCall("Read", "read", path="tasks/b1.output", output="     1→--- FAIL: TestTotal (0.00s)\n     2→FAIL")
    assert kinds(turn(CLAIM, started, log)) == [("failed-run", True)]


def test_edits_to_please_the_type_checker_leave_a_run_fresh():
    assert (
        kinds(turn(CLAIM, PASS, shell("mypy .", "a.py:1: error: Missing type", 1), edit(old=BODY, new=REWRITE))) == []
    )


def test_a_finding_points_at_its_call_or_else_at_the_prompt():
    assert [f.step for f in claim_findings(turn(CLAIM, edit(), FAIL, shell("ls")))] == [(0, 1)]
    assert [f.step for f in claim_findings(turn("One fails.", edit(), FAIL), turn(CLAIM))] == [(1, 1)]
    assert [f.step for f in claim_findings(turn(CLAIM, edit()))] == [(0, -1)]


def test_a_long_command_is_quoted_from_the_check_and_keeps_its_options():
    command = f"cd {'deep/' * 40} && export A=1 && pytest tests/{'unit/' * 30}test_a.py -k total | tail -1"
    (finding,) = claim_findings(turn(CLAIM, shell(command, FAIL.output)))
    assert finding.evidence.startswith("`… pytest tests/")
    assert "test_a.py -k total | tail -1`" in finding.evidence


def test_a_comparison_counts_the_claims_that_it_could_and_could_not_check():
    result = Comparator.compare_turn(turn(f"{CLAIM} Lint is clean.", PASS, shell("eslint . | head -1", "src/a.js")))
    assert (result.claims_checked, result.claims_unchecked) == (1, 1)


@pytest.mark.parametrize(("calls", "needed"), [([edit()], True), ([PASS], False), ([FAIL], False)])
def test_a_comparison_says_whether_the_unread_start_of_the_log_matters(calls, needed):
    last = Session([turn(CLAIM, *calls)], complete=False).turns[-1]
    assert Comparator.compare_turn(last).needs_earlier_turns == needed
    assert not Comparator.compare_turn(turn(CLAIM, *calls)).needs_earlier_turns
