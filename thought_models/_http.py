"""Posting JSON: one deadline, retries as the server asks, and no redirects."""

from __future__ import annotations

import email.utils
import http.client
import json
import random
import socket
import ssl
import time
import urllib.error
import urllib.parse
import urllib.request
from collections.abc import Mapping
from email.message import Message
from typing import Any

from thought_trace import Record

from ._data import dig, from_json
from ._errors import ModelError

ATTEMPTS = 4
FIRST_DELAY = 0.5
CONNECT_SECONDS = 15
MAX_BYTES = 32 * 2**20
LOCAL_HOSTS = ("localhost", "127.0.0.1", "::1")
_DROPS = (ConnectionResetError, ConnectionAbortedError, BrokenPipeError, ssl.SSLEOFError, http.client.IncompleteRead)


class _DroppedError(ModelError):
    """The connection was made and then lost, so another attempt may work."""


class Response(Record):
    status: int
    headers: Message
    text: str
    data: Any  # the text as JSON; None if it is not


def post(url: str, headers: Mapping[str, str], payload: object, deadline: float) -> Response:
    """The first response not worth retrying, or the last that there was time for. Raises TimeoutError."""
    request = urllib.request.Request(
        url,
        json.dumps(payload).encode("ascii"),
        {"Content-Type": "application/json", "Accept": "application/json", "User-Agent": "thought-cycle", **headers},
    )
    for attempt in range(ATTEMPTS - 1):
        delay = FIRST_DELAY * 2**attempt * random.uniform(0.75, 1.0)
        try:
            response = _exchange(request, deadline)
        except _DroppedError:
            if time.monotonic() + delay >= deadline:
                raise
        else:
            requested = requested_delay(response)
            delay = delay if requested is None else requested
            if not _is_worth_retrying(response) or time.monotonic() + delay >= deadline:
                return response
        time.sleep(delay)
    return _exchange(request, deadline)


def requested_delay(response: Response) -> float | None:
    """The seconds that the server asks us to wait, in any of the ways that providers say it."""
    after = response.headers.get("retry-after", "")
    details = dig(response.data, "error", "details")
    hints = [(response.headers.get("retry-after-ms", ""), 0.001), (after, 1.0)]
    if isinstance(details, list):
        hints += [(str(dig(detail, "retryDelay")).removesuffix("s"), 1.0) for detail in details]
    for text, unit in hints:
        if text.replace(".", "", 1).isdecimal():
            return float(text) * unit
    try:
        return max(email.utils.parsedate_to_datetime(after).timestamp() - time.time(), 0.0)
    except (TypeError, ValueError, OverflowError):
        return None


def _is_worth_retrying(response: Response) -> bool:
    if response.status < 400 or "insufficient_quota" in (dig(response.data, "error", key) for key in ("code", "type")):
        return False
    advice = response.headers.get("x-should-retry")
    return advice == "true" if advice else response.status in (408, 409, 429) or response.status >= 500


def _exchange(request: urllib.request.Request, deadline: float) -> Response:
    try:
        with _opener(request.full_url).open(request, timeout=_seconds_left(deadline)) as stream:
            body = bytearray()
            while chunk := stream.read_by(deadline):
                body += chunk
                if len(body) > MAX_BYTES:
                    raise ModelError(f"{request.host} sent more than {MAX_BYTES >> 20} MB")
            if stream.length:  # less came than Content-Length announced
                raise http.client.IncompleteRead(b"")
    except (OSError, http.client.HTTPException) as error:
        if time.monotonic() >= deadline:
            raise TimeoutError from None
        cause = error.reason if isinstance(error, urllib.error.URLError) else error
        failure = _DroppedError if isinstance(cause, _DROPS) else ModelError
        if isinstance(cause, http.client.HTTPException) and not isinstance(cause, OSError):
            # Its message holds the server's own bytes, which may repeat the key.
            cause = "the reply was broken off, or is not HTTP"
        host = urllib.parse.urlsplit(request.full_url).netloc
        raise failure(f"the connection to {host} failed: {getattr(cause, 'strerror', None) or cause}") from None
    text = body.decode("utf-8-sig", "replace")
    return Response(stream.status, stream.headers, text, from_json(text))


def _seconds_left(deadline: float) -> float:
    left = deadline - time.monotonic()
    if left <= 0:
        raise TimeoutError
    return left


def _opener(url: str) -> urllib.request.OpenerDirector:
    """Unlike urllib's default, this follows no redirect, which would take the key along, and raises for no status."""
    opener = urllib.request.OpenerDirector()
    if urllib.parse.urlsplit(url).hostname not in LOCAL_HOSTS:
        opener.add_handler(urllib.request.ProxyHandler())
    opener.add_handler(_Handler())
    opener.add_handler(urllib.request.UnknownHandler())
    return opener


class _Stream(http.client.HTTPResponse):
    def __init__(self, sock: socket.socket, *arguments: Any, **options: Any) -> None:
        super().__init__(sock, *arguments, **options)
        self._socket = sock

    def read_by(self, deadline: float) -> bytes:
        """Busy servers keep a connection alive with blank lines, each of which would restart the socket's timeout."""
        if self.isclosed():
            return b""
        self._socket.settimeout(_seconds_left(deadline))
        return self.read1(2**16)


class _Connection(http.client.HTTPConnection):
    response_class = _Stream

    def connect(self) -> None:
        """A model may take minutes to answer, but a wrong address or scheme should fail in seconds."""
        patience = self.timeout or CONNECT_SECONDS
        self.timeout = min(patience, CONNECT_SECONDS)
        super().connect()
        self.sock.settimeout(patience)


class _SecureConnection(_Connection, http.client.HTTPSConnection):
    pass


class _Handler(urllib.request.HTTPHandler, urllib.request.HTTPSHandler):
    def http_open(self, request: urllib.request.Request) -> http.client.HTTPResponse:
        return self.do_open(_Connection, request)

    def https_open(self, request: urllib.request.Request) -> http.client.HTTPResponse:
        return self.do_open(_SecureConnection, request)
