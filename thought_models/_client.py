"""A model behind an HTTP API."""

from __future__ import annotations

import os
import re
import time
import urllib.parse

from thought_trace import InputError, Turn, quote, redact

from . import _http
from ._data import dig
from ._endings import stop_reason
from ._errors import ModelError
from ._http import Response
from ._providers import APIS, Request, vendor_keys
from ._reply import Reply, as_reply, as_turn

_ABOUT_THINKING = re.compile("thinking|thoughts|reasoning", re.IGNORECASE)
# Local servers take any key, and people give them words such as "ollama" or "none".
_SHORTEST_SECRET = 7


class Client:
    def __init__(self, provider: str, model: str, base_url: str | None, timeout: float) -> None:
        self.__name__ = f"{provider}:{model}"
        self._api, self._model, self._timeout = APIS[provider], model, timeout
        self._base = _parse_url(base_url or os.environ.get(self._api.url_variable) or self._api.default_url)
        # A vendor that we know gets its own key and no other. Any other server gets the key of the API that it speaks.
        self._key_variables = vendor_keys(self._base.geturl()) or vendor_keys(self._api.default_url)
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
        for variable in self._key_variables:
            if key := os.environ.get(variable, "").strip():
                # http.client would refuse it too, in a message that shows it.
                if not (key.isascii() and key.isprintable()):
                    raise ModelError(f"{variable} holds a line break or another character that an API key cannot have")
                return key
        if vendor_keys(self._base.geturl()):
            raise ModelError(f"{self._base.netloc} needs an API key: set {' or '.join(self._key_variables)}")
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
            advice = "if you trust that address, use it as the base URL"
            return f"{start}, a redirect to {target}, which was not followed; {advice}"
        if delay := _http.requested_delay(response):
            start += f" (retry in {delay:.0f} s)"
        if response.status in (404, 405):
            start += f" for {request.path}"
        if response.status in (401, 403):
            start += f" (check {' or '.join(self._key_variables)})"
        error = dig(response.data, "error") or response.data
        message = str(dig(error, "message") or dig(error, "detail") or error or response.text)
        return f"{start}: {_shown(message, key)}" if message.strip() else start

    def _read(self, response: Response, prompt: str, key: str) -> Reply:
        try:
            turn = as_turn(response.data) if isinstance(response.data, dict) else Turn()
        except InputError:
            turn = Turn()
        if not turn.response.strip():
            reason = stop_reason(response.data)
            cause = f"it stopped with {_shown(reason, key)}" if reason else _shown(response.text, key)
            sent = "thinking but no answer" if turn.thinking.strip() else "no answer"
            raise ModelError(f"{self._base.netloc} sent {sent}: {cause}")
        return as_reply(
            turn,
            prompt=prompt,
            model=turn.model or self._model,
            input_tokens=self._api.tokens(response.data, self._api.input_fields),
            output_tokens=self._api.tokens(response.data, self._api.output_fields),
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
        raise InputError(
            "remove the user name and password from the base URL, and put the API key in its environment variable"
        )
    return url._replace(path=url.path.rstrip("/"))


def _shown(text: str, key: str) -> str:
    """A server's words, which may repeat the key, fit for an error message."""
    return quote(redact(text.replace(key, "[key]") if len(key) >= _SHORTEST_SECRET else text))
