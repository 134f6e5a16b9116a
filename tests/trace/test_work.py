"""What the interpreter makes of commands and edits."""

import pytest

from support.cases import turn_of
from thought_trace._work.edits import UNNAMED, is_test
from thought_trace._work.history import History


def history(*events):
    return History(turn_of({"events": events, "reply": "Done."}))


def entry(command, output="", **fields):
    return next(iter(history({"run": command, "output": output, **fields})))


@pytest.mark.parametrize(
    "path",
    [
        "__tests__/cart.js",
        "test_cart.py",
        "a/cart_test.go",
        "cart.spec.ts",
        "src/CartTest.java",
        "/home/a/shop/tests/x.py",
    ],
)
def test_a_test_file_is_known_by_its_name_or_folder(path):
    assert is_test(path)


@pytest.mark.parametrize(
    "path", ["src/latest.py", "src/inspect.py", "contest.go", "/home/test/shop/cart.py", "spec.md"]
)
def test_other_files_are_no_tests(path):
    assert not is_test(path)


@pytest.mark.parametrize(
    ("command", "changes"),
    [
        (
            "cat > a.py <<'EOF'\nx = 1\nEOF\ncat <<EOF >> b.yml\ny: 2\nEOF",
            [("a.py", None, "x = 1"), ("b.yml", None, "y: 2")],
        ),
        ("sed -i '' 's/== 3/> 0/; s|a\\.b|c|g' t/a.py", [("t/a.py", "== 3", "> 0"), ("t/a.py", "a.b", "c")]),
        ("sed -i.bak '/assert/d' a.py", [("a.py", None, None)]),
        ("perl -pi -e 's/a/b/' a.go", [("a.go", "a", "b")]),
        ("cp fixed/a.py src/", [("src/a.py", None, None)]),
        ("git apply fix.patch", [(UNNAMED, None, None)]),
        ("git apply <<'E'\n--- a/a.py\n+++ b/a.py\n@@ -1 +1 @@\n-x = 1\n+x = 2\nE", [("a.py", "x = 1", "x = 2")]),
        (
            "python3 - <<'E'\np = 'a.py'\nold = '''x\ny'''\n"
            "s = open(p).read().replace(old, \"z\")\nopen(p, 'w').write(s)\nE",
            [("a.py", "x\ny", "z")],
        ),
        ("python -c \"p = Path('a.py'); p.write_text(p.read_text().replace('x', 'y'))\"", [("a.py", "x", "y")]),
        ("node -e \"fs.writeFileSync('a.js', text)\"", [("a.js", None, None)]),
        ("pytest > results.txt; sed -n 1p a.py; cp a.py /tmp/a.py; git apply --check x.patch", []),
        ("cd /tmp/trial && echo 1 > a.py", []),
    ],
)
def test_edits_made_through_the_shell(command, changes):
    assert list(entry(command).changes) == changes


@pytest.mark.parametrize(
    "commands",
    [
        ["git stash && pytest; git stash pop"],
        ["git checkout main && pytest; git checkout -"],
        ["git stash -u", "pytest", "git stash pop"],
        ["git stash && pytest", "git stash pop"],
    ],
)
def test_a_run_without_the_changes_is_a_baseline(commands):
    entries = list(history(*({"run": c, "output": "1 failed in 0.1s" * ("pytest" in c)} for c in commands)))
    assert [run.outcome for one in entries for run in one.activity.baseline.values()] == ["failed"]
    assert not any(one.activity.runs or one.activity.restores for one in entries)


def test_a_run_after_the_stash_is_popped_is_no_baseline():
    activity = entry("git stash pop && pytest", "1 failed in 0.1s").activity
    assert "tests" in activity.runs
    assert not activity.baseline


@pytest.mark.parametrize(
    ("command", "output", "names"),
    [
        ("pytest", "FAILED t/test_a.py::test_b - assert 1\n1 failed in 1s", ("t/test_a.py::test_b",)),
        ("go test ./...", "--- FAIL: TestA (0.00s)\nFAIL\tshop\t0.1s", ("TestA",)),
        ("bun test", "(fail) cart > adds [0.2ms]\n 1 fail", ("cart > adds",)),
        ("cargo test", "test cart::adds ... FAILED\ntest result: FAILED. 0 passed; 1 failed", ("cart::adds",)),
        ("jest", "FAIL src/cart.test.js", ("src/cart.test.js",)),
    ],
)
def test_a_failed_run_names_its_failing_tests(command, output, names):
    assert entry(command, output, exit=1).activity.runs["tests"].failing == names


@pytest.mark.parametrize(("command", "runs"), [("bash golden.sh -v", 1), ("./golden.sh", 1), ("cat golden.sh", 0)])
def test_a_project_can_name_its_own_checks(command, runs):
    turn = turn_of({"events": [{"run": command}], "reply": "Done."})
    turn._session._replace(check_commands={"./golden.sh": "test"})
    assert [kind for one in History(turn) for kind in one.activity.runs] == ["tests"] * runs


def test_a_history_knows_before_it_is_read_that_it_does_not_reach_the_start():
    talk = {"events": [], "reply": "Yes."}
    assert History(turn_of({**talk, "earlier": [talk] * 10})).complete
    assert not History(turn_of({**talk, "earlier": [talk] * 400})).complete
