"""What a check returns."""

from __future__ import annotations

from thought_trace import Record, quote, redact


class Verdict(Record):
    """A pass, or one line and its fix. With neither `passed` nor a `line`, the draft could not be judged."""

    passed: bool
    line: str = ""  # verbatim from the draft
    suggested_fix: str = ""
    rule: str = ""  # the rule that failed the draft, "model", or "no-verdict"
    span: tuple[int, int] | None = None  # offsets of `line` in the draft

    def __bool__(self) -> bool:
        return self.passed

    def __str__(self) -> str:
        if self.passed:
            return "PASS"
        if not self.line:
            return f"NO VERDICT: {self.suggested_fix}"
        return f"REVISE  {self.rule}\n  line: {quote(redact(self.line))}\n  fix:  {redact(self.suggested_fix)}"


def no_verdict(why: str) -> Verdict:
    return Verdict(passed=False, suggested_fix=why, rule="no-verdict")
