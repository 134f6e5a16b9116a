"""What runners print, as data. Lines that only count tests are read by `output.py` with the words at the end.

A sign is text that a line holds, or begins with if the sign begins with `^`. A pair adds a pattern that the line must
match too, which is compiled only once the text has been found.
"""

from __future__ import annotations

from .kinds import (
    BUILD,
    CACHED,
    CI,
    COMMIT,
    EMPTY,
    FAILED,
    FORMAT,
    LINT,
    PASSED,
    PUSH,
    RUNNING,
    STOPPED,
    TESTS,
    TYPES,
    table,
    words,
)

ANY = ""  # the sign does not tell which kind of check printed it

SIGNS: dict[tuple[str, str], tuple[str | tuple[str, str], ...]] = {
    (TESTS, FAILED): (
        "^FAILED ",  # pytest, unittest
        "^ERROR collecting",
        "during collection",
        "^ImportError while loading conftest",
        "^--- FAIL",  # Go
        "^FAIL\t",
        '"Action":"fail"',
        ("FAIL ", r"^FAIL (?!Required)"),  # Jest, Vitest
        "^FAIL: ",
        "^(fail) ",  # Bun
        "^✖ failing tests:",  # Node
        "^not ok ",  # TAP
        "^test result: FAILED",  # Rust
        "^error: test failed",
        "There are test failures",  # Maven
        "There were failing tests",  # Gradle
        ("> Task ", r"(?i)test FAILED"),
        "^Failed!",  # .NET
        "^Test Run Failed",
        "^Test Run Aborted",
        "^Failed examples:",  # RSpec
        "occurred outside of examples",
        "^FAILURES!",  # PHPUnit, JUnit
        "^ERRORS!",
        "^The following tests FAILED",  # CTest
        "** TEST FAILED **",
        "Some tests failed",
        ("Failed: ", r"^Failed: +\S+#test"),  # Turborepo
    ),
    (TESTS, EMPTY): (
        "no tests ran",
        "NO TESTS RAN",
        "^collected 0 items",
        "^Ran 0 tests",
        "No tests found",
        "No test files found",
        "No test is available",
        "No test matches the given",
        "No tests to run",
        "There are no tests to run",
        "No tests were executed",
        "No tests were found",
        "No tests executed",
        "No examples found",
        "No specs found",
        "[no tests to run]",
        "[no test files]",
        ":test NO-SOURCE",
        "Tests are skipped.",
        "no test specified",
    ),
    (TESTS, PASSED): (
        ("ok ", r"^ok\s+\S+\s+(?:\(cached\)|[\d.]+s)(?!.*no tests to run)"),
        "^--- PASS",
        '"Action":"pass"',
        "^PASS ",
        "^OK (",
        "^Test Run Successful",
        "100% tests passed",
        "** TEST SUCCEEDED **",
        "All tests passed",
    ),
    (TESTS, STOPPED): (
        "! stopping after ",  # pytest
        "! Interrupted: ",
        "! KeyboardInterrupt",
        "^panic: test timed out",  # Go
        "^Bailed out after",  # Bun
        "^Bail out!",  # TAP
        "^Test Run Aborted",
        (" did not run", r"^\d+ did not run"),  # Playwright
        (" tests were not run", r"\d+ tests were not run"),  # nextest
        (" total", r"^Test Suites: .* \d+ of \d+ total"),  # Jest
        (". SKIPPED", r"\.{4} SKIPPED$"),  # Maven
    ),
    (TESTS, CACHED): (
        ">>> FULL TURBO",
        ("Nx read the output", r" (\d+) out of \1 tasks"),
        (" actionable task", r": \d+ up-to-date$"),
    ),
    (BUILD, FAILED): (
        "^error: could not compile",
        "^error[E",
        "[build failed]",
        (
            ".go:",
            r"^\S+\.go:\d+:\d+: (?:undefined|cannot|syntax error|too many|not enough|missing|declared|.* not used)",
        ),
        "COMPILATION ERROR",
        "Compilation failed",
        "^Build FAILED",
        ": error CS",
        (" Error(s)", r"^[1-9]\d* Error\(s\)"),
        "^Failed to compile",
        "^error during build",
        "Build failed",
        "^Build error occurred",
        ("compiled with ", r"with [1-9]\d* error"),
        (": error: ", r"\.(?:c|cc|cpp|h|hpp|java|swift):\d+"),
        "undefined reference to",
        "failed to solve",
        "** BUILD FAILED **",
        ("Failed: ", r"^Failed: +\S+#build"),
    ),
    (BUILD, PASSED): (
        ("Finished ", r"^Finished .*(?:profile|target\(s\))"),
        "^Build succeeded",
        "BUILD SUCCESS",
        "Compiled successfully",
        "compiled successfully",
        "✓ built in",
        "^Successfully built",
        "^Build complete",
    ),
    (TYPES, FAILED): (
        "error TS",
        ("Found ", r"^Found [1-9]\d* errors? in \d+ files? \("),  # mypy
        (": error: ", r"\.pyi?:\d+"),
        (" informations", r"^[1-9]\d* errors?,"),  # Pyright
        "^Type error: ",
        ("svelte-check found", r"found [1-9]\d* error"),
    ),
    (TYPES, PASSED): ("^Success: no issues found", (" informations", r"^0 errors,"), "svelte-check found 0 errors"),
    (TYPES, EMPTY): ("found in 0 source files", "^No source files found", "There are no .py[i] files"),
    (LINT, EMPTY): (
        "No Python files found under",  # Ruff
        "^Checked 0 files",  # Biome
        (" on 0 files", "^Finished in "),  # Oxlint
        "^0 files inspected",  # RuboCop
        "^Linting: 0 file",  # markdownlint
        "matched no packages",  # go vet
        "No files matching the pattern",  # ESLint
        "File ignored because",
    ),
    (FORMAT, EMPTY): ("No Python files are present", "No Python files found under", "No matching files"),
    (LINT, FAILED): (
        (" problem", r"problems? \([1-9]\d* error"),  # ESLint
        ("Found ", r"^Found [1-9]\d* errors?(?:\.| \(\d+ fixed, [1-9])"),  # Ruff, Biome
        (".py:", r"^\S+\.py:\d+:\d+: [EFW]\d{3}"),  # Flake8
        (" issues:", r"^[1-9]\d* issues:"),  # golangci-lint
        (" detected", r"inspected, [1-9]\d* offenses? detected(?!.*corrected)"),  # RuboCop
        "^vet: ",
        "ESLint found too many warnings",
        ("Failed: ", r"^Failed: +\S+#lint"),
    ),
    (LINT, PASSED): (
        "^All checks passed!",
        "^0 issues.",
        "no offenses detected",
        (" corrected", r" (\d+) offenses? detected, \1 offenses? corrected"),
        "No ESLint warnings or errors",
        "No fixes applied",
        ("Found ", r"fixed, 0 remaining|warnings? and 0 errors"),
        (" problem", r"problems? \(0 errors"),
    ),
    (FORMAT, FAILED): ("would be reformatted", "Code style issues found", "^Diff in ", ": error WHITESPACE"),
    (FORMAT, PASSED): ("already formatted", "left unchanged", "use Prettier code style"),
    (CI, FAILED): ("\tfail\t", "Some checks were not successful", "completed with 'failure'", "^X "),
    (CI, RUNNING): ("\tpending\t", "Some checks are still pending"),
    (CI, PASSED): ("\tpass\t", "All checks were successful", "completed with 'success'"),
    (COMMIT, FAILED): (
        "^nothing to commit",
        "^no changes added to commit",
        "^nothing added to commit",
        "^husky - ",
        "^- hook id:",
        "hook failed",
        "Please tell me who you are",
        "failed to write commit object",
        "^Aborting commit",
        "index.lock': File exists",
        "not a git repository",
    ),
    (COMMIT, PASSED): (("] ", r"^\[[^\]]+ [0-9a-f]{7,}\] "),),
    (PUSH, FAILED): (
        "^! [re",
        "^error: failed to push",
        "^error: src refspec",
        "Could not read from remote",
        "^fatal: unable to access",
        "^fatal: Authentication failed",
        "^fatal: could not read Username",
        "has no upstream branch",
        "No configured push destination",
        "^remote: error",
        "^denied: ",
    ),
    (PUSH, PASSED): ((" -> ", r"^(?:\+ )?[0-9a-f]{6,}\.\.+[0-9a-f]{6,} |^\* \[new "), "^Everything up-to-date"),
    (ANY, FAILED): (
        ("*** ", r"^g?make(?:\[\d+\])?: \*\*\* "),
        "ELIFECYCLE",
        "ERR_PNPM_",
        "^npm ERR!",
        "^npm error",
        "^error Command failed",
        "^error: script ",
        "^error: Recipe ",
        "ERROR task failed",
        "^task: Failed to run task",
        "run failed: command",
        "BUILD FAIL",
        "Re-run Maven using",  # all that `tail` leaves of a failure
        "^rake aborted!",
        "evaluation failed :(",
        "...Failed",  # pre-commit
        "command not found",
        (": not found", r"^\S*sh: "),
        ": No module named",
        "^Traceback (most recent call last)",
        " (SyntaxError)",  # Ruby
        " (LoadError)",
        "^panic: ",
        "^Segmentation fault",
    ),
}

# How nearly every compiler and linter reports a fault.
DIAGNOSTIC = r"(?m)^\S+\.\w+:\d+:\d+: (?!(?i:warning|note|info)).*"

ERROR_WORDS = r"(?i)(?<!\b0 )\b(?:errors?|fail(?:ed)?|fatal|threshold|segmentation)\b"

# How a script that we don't know reports a failure, in its last lines.
SCRIPT_FAILURE = (
    r"(?<![\w.-])(?<!\b0 )(?<!NO )(?:FAIL(?:ED|URES?)?|MISMATCH(?:ES)?)\b(?![:=]? *0)|^(?:ERROR|FATAL)\b"
    r"|\b[1-9]\d* (?:\w+ )?(?i:failed|failures?|mismatch(?:es|ed)?|differ)\b"
    r"|\b(\d+)(?:/| of )(?!\1\b)\d+ (?:\w+ )?(?i:pass|match|ok\b)"
)

# A line that names one failing test. The name is the group that matched.
FAILING_TEST = "|".join((
    r"(?:FAILED|ERROR) (\S+(?:::\S+|\.py))",  # pytest
    r"(\S+::\S+) FAILED",
    r"(?:FAIL|ERROR): (\w+) \(",  # unittest
    r"--- FAIL: (\S+)",  # Go
    r"test (\S+) \.\.\. FAILED",  # Rust
    r"(?:\(fail\)|[✕×✗✖]) (?!failing tests|\d+ problem)(.+)",  # Bun, Jest, Vitest, Node
    r"● (.+ › .+)",  # Jest
    r"FAIL +\S+ > (.+)",  # Vitest
    r"not ok \d+ (?:- )?(.+)",  # TAP
    r"rspec \S+ # (.+)",
    r"Failed (\S+) \[",  # .NET
    r"(\S+ > .+) FAILED$",  # Gradle
    r"(\w+(?:Tests?|IT)\.\w+):\d+ ",  # Maven
    r"\d+\) (\S+::\w+)",  # PHPUnit
))  # fmt: skip
FAILING_FILE = r"FAIL\s+(\S+)"
DURATION = r" [\[(]?[\d.]+ ?m?s[\])]?$"

# A line that reports one passing test may quote any of the signs.
PASSING_LINE = ("✓", "✔", "√", "(pass)", "=== RUN", "ok ", "--- PASS", "PASS")

FAILURE_CUES = ("fail", "error", "●", "✗", "×", "✖", "rspec ", "not ok")  # in any line that is about a failure
SHORTENED = ("truncated", "trimmed", "omitted", "Output too large")  # the host left part of the output out

# A line of counts holds one of these.
COUNT_CUES = (
    " pass", " fail", "Fail", " FAILED", "Passed", " example", "Ran ", " tests", " error", " skipped", " deselected",
)  # fmt: skip
# The words that label a number on a line of counts, as in "1 failed, 8 passed" or "Failed: 2, Passed: 86".
COUNTED = table({
    PASSED: "passed pass passing succeeded success successes",
    FAILED: "failed fail failing failure failures",
    "doctests": "doctest doctests",
    "errors": "error errors",
    "total": "total tests test examples example specs spec runs run scenarios",
    "skipped": "skipped skip skips pending ignored deselected todo",
})  # fmt: skip
# The other words that such a line may hold.
COUNT_LINE = words("""in of out and with across s ms m sec seconds ok ran result results summary suite suites
    files file finished completed executed duration time elapsed warning warnings assertions assertion measured
    filtered xfailed xpassed rerun flaky slow leaky cancelled unexpected snapshots info all done subtests
    steps pendings omissions notifications""")
