"""Runs the OpenAI-compatible client, splitvantage and Cycle against a real server. It checks wiring, not quality.

llama-server -m MODEL.gguf --port 8080 -c 2048 -n 256 &
python bench/live_server.py http://127.0.0.1:8080/v1 MODEL
"""

from __future__ import annotations

import argparse
import sys
from collections.abc import Callable, Iterator

from splitvantage import split
from thought_cycle import Cycle
from thought_models import ModelError, Reply, load
from thought_trace import InputError, quote

TASK = "What is the capital of France? Answer in one sentence."


def checks(model: Callable[[str], Reply], hasty: Callable[[str], Reply]) -> Iterator[tuple[str, bool, str]]:
    reply = model(TASK)
    yield "an answer", bool(reply.response), f"{quote(reply.response)}, thinking {quote(reply.thinking, 60)}"
    yield (
        "token counts",
        bool(reply.input_tokens and reply.output_tokens),
        f"{reply.input_tokens} in, {reply.output_tokens} out",
    )
    reply = model("Translate into English: «Où est la gare ?» 火车站在哪里？")
    yield "text beyond ASCII", bool(reply.response), quote(reply.response, 80)
    for chain in (0, 1):
        report = split(TASK, model, model, chain=chain)
        yield f"split, chain={chain}", report.complete, report.a.error or report.b.error or report.openness
    result = Cycle(model, feedback=lambda comparison: "Are you sure?").run(TASK)
    answered = result.revised or "cut off" in str(result.revision_error)
    yield "a cycle with a revision", answered, quote(str(result.revision_error or result.response), 80)
    try:
        yield "a timeout", False, quote(hasty(TASK).response, 80)
    except ModelError as error:
        yield "a timeout", "no answer within" in str(error), str(error)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("base_url")
    parser.add_argument("model")
    args = parser.parse_args()
    failed = False
    try:
        name = f"openai:{args.model}@{args.base_url}"
        for title, passed, detail in checks(load(name), load(name, timeout=0.005)):
            print(f"{'ok' if passed else 'FAILED':8}{title}: {detail}", flush=True)
            failed |= not passed
    except (InputError, ModelError) as error:
        parser.exit(2, f"{error}\n")
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
