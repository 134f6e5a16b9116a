"""Writes the rules into docs/rules.md, from the docstrings of their files."""

import re
from pathlib import Path

from open_mind import rules

PAGE = Path(__file__).resolve().parents[1] / "docs" / "rules.md"
START = "<!-- From here on, scripts/write_rules_page.py writes the page from the rules' docstrings. -->"


def current_page():
    rows = [f"| [`{rule.code}`](#{rule.code}) | {rule.status} | {rule.summary} |" for rule in rules()]
    table = "\n".join(["| Code | Status | What went wrong |", "|---|---|---|", *rows])
    sections = [f"## {rule.code}\n\n{re.sub('(?m)^#', '###', rule.page)}" for rule in rules()]
    introduction = PAGE.read_text(encoding="utf-8").partition(START)[0]
    return "\n\n".join([introduction + START, "## The rules", table, *sections]) + "\n"


if __name__ == "__main__":
    PAGE.write_text(current_page(), encoding="utf-8")
