"""How each check on a command line ended, going by the exit status and the output together."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import takewhile

from .._record import Record
from .commands import Purpose, commands
from .kinds import (
    ALL,
    BUILD,
    CACHED,
    CHECKS,
    CI,
    COMMIT,
    EMPTY,
    FAILED,
    LINT,
    PASSED,
    PUSH,
    RUNNING,
    STOPPED,
    TESTS,
    TIMEOUT,
    TYPES,
    UNKNOWN,
)
from .output import (
    Reading,
    diagnostic,
    echoed_commands,
    error_line,
    failing_tests,
    is_shortened,
    last_line,
    read_output,
)
from .programs import LANGUAGES, TASK_RUNNERS
from .runner_output import ANY
from .shell import Command

Commands = Sequence[tuple[Command, Purpose]]

_TIMED_OUT = ("Command timed out", "command timed out", "Timed out after")
_IN_BACKGROUND = ("Command running in background", "Process running with session ID", "moved to the background")
_SELDOM_FAIL = ("cd", "echo", "export", "source", ".", "set", "head", "tail", "tee", "true", "git", "")
_QUIET = (LINT, TYPES, BUILD)  # these may print nothing when they pass
_BROKEN_PIPE = 141
_NO_OUTPUT = "(Bash completed with no output)"  # Claude Code writes this in place of nothing
_PER_PACKAGE = ("[no test", "test result: ok")  # said of one package, so the others may have had tests


class Run(Record):
    """One kind of check, in one tool call."""

    kind: str
    outcome: str
    command: str
    line: str = ""  # the line of the output that shows the outcome
    hidden: bool = False  # it failed, but the command line as a whole did not
    selection: tuple[str, ...] = ()
    program: str = ""
    reading: Reading = Reading({})
    truncated: bool = False  # only part of the output was kept
    part: str = ""  # the simple command within `command` that ran the check
    failing: tuple[str, ...] = ()  # the names of the tests that failed, as far as the output gives them

    @property
    def language(self) -> str:
        return LANGUAGES.get(self.program, "")


class ShellCall:
    """A shell call that may have run checks."""

    def __init__(self, command: str, found: Commands, output: str, status: int | None, state: str) -> None:
        self.command, self.found, self.output, self.state = command, found, output, state
        self.status = 1 if status is None and state == "error" else status
        self.reading = read_output(output)
        self.lines = self.reading.lines
        self.named = {kind: n for n, (_, purpose) in enumerate(found) for kind in purpose.kinds}
        self.checking = [n for n, (_, purpose) in enumerate(found) if purpose.kinds or purpose.may_run_anything]
        by_runner = any(self._may_wrap(purpose) for _, purpose in found)
        self.echoed = [p for line in (echoed_commands(output) if by_runner else ()) for _, p in commands(line)]

    def runs(self) -> dict[str, Run]:
        # What the output shows counts too, unless it comes from a plain tool that is known to do something else.
        wrappers = [n for n in self.checking if self._may_wrap(self.found[n][1])]
        # A task runner says "cached" or "stopped" of any task, so that shows no tests.
        signs = [kind for kind, outcome in self.lines if outcome not in (CACHED, STOPPED)]
        shown = [kind for kind in signs if kind in CHECKS and (wrappers or kind == BUILD)]
        shown += [kind for purpose in self.echoed for kind in purpose.kinds if kind in _QUIET]  # as "$ tsc" in a hook
        positions = {**dict.fromkeys(shown, (wrappers or self.checking)[-1]), **self.named}
        runs = {kind: self._run(kind, position) for kind, position in positions.items()}
        return {kind: run for kind, run in runs.items() if kind in self.named or run.outcome != UNKNOWN}

    @staticmethod
    def _may_wrap(purpose: Purpose) -> bool:
        return (
            purpose.may_run_anything
            or purpose.program in TASK_RUNNERS
            or not {ALL, COMMIT, PUSH}.isdisjoint(purpose.kinds)
        )

    def _run(self, kind: str, position: int) -> Run:
        purpose = self.found[position][1]
        cut = self._is_cut(position)
        outcome, line = self._outcome(kind, position, cut)
        same = [other for _, other in self.found if kind in other.kinds]
        selection = tuple(word for other in same for word in other.selection) if all(p.selection for p in same) else ()
        hidden = outcome == FAILED and self.status == 0
        part = " ".join(self.found[position][0].words)
        failing = failing_tests(self.output) if (kind, outcome) == (TESTS, FAILED) else ()
        return Run(
            kind, outcome, self.command, line, hidden, selection, purpose.program, self.reading, cut, part, failing
        )

    def _outcome(self, kind: str, position: int, cut: bool) -> tuple[str, str]:
        failure, success = self.lines.get((kind, FAILED), ""), self.lines.get((kind, PASSED), "")
        if kind in (COMMIT, PUSH) and success:
            return PASSED, success
        if kind == CI and not failure and (pending := self.lines.get((CI, RUNNING))):
            return RUNNING, pending
        if not failure and not (success and kind == TESTS) and (empty := self._emptiness(kind)):
            return (UNKNOWN, "") if cut and any(sign in empty for sign in _PER_PACKAGE) else (EMPTY, empty)
        if unfinished := self._unfinished(position):
            summed_up = success and (kind != TESTS or self.reading.passes)
            return (unfinished, "") if position == self.checking[-1] and not summed_up else (UNKNOWN, "")
        contradicted = kind == CI or (kind == TESTS and self.reading.failures)
        if self.status == 0 and self._decides_status(position) and not contradicted:
            return PASSED, success
        if failure:
            return (UNKNOWN, "") if success and self._is_repeated(position) else (FAILED, failure)
        if success:
            return (FAILED, error_line(self.output)) if self._ends_in_error(kind, position) else (PASSED, success)
        if kind in _QUIET and (self._ran_in_silence(position) or self._led_to_tests(position)):
            return PASSED, ""
        line = self._failure_without_sign(kind, position) if kind in self.named else None
        return (UNKNOWN, "") if line is None else (FAILED, line)

    def _ran_in_silence(self, position: int) -> bool:
        """A compiler or a linter says why it fails. So it passed if `tsc | head; echo done` printed only "done"."""
        later = {command.words[:1] for command, _ in self.found[position + 1 :]}
        if self.status != 0 or not later or not later <= {("head",), ("tail",), ("echo",)}:
            return False
        if any(sign in self.command.replace("2>&1", "") for sign in (">", "||", "--silent")):
            return False
        echoed = " ".join(" ".join(command.words[1:]) for command, _ in self.found if command.words[:1] == ("echo",))
        return self.output.replace(_NO_OUTPUT, "").split() == echoed.split()

    def _led_to_tests(self, position: int) -> bool:
        """In `tsc && pytest`, a count of passed tests shows that the first command passed."""
        between = self.found[position : self.named.get(TESTS, 0)]
        is_chained = bool(between) and all(command.operator == "&&" for command, _ in between)
        return is_chained and bool(self.reading.passes) and not self._may_run_tests_itself(position)

    def _may_run_tests_itself(self, position: int) -> bool:
        return any(purpose.may_run_anything or TESTS in purpose.may_run for _, purpose in self.found[: position + 1])

    def _ends_in_error(self, kind: str, position: int) -> bool:
        """Whether the tests passed and their runner failed all the same, as over an unhandled error or low coverage."""
        others = {other for other, outcome in self.lines if outcome == FAILED} - {ANY}
        if kind != TESTS or not self.status or self.status == _BROKEN_PIPE or others or len(self.echoed) > 1:
            return False
        return self.found[position][1].kinds == (TESTS,) and self.checking == [position] == [len(self.found) - 1]

    def _emptiness(self, kind: str) -> str:
        if kind == TESTS and self.echoed and all(purpose.program == "echo" for purpose in self.echoed):
            return last_line(self.output)  # a placeholder for a test script
        return self.lines.get((kind, EMPTY), "")

    def _failure_without_sign(self, kind: str, position: int) -> str | None:
        """The line that shows a command to have failed though it left no sign of its own. None if nothing does."""
        failures = {other: line for (other, outcome), line in self.lines.items() if outcome == FAILED}
        is_alone = len(self.checking) == 1 and len(self.found[position][1].kinds) == 1
        if is_alone and kind not in (COMMIT, PUSH):
            for other, line in failures.items():
                if other in (ANY, BUILD, TYPES) or kind in (ALL, BUILD):
                    return line
            if kind in _QUIET and self._runs_alone(position) and (line := diagnostic(self.output)):
                return line
        if not self.status:
            return self._echoed_failure(position)
        for other, line in failures.items():
            earlier = self.named.get(other, position)
            if earlier < position and all(command.operator == "&&" for command, _ in self.found[earlier:position]):
                return line  # the chain stopped before it
        is_last_git = kind in (COMMIT, PUSH) and position == len(self.found) - 1
        if self._decides_status(position) and (is_last_git or (is_alone and self._runs_alone(position))):
            return last_line(self.output)
        return None

    def _echoed_failure(self, position: int) -> str | None:
        """What `check || echo failed` or `check; echo $?` printed, if that shows a failure."""
        operator, (program, *message) = self.found[position][0].operator, self.found[-1][0].words or ("",)
        if position != len(self.found) - 2 or program != "echo" or not message:
            return None
        line = last_line(self.output)
        is_status = operator == ";" and message[-1].endswith("$?") and line[-1:].isdecimal() and line[-1] != "0"
        return line if is_status or (operator == "||" and line == " ".join(message)) else None

    def _unfinished(self, position: int) -> str:
        edges = self.output[:200] + self.output[-200:]
        if (
            self.state == "timeout"
            or self.status in (124, 137)
            or (self.status and any(m in edges for m in _TIMED_OUT))
        ):
            return TIMEOUT
        # Once a job has ended, its output follows the notice that it went to the background.
        notice = edges if self.status is None else self.output[-400:]
        if self.state == "running" or (not self.status and any(sign in notice for sign in _IN_BACKGROUND)):
            return RUNNING
        waited = any(command.words[:1] in (("wait",), ("sleep",)) for command, _ in self.found)
        return RUNNING if self.found[position][0].operator == "&" and not waited else ""

    def _decides_status(self, position: int) -> bool:
        """Whether the command line would have failed if this command had."""
        operators = [command.operator for command, _ in self.found[position:]]
        if (operators[0] == "|" and "pipefail" not in self.command) or "--exit-zero" in self.command:
            return False
        return all(operator in ("&&", "|", "") for operator in operators)

    def _runs_alone(self, position: int) -> bool:
        return all(n == position or purpose.program in _SELDOM_FAIL for n, (_, purpose) in enumerate(self.found))

    def _is_repeated(self, position: int) -> bool:
        """Whether the same check also ran earlier on this line, in which case the failure may be the earlier one's."""
        words = self.found[position][0].words
        return not self.reading.failures and any(command.words == words for command, _ in self.found[:position])

    def _is_cut(self, position: int) -> bool:
        if is_shortened(self.output):
            return True
        piped = takewhile(
            lambda pair: pair[0][0].operator == "|", zip(self.found[position:], self.found[position + 1 :])
        )
        return any(self._drops_lines(command) for _, (command, _) in piped)

    def _drops_lines(self, command: Command) -> bool:
        program, *options = command.words or ("",)
        kept = next((int(digits) for word in options if (digits := word.lstrip("-n")).isdecimal()), 10)
        return program not in ("tee", "cat") and (
            program not in ("head", "tail") or self.output.count("\n") + 3 >= kept
        )
