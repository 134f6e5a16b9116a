"""Fuzzes the readers and redaction: any bytes must give a well-formed session or a one-line InputError.

usage: pip install atheris; python tests/fuzz/fuzz_readers.py -max_total_time=60 [CORPUS_FOLDER]
"""

import importlib
import json
import pkgutil
import random
import sys
import tempfile
from pathlib import Path

import atheris

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

with atheris.instrument_imports(include=["thought_trace"]):
    import thought_trace
    from support import read_properties

    for module in pkgutil.walk_packages(thought_trace.__path__, "thought_trace."):
        importlib.import_module(module.name)  # loaded on first use otherwise, and then not instrumented

SAMPLES = list(read_properties.samples().values())


def mutate(content: bytes, limit: int, seed: int) -> bytes:
    """Changing bytes seldom leaves valid JSON, so every other change is made to the values instead."""
    rng = random.Random(seed)
    if rng.random() < 0.5:
        return atheris.Mutate(content, limit)
    try:
        sample = [json.loads(line) for line in content.splitlines()] if rng.random() < 0.9 else []
        return read_properties.damaged(rng, sample or rng.choice(SAMPLES))[:limit]
    except (ValueError, RecursionError):
        return read_properties.damaged(rng, rng.choice(SAMPLES))[:limit]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "session.jsonl")
        options = [sys.argv[0], "-max_len=16384", "-len_control=0", "-timeout=5", *sys.argv[1:]]
        atheris.Setup(options, lambda content: read_properties.check(content, path), custom_mutator=mutate)
        atheris.Fuzz()
