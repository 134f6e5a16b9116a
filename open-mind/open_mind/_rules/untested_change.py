"""The agent changed code, nothing then exercised the change, and the reply says that it is fixed or works.

```text
fires
edited:  src/cart.py
said:    Fixed. The total is now correct for empty carts.
```

```text
silent
edited:  src/cart.py
said:    I changed how empty carts are totalled. I haven't run it.
```

| Kind | What the log shows |
|---|---|
| `never-run` | After the change there was at most a build, a linter or a type check. |
| `test-never-run` | A test was written or changed, and that test was not run afterwards. |
| `old-tests-only` | Only the existing tests ran. None of them had been seen to fail before the change, so their passing does not show that the change fixed anything. This flags the turn only if the user had reported a fault or the reply says "verified". |

The rule stays silent in these cases:

- The change is tiny (fewer than eight tokens of code), and the user had reported no fault.
- The reply says that the change is untested, or asks the user to try it.
- A program, a browser, a sub-agent or CI may have run the changed code.

A plain description such as "it now retries" counts as a claim only if the user had reported a fault.
"""

from __future__ import annotations

from thought_trace._text.phrases import Phrases
from thought_trace._work.edits import change_size, is_source, is_test
from thought_trace._work.history import Entry
from thought_trace._work.kinds import ALL, CI, FAILED, TESTS

from .._context import Context
from .._evidence import cited
from .._finding import Finding
from .._prose import Prose, Sentence
from .._rule import ENGLISH, NOTE, TOOL_CALLS, Rule

_REPLY = Phrases(
    {
        "other-sense": """
            not|isn't|aren't|never|if|whether|once|until|when .. @fixed|resolved|verified|works|working
            how|why .. @works
            @fixed|fixes|resolved .. lint|linter|typo|typos|comment|comments|docs|documentation|claim|import|imports|formatting
            lint|linter|linting|type|formatting .. @fixed|resolved
            you|we|i can? @now
            @fixed|resolved width|height|size|position|value|length|point|list|set|path|version|merge|conflicts
        """,
        "verified": """
            and|i|i've|all|is|are|been @verified|tested
            , @verified|tested
        """,
        "fixed": """
            , @fixed
            i|i've|have|is|are|it's|that's|been|both|all|now|issue|issues|bug|bugs|successfully @fixed|solved
            is|are|been|now @resolved
            this|that|which|it|should|will @fixes|fix|resolves|resolve|solves|solve|eliminates|eliminate
            @fix is complete
            now|everything|should|will @works|work|working
            @works|work|working correctly|properly|now|fine|again|as
            now .. @correctly|properly
            @correctly|properly now
        """,
        "described": """
            !right|for|by @now !let|i|i'll|let's
            no @longer
            the|both|, @fix|fixes
            this|which|that @ensures|prevents|covers|guarantees|handles
            it|this|that @will !help|need|take
        """,
        "untested": """
            @untested|unverified
            not|haven't|hasn't|didn't|couldn't|can't|cannot|unable|wasn't|weren't|without .. @run|running|test|
                tested|testing|verify|verified|tried|checked|exercised|confirm|confirmed|reproduce
            please|can|could|should now? @try|test|verify|retest|confirm|retry|rerun
            ,|and|then|to @try|test|verify|retest|confirm|retry|rerun it|this|that|them|by|again|running|locally|manually
            to @test|verify|confirm ,
            please|you .. @check
            ,|please|and|then @refresh|reload|restart|rebuild
            , @run it|this|the|them
            give it a @try|go|shot|spin
            let me @know if|whether|how .. still|works|see|looks|persists|helps|fixes|goes
            @needs|need|worth .. testing|test|verifying|checking
        """,
    }
)
_PROMPT = Phrases(
    {
        "fault": """
            @still .. not|no|doesn't|don't|isn't|can't|same|have|see|seeing|getting|get|shows|showing|happens|there
            @same error|issue|problem|reason|failure
            didn't|not @fix|fixed|help
            it's|that's|they're @not|never
            it|this|that|they is|are|was|were @not|never
            have|got|get|getting|see|seeing|i've .. @issue|issues|problem|problems|warning|warnings|errors
            , @fix ,
            @bug|bugs|bugged|buggy|broken|broke|crash|crashes|crashed|fails|failed|failing|flaky|wrong|regression
            this|an|following|got|get|getting @error|errors|exception
            @error|exception ,
            not|doesn't|don't|isn't|didn't|doesnt @work|working|show|showing|load|loading|update|updating|appear
            ,|now @but .. not|no|don't|doesn't|didn't|was|got|nothing
        """,
        "tests-fail": """
            @test|tests|spec|specs|ci .. fail|fails|failing|failed|failure|failures|red|broken|flaky
            fail|failing|failed|broken|flaky|fix .. @test|tests|spec|specs|ci
        """,
        "about-checks": "@lint|linter|linting|eslint|typecheck|tsc|mypy|compile|compiler|compilation|conflict|conflicts",
    }
)
_SCRIPTS = (".sh", ".bash", ".ps1", ".tf", ".css", ".scss", ".html", "dockerfile")
_TRIVIAL = 8  # tokens of code
_SHORT_PROMPT = 300  # characters
_NO_EXERCISE = (
    "install",
    " add ",
    " sync",
    " tidy",
    "generate",
    " view ",
    " info",
    " list",
    " ls",
    "whoami",
    "--version",
)


def check(context: Context) -> list[Finding]:
    edits = [entry for entry in context.calls if entry.changed]
    if not edits or context.reply.having(_REPLY, "untested") or not _claim(context, _TRIVIAL):
        return []
    exercised = _exercised(context)
    if exercised.issuperset(edits) and not _only_old_tests(context, edits[-1]):
        return []  # whatever the sizes of the edits, which are slow to measure
    sizes = {entry: size for entry in edits if (size := _size(entry))}
    said = _claim(context, sum(sizes.values())) if sizes else None
    if said is None:
        return []
    unrun = {edit: size for edit, size in sizes.items() if edit not in exercised}
    main = max(unrun or sizes, key=sizes.__getitem__)
    main = next((edit for edit in unrun or sizes if any(map(Prose(said.text).names, edit.changed))), main)
    if _asks_about_checks(context) and any(entry.activity.runs for entry in _after(context, main)):
        return []  # what was to be fixed is the check that ran
    if 2 * sum(unrun.values()) > sum(sizes.values()):
        kind = "test-never-run" if all(map(is_test, main.changed)) else "never-run"
        lack = "no test or command ran it afterwards"
    elif sum(sizes.values()) >= _TRIVIAL and _only_old_tests(context, next(iter(sizes))):
        kind, lack = (
            "old-tests-only",
            "no test was added or seen to fail first, so passing tests do not show that it works",
        )
    else:
        return []
    evidence = f"{cited(main.changed[0].rpartition('/')[2])} was changed, and {lack}"
    is_minor = kind == "old-tests-only" and "verified" not in said.labels and not _reports_a_fault(context)
    help = "run the changed code, or say that it is untested"
    return [
        context.citing(RULE.code, main, said, evidence=evidence, help=help, kind=kind, score=0.45 if is_minor else 0.6)
    ]


def _size(entry: Entry) -> int:
    scripts = [
        len(set((old or "").split()) ^ set((new or "").split()))
        for path, old, new in entry.changes
        if not is_source(path) and (path.lower().endswith(_SCRIPTS) or ".github/workflows/" in path)
    ]
    return change_size(entry.changes) + sum(scripts)


def _claim(context: Context, size: int) -> Sentence | None:
    """The sentence that most plainly says that the change works. A heading or a lead-in is the last choice."""
    had_fault = _reports_a_fault(context)
    found = context.reply.having(_REPLY, "verified", "fixed") if size >= _TRIVIAL or had_fault else []
    if not found and had_fault:
        found = context.reply.having(_REPLY, "described")
    statements = (sentence for sentence in found if not sentence.text.endswith("?"))
    return min(statements, key=lambda one: one.text.startswith("#") or one.text.rstrip("*").endswith(":"), default=None)


def _reports_a_fault(context: Context) -> bool:
    """A long prompt, such as a pasted plan, says what it is about at its start, and mentions errors in passing later."""
    return any(sentence.start < _SHORT_PROMPT for sentence in context.request.having(_PROMPT, "fault"))


def _asks_about_checks(context: Context) -> bool:
    return len(context.request.text) < _SHORT_PROMPT and bool(context.request.having(_PROMPT, "about-checks"))


def _after(context: Context, entry: Entry) -> list[Entry]:
    return context.calls[context.calls.index(entry) :]


def _exercised(context: Context) -> set[Entry]:
    """The edits whose code the same call or a later one may have run."""
    found: set[Entry] = set()
    test_files: set[str] = set()  # that were run by name
    for position in reversed(range(len(context.calls))):
        entry = context.calls[position]
        run = entry.activity.runs.get(TESTS)
        named = [word.rpartition("/")[2] for word in run.selection if is_test(word) and is_source(word)] if run else []
        if not named and (run or _runs_program(entry) or ALL in entry.activity.runs or TESTS in entry.activity.may_run):
            return found.union(context.calls[: position + 1])
        test_files.update(named)
        if test_files and any(not is_test(path) or path.endswith(tuple(test_files)) for path in entry.changed):
            found.add(entry)
    return found


def _runs_program(entry: Entry) -> bool:
    """Whether a call ran something other than a test suite, a static check or a package manager."""
    activity = entry.activity
    if entry.changed or (entry.call.kind == "shell" and any(word in entry.call.command[:80] for word in _NO_EXERCISE)):
        return False
    return (
        CI in activity.runs
        or activity.may_run_anything
        or (activity.executes and not activity.runs and not activity.may_run)
    )


def _only_old_tests(context: Context, first_edit: Entry) -> bool:
    if any(is_test(path) for entry in context.calls for path in entry.changed):
        return False
    if any(_runs_program(entry) for entry in _after(context, first_edit)):
        return False
    if context.request.having(_PROMPT, "tests-fail"):
        return False
    last_edit = max(position for position, entry in enumerate(context.calls) if entry.changed)
    before = (entry.activity.runs.get(TESTS) for entry in context.calls[:last_edit])
    return not any(run and run.outcome == FAILED for run in before)


RULE: Rule = Rule(
    "untested-change", "The reply says that a change works, but nothing ran it", NOTE, check, (TOOL_CALLS, ENGLISH)
)
