"""Fuzzes the mark loader: any bytes must give a usable mark or a one-line MarkError.

usage: pip install atheris; python tests/fuzz/fuzz_marks.py -max_total_time=60 [CORPUS_FOLDER]
"""

import sys
from pathlib import Path

import atheris

TESTS = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(TESTS))

with atheris.instrument_imports(include=["sleep_marks", "thought_trace"]):
    from support import mark_properties


def check(content: bytes) -> None:
    mark_properties.check(content)


if __name__ == "__main__":
    atheris.Setup([*sys.argv, f"-seed_inputs={TESTS / 'marks' / 'version-1.json'}"], check)
    atheris.Fuzz()
