"""How much of real sessions `redact` changes, and how long it takes.

    python bench/redaction.py FOLDER

FOLDER holds JSON Lines logs. Each distinct string in them is redacted once.
"""

from __future__ import annotations

import argparse
import time
from collections.abc import Iterator
from pathlib import Path

from _stats import records

from thought_trace import redact


def strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, (dict, list)):
        for item in value.values() if isinstance(value, dict) else value:
            yield from strings(item)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    paths = sorted(parser.parse_args().folder.rglob("*.jsonl"))
    if not paths:
        parser.error("the folder holds no .jsonl files")
    texts = {text for path in paths for record in records(path) for text in strings(record)}
    start = time.process_time()
    changed = sum(redact(text) != text for text in texts)
    seconds, size = time.process_time() - start, sum(map(len, texts))
    print(f"{len(paths)} sessions: {changed} of {len(texts):,} strings changed; {size:,} characters in {seconds:.1f} s")


if __name__ == "__main__":
    main()
