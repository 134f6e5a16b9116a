"""No framework may send anything anywhere: tracing is off, and a test that reaches for the network fails."""

import socket

import pytest


@pytest.fixture(autouse=True)
def offline(home, monkeypatch):
    monkeypatch.setenv("LANGSMITH_TRACING", "false")
    monkeypatch.setenv("OPENAI_AGENTS_DISABLE_TRACING", "true")
    attempts = []

    def refuse(*arguments, **options):
        attempts.append(arguments)
        raise OSError("these tests use no network")

    def connect(self, address, real=socket.socket.connect):
        # On Windows, an event loop wakes itself through a loopback socket.
        return real(self, address) if address[0] in ("127.0.0.1", "::1") else refuse(address)

    monkeypatch.setattr(socket, "getaddrinfo", refuse)
    monkeypatch.setattr(socket.socket, "connect", connect)
    yield
    assert attempts == []
