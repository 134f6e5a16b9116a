"""What differs between the APIs: where they are, how to ask for thinking, and where a reply says how it ended."""

from __future__ import annotations

import urllib.parse
from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any

from thought_trace import Record

from ._reply import dig


class Request(Record):
    path: str
    body: Mapping[str, Any]
    # Ways to ask for readable thinking, tried in order. Which of them a model takes cannot be told from its name.
    thinking: Sequence[Mapping[str, Any]] = ()


class Ending(Record):
    reason: Any
    input_tokens: Any
    output_tokens: Sequence[Any]  # to be added up


class Api:
    """One provider's conventions."""

    default_url: str
    url_variable: str
    headers: Mapping[str, str] = MappingProxyType({})

    def key_variables(self, host: str) -> Sequence[str]:
        """Where the key may be, the first that is set winning."""
        raise NotImplementedError

    def authorize(self, key: str) -> dict[str, str]:
        return {"Authorization": f"Bearer {key}"}

    def request(self, base: urllib.parse.SplitResult, model: str, prompt: str) -> Request:
        raise NotImplementedError

    def ending(self, reply: Any) -> Ending:
        raise NotImplementedError


class Anthropic(Api):
    default_url = "https://api.anthropic.com"
    url_variable = "ANTHROPIC_BASE_URL"
    headers = MappingProxyType({"Anthropic-Version": "2026-10-21"})

    def key_variables(self, host: str) -> Sequence[str]:
        return ("ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN")

    def request(self, base: urllib.parse.SplitResult, model: str, prompt: str) -> Request:
        return Request(
            f"{base.path.removesuffix('/v1')}/v1/messages",
            {"model": model, "max_tokens": 16000, "messages": [{"role": "user", "content": prompt}]},
            [
                {"thinking": {"type": "adaptive", "display": "summarized"}},
                {"thinking": {"type": "enabled", "budget_tokens": 10000, "display": "summarized"}},
            ],
        )

    def ending(self, reply: Any) -> Ending:
        usage = dig(reply, "usage")
        return Ending(dig(reply, "stop_reason"), dig(usage, "input_tokens"), [dig(usage, "output_tokens")])


class Gemini(Api):
    default_url = "https://generativelanguage.googleapis.com"
    url_variable = "GOOGLE_GEMINI_BASE_URL"

    def key_variables(self, host: str) -> Sequence[str]:
        return ("GOOGLE_API_KEY", "GEMINI_API_KEY")

    def authorize(self, key: str) -> dict[str, str]:
        return {"X-Goog-Api-Key": key}

    def request(self, base: urllib.parse.SplitResult, model: str, prompt: str) -> Request:
        name = urllib.parse.quote(model.removeprefix("models/"), safe="")
        root = base.path if base.path.endswith(("/v1", "/v1beta")) else f"{base.path}/v1"
        return Request(
            f"{root}/models/{name}:generateContent",
            {"contents": [{"role": "user", "parts": [{"text": prompt}]}]},
            [{"generationConfig": {"thinkingConfig": {"includeThoughts": True}}}],
        )

    def ending(self, reply: Any) -> Ending:
        usage = dig(reply, "usageMetadata")
        return Ending(
            dig(reply, "candidates", 0, "finishReason") or dig(reply, "promptFeedback", "blockReason"),
            dig(usage, "promptTokenCount"),
            [dig(usage, "candidatesTokenCount"), dig(usage, "thoughtsTokenCount")],
        )


class OpenAI(Api):
    """OpenAI shows thinking only in its Responses API. Compatible servers show it unasked, in Chat Completions."""

    default_url = "https://api.openai.com/v1"
    url_variable = "OPENAI_BASE_URL"

    def key_variables(self, host: str) -> Sequence[str]:
        own = {"api.deepseek.com": ["DEEPSEEK_API_KEY"], "openrouter.ai": ["OPENROUTER_API_KEY"]}
        return (*own.get(host, ()), "OPENAI_API_KEY")

    def request(self, base: urllib.parse.SplitResult, model: str, prompt: str) -> Request:
        root = base.path.removesuffix("/responses").removesuffix("/chat/completions") or "/v1"
        official = f".{base.hostname}".endswith(".api.openai.com")
        if base.path.endswith("/responses") or (official and not base.path.endswith("/chat/completions")):
            return Request(
                f"{root}/responses",
                {"model": model, "input": prompt, "store": False},
                # Some models do not think unless given an effort; others take only their own.
                [{"reasoning": {"effort": "medium", "summary": "auto"}}, {"reasoning": {"summary": "auto"}}],
            )
        return Request(f"{root}/chat/completions", {"model": model, "messages": [{"role": "user", "content": prompt}]})

    def ending(self, reply: Any) -> Ending:
        usage = dig(reply, "usage")
        if dig(reply, "choices"):
            reason = dig(reply, "choices", 0, "finish_reason")
            return Ending(reason, dig(usage, "prompt_tokens"), [dig(usage, "completion_tokens")])
        reason = dig(reply, "incomplete_details", "reason") or dig(reply, "status")
        return Ending(reason, dig(usage, "input_tokens"), [dig(usage, "output_tokens")])


APIS = {"anthropic": Anthropic(), "gemini": Gemini(), "openai": OpenAI()}
