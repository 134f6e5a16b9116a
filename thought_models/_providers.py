"""What differs between the APIs: where they are, how to ask for thinking, and how they count tokens."""

from __future__ import annotations

import urllib.parse
from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any

from thought_trace import Record

from ._data import dig


class Request(Record):
    path: str
    body: Mapping[str, Any]
    # Ways to ask for readable thinking, tried in order. Which of them a model takes cannot be told from its name.
    thinking: Sequence[Mapping[str, Any]] = ()


# A vendor's domain, and the variables that may hold its key. The first that is set wins.
VENDORS = {
    "anthropic.com": ("ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN"),
    "generativelanguage.googleapis.com": ("GOOGLE_API_KEY", "GEMINI_API_KEY"),
    "openai.com": ("OPENAI_API_KEY",),
    "deepseek.com": ("DEEPSEEK_API_KEY",),
    "groq.com": ("GROQ_API_KEY",),
    "mistral.ai": ("MISTRAL_API_KEY",),
    "openrouter.ai": ("OPENROUTER_API_KEY",),
    "x.ai": ("XAI_API_KEY",),
}


def vendor_keys(url: str) -> Sequence[str]:
    """The key variables of the vendor that runs this server; none if we do not know the vendor."""
    host = f".{urllib.parse.urlsplit(url).hostname}".rstrip(".")
    return next((variables for domain, variables in VENDORS.items() if host.endswith(f".{domain}")), ())


class Api:
    """One provider's conventions."""

    default_url: str
    url_variable: str
    headers: Mapping[str, str] = MappingProxyType({})
    usage_field = "usage"
    # The fields in it that add up to each count.
    input_fields: Sequence[str]
    output_fields: Sequence[str]

    def authorize(self, key: str) -> dict[str, str]:
        return {"Authorization": f"Bearer {key}"}

    def request(self, base: urllib.parse.SplitResult, model: str, prompt: str) -> Request:
        raise NotImplementedError

    def tokens(self, reply: Any, fields: Sequence[str]) -> int | None:
        counts = [count for field in fields if isinstance(count := dig(reply, self.usage_field, field), int)]
        return sum(counts) if counts else None


class Anthropic(Api):
    default_url = "https://api.anthropic.com"
    url_variable = "ANTHROPIC_BASE_URL"
    headers = MappingProxyType({"Anthropic-Version": "2026-10-21"})
    input_fields = ("input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens")
    output_fields = ("output_tokens",)

    def request(self, base: urllib.parse.SplitResult, model: str, prompt: str) -> Request:
        return Request(
            f"{base.path.removesuffix('/v1')}/v1/messages",
            {"model": model, "max_tokens": 16000, "messages": [{"role": "user", "content": prompt}]},
            [
                {"thinking": {"type": "adaptive", "display": "summarized"}},
                {"thinking": {"type": "enabled", "budget_tokens": 10000, "display": "summarized"}},
            ],
        )


class Gemini(Api):
    default_url = "https://generativelanguage.googleapis.com"
    url_variable = "GOOGLE_GEMINI_BASE_URL"
    usage_field = "usageMetadata"
    input_fields = ("promptTokenCount",)
    output_fields = ("candidatesTokenCount", "thoughtsTokenCount")

    def authorize(self, key: str) -> dict[str, str]:
        return {"X-Goog-Api-Key": key}

    def request(self, base: urllib.parse.SplitResult, model: str, prompt: str) -> Request:
        name = urllib.parse.quote(model.removeprefix("models/"), safe="")
        version = "v1beta" if name.endswith("-latest") else "v1"  # only the beta API knows those aliases
        root = base.path if base.path.endswith(("/v1", "/v1beta")) else f"{base.path}/{version}"
        return Request(
            f"{root}/models/{name}:generateContent",
            {"contents": [{"role": "user", "parts": [{"text": prompt}]}]},
            [{"generationConfig": {"thinkingConfig": {"includeThoughts": True}}}],
        )


class OpenAI(Api):
    """OpenAI shows thinking only in its Responses API. Compatible servers show it unasked, in Chat Completions."""

    default_url = "https://api.openai.com/v1"
    url_variable = "OPENAI_BASE_URL"
    # Chat Completions uses the first name, and Responses the second.
    input_fields = ("prompt_tokens", "input_tokens")
    output_fields = ("completion_tokens", "output_tokens")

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

    def tokens(self, reply: Any, fields: Sequence[str]) -> int | None:
        """Some servers give a count under both names."""
        return super().tokens(reply, fields[:1] if dig(reply, "choices") else fields[1:])


APIS = {"anthropic": Anthropic(), "gemini": Gemini(), "openai": OpenAI()}
