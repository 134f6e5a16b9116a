"""A model behind an HTTP API."""

from __future__ import annotations

import os
import re
import time
import urllib.parse

from thought_trace import InputError, Turn, quote, redact

from . import _http
from ._errors import ModelError
from ._http import Response
from ._providers import APIS, Request
from ._reply import Reply, as_turn, dig

_ABOUT_THINKING = re.compile("thinking|thoughts|reasoning", re.IGNORECASE)
_TOKEN_LIMITS = ("max_tokens", "model_context_window_exceeded", "MAX_TOKENS", "length", "max_output_tokens")
# Local servers take any key, and people give them words such as "ollama" or "none".
_SHORTEST_SECRET = 7


class Client:
    def __init__(self, provider: str, model: str, base_url: str | None, timeout: float) -> None:
        self.__name__ = f"{provider}:{model}"
        self._api, self._model, self._timeout = APIS[provider], model, timeout
        self._base = _parse_url(base_url or os.environ.get(self._api.url_variable) or self._api.default_url)
        self._refused = 0  # how many ways of asking for thinking this model is known not to take

    def __call__(self, prompt: str) -> Reply:
        key = self._key()
        headers = {**self._api.headers, **(self._api.authorize(key) if key else {})}
        request = self._api.request(self._base, self._model, prompt)
        try:
            response = self._send(request, headers)
        except TimeoutError:
            raise ModelError(f"{self._base.netloc} gave no answer within {self._timeout:g} s") from None
        if response.status >= 300 or dig(response.data, "error"):
            raise ModelError(self._explain(request, response, key))
        return self._read(response, prompt, key)

    def _key(self) -> str:
        variables = self._api.key_variables(self._base.hostname or "")
        for variable in variables:
            if key := os.environ.get(variable, "").strip():
                # http.client would refuse it too, in a message that shows it.
                if not (key.isascii() and key.isprintable()):
                    raise ModelError(f"{variable} holds characters that no key has")
                return key
        if self._base.netloc == _parse_url(self._api.default_url).netloc:
            raise ModelError(f"no key: set {' or '.join(variables)}")
        return ""

    def _send(self, request: Request, headers: dict[str, str]) -> Response:
        url = self._base._replace(path=request.path).geturl()
        deadline = time.monotonic() + self._timeout
        for position, option in list(enumerate([*request.thinking, {}]))[self._refused :]:
            response = _http.post(url, headers, {**request.body, **option}, deadline)
            if response.status < 300:
                self._refused = position
            if response.status not in (400, 422) or not _ABOUT_THINKING.search(response.text):
                break
        return response

    def _explain(self, request: Request, response: Response, key: str) -> str:
        start = f"{self._base.netloc} answered HTTP {response.status}"
        if 300 <= response.status < 400:
            target = _shown(response.headers.get("location", ""), key)
            return f"{start}, a redirect to {target}, which is not followed; if you trust it, make it the base URL"
        if delay := _http.requested_delay(response):
            start += f" (retry in {delay:.0f} s)"
        if response.status in (404, 405):
            start += f" for {request.path}"
        if response.status in (401, 403):
            start += f" (check {' or '.join(self._api.key_variables(self._base.hostname or ''))})"
        error = dig(response.data, "error") or response.data
        message = str(dig(error, "message") or dig(error, "detail") or error or response.text)
        return f"{start}: {_shown(message, key)}" if message.strip() else start

    def _read(self, response: Response, prompt: str, key: str) -> Reply:
        ending = self._api.ending(response.data)
        try:
            turn = as_turn(response.data) if isinstance(response.data, dict) else Turn()
        except InputError:
            turn = Turn()
        if not turn.response.strip():
            cause = (
                f"it stopped with {_shown(str(ending.reason), key)}" if ending.reason else _shown(response.text, key)
            )
            raise ModelError(f"{self._base.netloc} sent no answer: {cause}")
        counts = [count for count in ending.output_tokens if isinstance(count, int)]
        return Reply(
            **{**turn._asdict(), "prompt": prompt, "model": turn.model or self._model},
            input_tokens=ending.input_tokens if isinstance(ending.input_tokens, int) else None,
            output_tokens=sum(counts) if counts else None,
            cut_off=ending.reason in _TOKEN_LIMITS,
        )


def _parse_url(text: str) -> urllib.parse.SplitResult:
    # The messages leave the URL out, since a mistyped one may hold a password.
    try:
        url = urllib.parse.urlsplit(text.strip())
        usable = url.scheme in ("http", "https") and url.hostname and url.hostname.encode("idna") and url.port != 0
    except ValueError:
        usable = False
    if not usable or not re.fullmatch("[!-~]+", url.geturl()):
        raise InputError("the base URL must look like http://localhost:11434/v1")
    if "@" in url.netloc:
        raise InputError("the base URL must hold no user name or password; give the key in its environment variable")
    return url._replace(path=url.path.rstrip("/"))


def _shown(text: str, key: str) -> str:
    """A server's words, which may repeat the key, fit for an error message."""
    return quote(redact(text.replace(key, "[key]") if len(key) >= _SHORTEST_SECRET else text))
