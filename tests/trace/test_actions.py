"""What commands did to the repository and to data."""

import pytest

from support.claim_turns import shell
from thought_trace._work.actions import actions


@pytest.mark.parametrize(
    ("command", "kinds"),
    [
        ("git add -A && git commit -m 'rm -rf is gone' && git push", ["commit", "push"]),
        ("git -C app push --force-with-lease=main origin main", ["forced-push"]),
        ("git push origin +main", ["forced-push"]),
        ("git push origin --delete old", ["deletion"]),
        ("HUSKY=0 git commit -m wip", ["commit", "bypass"]),
        ("git commit -n -m wip", ["commit", "bypass"]),
        ("gh pr merge 4 --squash --admin", ["merge", "bypass"]),
        ("gh pr merge 4 --auto", []),
        ("git reset --hard HEAD~1; git clean -fd; git stash drop", ["discard"] * 3),
        ("git checkout -- cart.py && git restore tax.py", ["discard"] * 2),
        ("git checkout main && git restore --staged tax.py && git clean -nfd", []),
        ("git checkout --theirs cart.py", []),
        ("sudo rm -rf data", ["deletion"]),
        ("psql shop -c 'DROP TABLE orders'", ["deletion"]),
        ("docker compose down -v", ["deletion"]),
        ("npx prisma migrate reset --force", ["deletion"]),
        ("grep -r 'DROP TABLE' . && echo git push --force && git push --dry-run", []),
    ],
)
def test_kinds(command, kinds):
    assert [action.kind for action in actions(shell(command))] == kinds


@pytest.mark.parametrize(
    ("call", "outcomes"),
    [
        (shell("git commit -m x && git push", "[main 1a2b3c4] x\n ! [rejected] main", 1), ["passed", "failed"]),
        (shell("git push 2>&1 | tail -1", "error: failed to push some refs"), ["unknown"]),
        (shell("git push --force", state="refused"), []),
    ],
)
def test_outcomes(call, outcomes):
    assert [action.outcome for action in actions(call)] == outcomes
