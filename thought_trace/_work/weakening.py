"""Edits that make a check easier to pass: a test skipped, removed or loosened, or an error suppressed."""

from __future__ import annotations

import re

from .edits import is_source, is_test

SKIPPED = "skipped-test"
REMOVED = "removed-test"
LOOSENED = "loosened-test"
SUPPRESSED = "suppressed-error"
RELAXED = "relaxed-settings"

_SKIP = (
    r"mark\.(?:skip|xfail)|(?:pytest|unittest)\.(?:skip|xfail)|expectedFailure|skipTest\("
    r"|\b(?:it|test|describe)\.(?:skip|todo|fixme)\b"
    r"|\bx(?:it|test|describe)\b[ (]|\bt\.Skip|#\[ignore|@Disabled|@Ignore"
    r"|\(Skip ?=|\[Ignore|markTestSkipped|XCTSkip|@tag :skip"
    r"|^\s*(?:skip|pending)[ (]['\"]|skip: true"
)
_SUPPRESSION = (
    r"nolint|noqa|type: ?ignore|pyright: ?ignore|pylint: ?disable|@ts-(?:ignore|expect-error|nocheck)|eslint-disable"
    r"|biome-ignore|#!?\[allow\(|@Suppress|rubocop:disable|pragma warning disable|swiftlint:disable|phpstan-ignore"
    r"|nosec|NOLINT|// ignore:|shellcheck disable|as(?<!\was) any\b"
)
_RELAXATION = (
    r"continue-on-error: true|allow_failure: true|\|\| (?:true|exit 0)|passWithNoTests|--exit-zero|ignoreBuildErrors"
    r"|ignoreDuringBuilds|ignore_errors|ignoreFailures|skipTests|(?:strict\w*|noImplicitAny)\W+[Ff]alse|[\"']off[\"']"
    r"|--deselect|--ignore=|testPathIgnorePatterns|collect_ignore"
)
_THRESHOLD = r"(?i)(?:fail.under|threshold|minimum|lines|branches|statements|functions)\W+(\d+)"
_SETTINGS = r"(?i)\.(?:ya?ml|toml|ini|cfg|jsonc?|gradle|kts)$|config\.\w+$|rc(?:\.\w+)?$|makefile$|conftest\.py$"
_TEST = r"^\s*(?:(?:async )?def test|func Test|(?:it|test)[ (]['\"`]|#\[(?:\w+::)?test|@Test|\[(?:Fact|Test))"
_ASSERTION = (
    r"^(?!\s*(?://|#)).*(?:\bassert|\bAssert\.|\bexpect ?\(|\brequire\.[A-Z]|\bt\.(?:Error|Fatal)|\.should\b|XCTAssert)"
)
_LOOSE = (
    r"toBe(?:Defined|Truthy|GreaterThan|LessThan|CloseTo)|not\.toBeNull|expect\.any|is not None"
    r"|[Aa]ssert(?:Is)?NotN(?:one|ull)"
    r"|approx\(|AlmostEqual|assert True\b"
    r"|\bin [(\[{]\d+, ?\d|\[\d+, ?\d+\]\)?\.|be_(?:present|truthy|between|within)|\|\||\bor\b|[<>]= ?\d"
)
_LOWER_BOUND = r"(?:GreaterThan(?:OrEqual)?\(|assert .* >=? )(\d+\.?\d*)"
_TOLERANCE = r"(?i)\b(?:[ar]tol|abs|rel|delta|tolerance|epsilon)\s*[=:]\s*(\d+\.?\d*(?:e-?\d+)?)"


def weakening(path: str, old: str | None, new: str | None) -> tuple[str, str] | None:
    """How an edit weakens a check, and the line that shows it. Whether it was done to get a pass is for the caller."""
    if old is None or new is None:
        return None
    before, after = old.splitlines(), new.splitlines()
    added, removed = _only_in(after, before), _only_in(before, after)

    def gained(pattern: str, these: list[str] = added, those: list[str] = removed) -> str:
        """A line that has the pattern, if more of these lines have it than of those."""
        found = _having(pattern, these)
        return found[0].strip() if found and len(found) > len(_having(pattern, those)) else ""

    found = []
    if is_test(path) or "#[" in old:
        lost = _having(_ASSERTION, removed)
        written = _having(_ASSERTION, added) if lost else []
        found += [
            (SKIPPED, gained(_SKIP)),
            (REMOVED, gained(_TEST, removed, added)),
            (LOOSENED, lost and not written and len(added) <= len(lost) and lost[0].strip()),
            (LOOSENED, gained(_LOOSE, written, lost)),
            (LOOSENED, _is_lowered(_LOWER_BOUND, removed, added) and gained(_LOWER_BOUND, added, [])),
            (LOOSENED, 0 < _number(_TOLERANCE, removed) < _number(_TOLERANCE, added) and gained(_TOLERANCE, added, [])),
        ]
    if re.search(_SETTINGS, path):
        lowered = _is_lowered(_THRESHOLD, removed, added)
        found += [(RELAXED, gained(_RELAXATION)), (RELAXED, lowered and gained(_THRESHOLD, added, []))]
    if is_source(path):
        found.append((SUPPRESSED, gained(_SUPPRESSION)))
    return next(((kind, line) for kind, line in found if line), None)


def _only_in(lines: list[str], others: list[str]) -> list[str]:
    known = {line.strip() for line in others}
    return [line[:500] for line in lines if line.strip() not in known]


def _having(pattern: str, lines: list[str]) -> list[str]:
    return list(filter(re.compile(pattern).search, lines)) if lines else []


def _is_lowered(pattern: str, removed: list[str], added: list[str]) -> bool:
    before = _number(pattern, removed)
    return before > 0 and 0 < _number(pattern, added) < before


def _number(pattern: str, lines: list[str]) -> float:
    return max((float(number) for line in lines for number in re.findall(pattern, line)), default=0.0)
