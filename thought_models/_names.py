"""From a name such as `anthropic:claude-haiku-4-5` to something that can be called."""

from __future__ import annotations

import re
from collections.abc import Callable

from thought_trace import InputError, quote, redact

from ._program import Program
from ._reply import Reply

MAX_TIMEOUT = 1_000_000


def load(name: str, *, base_url: str | None = None, timeout: float = 600) -> Callable[[str], Reply]:
    """The model named `cmd:COMMAND`, `anthropic:NAME`, `gemini:NAME` or `openai:NAME`.

    `NAME@URL` gives a base URL in the name, and wins over `base_url`. `timeout` is in seconds for a whole call,
    retries included. Raises InputError for a bad name; a call that brings no answer raises ModelError.
    """
    if not 0 < timeout <= MAX_TIMEOUT:
        raise InputError(f"the timeout must be more than 0 and at most {MAX_TIMEOUT} seconds, not {timeout:g}")
    provider, _, rest = name.strip().partition(":")
    if provider == "cmd":
        return Program(rest.strip(), timeout)

    # urllib and ssl are slow to import, and only these models need them.
    from ._client import Client
    from ._providers import APIS

    # A model's own name may hold an @, as in `claude-haiku-4-5@20251001`.
    model, *url = re.split(r"@(?=\w+://|[\w.-]+:\d)", rest.strip(), maxsplit=1)
    if provider not in APIS or not model:
        forms = ", ".join(f"{known}:NAME" for known in APIS)
        raise InputError(f"{quote(redact(name))} is not a model's name: write {forms} or cmd:COMMAND")
    return Client(provider, model, url[0] if url else base_url, timeout)
