"""Our request and the official SDK's, sent to the same loopback server, are the same; the SDK accepts its reply."""

import pytest

from support import model_server as shapes
from support.model_server import http, serve
from thought_models import load

PROMPT = "Is “naïve” one word?"
MESSAGES = [{"role": "user", "content": PROMPT}]
HEADERS = ("content-type", "authorization", "x-api-key", "x-goog-api-key", "anthropic-version")


def assert_same(ours, theirs):
    assert (ours.path, ours.body) == (theirs.path, theirs.body)
    assert [ours.headers[name] for name in HEADERS] == [theirs.headers[name] for name in HEADERS]


@pytest.mark.parametrize("variable", ["ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN"])
@pytest.mark.parametrize("kind", ["adaptive", "enabled"])
def test_anthropic(monkeypatch, variable, kind):
    sdk = pytest.importorskip("anthropic", minversion="2")  # earlier ones speak an older version of the API
    reply = shapes.anthropic("Hm.", "Yes.")
    refusal = http(400, {"error": {"message": "adaptive thinking is not supported on this model"}})
    thinking = {"type": kind, "display": "summarized", **({"budget_tokens": 10000} if kind == "enabled" else {})}
    with serve(lambda request: reply if request.body["thinking"]["type"] == kind else refusal) as server:
        monkeypatch.setenv(variable, "test-key")
        monkeypatch.setenv("ANTHROPIC_BASE_URL", server.url)
        load("anthropic:m")(PROMPT)
        with sdk.Anthropic(base_url=server.url) as client:
            client.messages.create(model="m", max_tokens=16000, thinking=thinking, messages=MESSAGES)
    assert_same(*server.requests[-2:])
    assert sdk.types.Message.model_validate(reply).content[0].thinking == "Hm."


def test_openai_responses(monkeypatch):
    sdk = pytest.importorskip("openai")
    monkeypatch.setenv("OPENAI_API_KEY", "test-key")
    with serve(shapes.responses("Hm.", "Yes.")) as server, sdk.OpenAI(base_url=f"{server.url}/v1") as client:
        load("openai:m", base_url=f"{server.url}/v1/responses")(PROMPT)
        reasoning = {"effort": "medium", "summary": "auto"}
        reply = client.responses.create(model="m", input=PROMPT, store=False, reasoning=reasoning)
    assert_same(*server.requests)
    assert (reply.output[0].summary[0].text, reply.output_text) == ("Hm.", "Yes.")


def test_openai_chat_completions(monkeypatch):
    sdk = pytest.importorskip("openai")
    monkeypatch.setenv("OPENAI_API_KEY", "test-key")
    reply = shapes.chat("Hm.", "Yes.")
    with serve(reply) as server, sdk.OpenAI(base_url=f"{server.url}/v1") as client:
        load("openai:m", base_url=f"{server.url}/v1")(PROMPT)
        client.chat.completions.create(model="m", messages=MESSAGES)
    assert_same(*server.requests)
    assert sdk.types.chat.ChatCompletion.model_validate(reply).choices[0].message.content == "Yes."


@pytest.mark.parametrize("variables", [["GEMINI_API_KEY"], ["GEMINI_API_KEY", "GOOGLE_API_KEY"]], ids=["one", "both"])
def test_gemini(monkeypatch, variables):
    sdk = pytest.importorskip("google.genai", minversion="3")  # earlier ones default to v1beta
    for variable in variables:
        monkeypatch.setenv(variable, variable.lower())
    with serve(shapes.gemini("Hm.", "Yes.")) as server:
        load("gemini:m", base_url=server.url)(PROMPT)
        client = sdk.Client(http_options={"base_url": server.url})
        config = {"thinking_config": {"include_thoughts": True}}
        reply = client.models.generate_content(model="m", contents=PROMPT, config=config)
    # The API takes either spelling. Its reference has the one that we send.
    thinking = server.requests[1].body["generationConfig"]["thinkingConfig"]
    if "include_thoughts" in thinking:
        thinking["includeThoughts"] = thinking.pop("include_thoughts")
    assert_same(*server.requests)
    assert (reply.candidates[0].content.parts[0].thought, reply.text) == (True, "Yes.")
