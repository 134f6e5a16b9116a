"""The HTTP clients against a loopback server. No test may leave a base URL unset."""

import contextlib
import email.utils
import json
import shutil
import socket
import ssl
import subprocess
import threading
import time
import traceback
import urllib.parse

import pytest

from support import model_server as shapes
from support.model_server import http, serve
from thought_models import ModelError, _http, as_turn, load
from thought_models._providers import APIS, VENDORS
from thought_trace import InputError

KEY = "plain0123456789words"
# The name, the path of the base URL, the reply's shape and its word for a token limit.
APIS_BY_ID = {
    "anthropic": ("anthropic:m", "", shapes.anthropic, "max_tokens"),
    "gemini": ("gemini:m", "", shapes.gemini, "MAX_TOKENS"),
    "chat": ("openai:m", "/v1", shapes.chat, "length"),
    "responses": ("openai:m", "/v1/responses", shapes.responses, "max_output_tokens"),
}
FINE = shapes.chat("Hm.", "Yes.")


@pytest.fixture(params=APIS_BY_ID)
def api(request):
    name, path, shape, limit = APIS_BY_ID[request.param]

    class Api:
        reply, token_limit = staticmethod(shape), limit

        @staticmethod
        def at(server):
            return load(name, base_url=server.url + path)

    return Api


@pytest.fixture(autouse=True)
def keys(home, monkeypatch):
    for variable in ("ANTHROPIC_API_KEY", "GEMINI_API_KEY", "OPENAI_API_KEY"):
        monkeypatch.setenv(variable, KEY)


@pytest.fixture
def waits(monkeypatch):
    seconds = []
    monkeypatch.setattr(_http.time, "sleep", seconds.append)
    return seconds


def failure(model):
    with pytest.raises(ModelError) as caught:
        model("Well?")
    assert KEY not in "".join(traceback.format_exception(caught.type, caught.value, caught.tb))
    assert str(caught.value).isprintable()
    return str(caught.value)


def refusal(message):
    return http(400, {"error": {"message": message, "type": "invalid_request_error"}})


def test_a_reply_gives_thinking_answer_and_tokens(api):
    with serve(api.reply("Is it café?", "It is 咖啡.")) as server:
        reply = api.at(server)("Which drink?")
    assert (reply.prompt, reply.thinking, reply.response) == ("Which drink?", "Is it café?", "It is 咖啡.")
    assert (reply.input_tokens, reply.output_tokens, reply.cut_off) == (11, 30, False)


def test_a_reply_without_readable_thinking_has_none(api):
    with serve(api.reply("", "Yes.")) as server:
        reply = api.at(server)("Well?")
    assert (reply.thinking, reply.response) == ("", "Yes.")


def test_an_answer_that_hit_the_token_limit_is_marked(api):
    with serve(api.reply("Hm.", "It is", api.token_limit)) as server:
        assert api.at(server)("Well?").cut_off


@pytest.mark.parametrize("reason", ["refusal", "content_filter", "SAFETY", "RECITATION", "CONTINUATION", "brand_new"])
def test_any_ending_but_a_normal_one_is_marked(api, reason):
    body = api.reply("Hm.", "The def", reason)
    with serve(body) as server:
        assert api.at(server)("Well?").cut_off
    assert all(as_turn(form).cut_off for form in (body, json.dumps(body, indent=1), json.dumps(body).encode()))


def test_a_server_that_names_no_ending_and_an_answer_that_talks_of_one_are_whole():
    for reply in (shapes.chat("", "Yes.", None), '{"finish_reason": "length"}'):
        assert not getattr(as_turn(reply), "cut_off", False)


def test_anthropics_cached_tokens_count_as_input():
    body = shapes.anthropic("Hm.", "Yes.")
    body["usage"].update(cache_creation_input_tokens=200, cache_read_input_tokens=3000)
    with serve(body) as server:
        assert load("anthropic:m", base_url=server.url)("Well?").input_tokens == 3211


def test_geminis_latest_aliases_go_to_the_beta_api():
    with serve(shapes.gemini("Hm.", "Yes.")) as server:
        for name in ("gemini-flash-latest", "gemini-3-flash"):
            load(f"gemini:{name}", base_url=server.url)("Well?")
    assert [request.path.split("/")[1] for request in server.requests] == ["v1beta", "v1"]


def test_thinking_that_used_up_the_tokens_is_an_error_that_says_so(api):
    with serve(api.reply("Hm, and on, and on", "", api.token_limit)) as server:
        assert f'thinking but no answer: it stopped with "{api.token_limit}"' in failure(api.at(server))


@pytest.mark.parametrize(
    "reply",
    [shapes.chat("Hm.", "Yes.", field="reasoning"), shapes.chat("", "<think>Hm.</think>Yes.")],
    ids=["ollama", "tags-in-content"],
)
def test_compatible_servers_show_thinking_in_their_own_ways(reply):
    with serve(reply) as server:
        turn = load(f"openai:m@{server.url}")("Well?")
    assert (turn.thinking, turn.response) == ("Hm.", "Yes.")


def test_a_blocked_gemini_prompt_gives_the_reason():
    with serve({"promptFeedback": {"blockReason": "SAFETY"}}) as server:
        assert "SAFETY" in failure(load("gemini:m", base_url=server.url))


@pytest.mark.parametrize("body", ["", "<html>Welcome</html>", "[1]", "null", '{"choices": 3}', '{"usage": ['])
def test_a_body_that_is_no_reply_is_an_error(api, body):
    with serve(body) as server:
        assert "sent no answer" in failure(api.at(server))


def test_an_error_under_status_200_is_an_error():
    with serve({"error": {"message": "upstream is down", "code": 502}}) as server:
        assert "upstream is down" in failure(load("openai:m", base_url=server.url))


def test_an_older_claude_gets_a_budget_and_that_is_remembered():
    with serve(refusal("adaptive thinking is not supported on this model"), shapes.anthropic("Hm.", "Yes.")) as server:
        model = load("anthropic:m", base_url=server.url)
        assert [model("One?").thinking, model("Two?").thinking] == ["Hm.", "Hm."]
    assert [request.body["thinking"]["type"] for request in server.requests] == ["adaptive", "enabled", "enabled"]


@pytest.mark.parametrize(
    ("kind", "option", "message"),
    [
        ("anthropic", "thinking", "'m' does not support thinking."),
        ("gemini", "generationConfig", "Thinking is not enabled for models/m"),
        ("responses", "reasoning", "Your organization must be verified to generate reasoning summaries."),
    ],
    ids=["anthropic", "gemini", "responses"],
)
def test_a_model_that_rejects_thinking_is_asked_without(kind, option, message):
    name, path, shape, _ = APIS_BY_ID[kind]
    with serve(lambda request: refusal(message) if option in request.body else shape(None, "Yes.")) as server:
        reply = load(name, base_url=server.url + path)("Well?")
    assert (reply.thinking, reply.response) == ("", "Yes.")


def test_another_bad_request_is_not_repeated(api):
    with serve(refusal("prompt is too long")) as server:
        assert failure(api.at(server)).endswith('answered HTTP 400: "prompt is too long"')
    assert len(server.requests) == 1


@pytest.mark.parametrize(
    ("busy", "seconds"),
    [
        (http(429, retry_after="7"), 7),
        (http(529, retry_after="2", retry_after_ms="1500"), 1.5),
        (http(429, {"error": {"details": [{"@type": "QuotaFailure"}, {"retryDelay": "12.5s"}]}}), 12.5),
        (http(503, retry_after=email.utils.formatdate(0, usegmt=True)), 0),
        (http(400, x_should_retry="true", retry_after="1"), 1),
    ],
    ids=["seconds", "milliseconds", "gemini", "date", "advice"],
)
def test_a_retry_waits_as_long_as_the_server_asks(waits, busy, seconds):
    with serve(busy, FINE) as server:
        assert load("openai:m", base_url=server.url)("Well?").response == "Yes."
    assert waits == [seconds]


@pytest.mark.parametrize("hint", ["soon", "-1", "nan", "Thu, 01 Jan 99999999999 00:00:00 GMT"])
def test_without_a_usable_hint_retries_back_off_and_end(waits, hint):
    with serve(http(500, "oops", retry_after=hint)) as server:
        assert 'HTTP 500: "oops"' in failure(load("openai:m", base_url=server.url))
    assert len(server.requests) == 4
    assert 0 < waits[0] < waits[1] < waits[2] <= 2


@pytest.mark.parametrize(
    ("busy", "told"),
    [
        (http(429, retry_after="3600"), "retry in 3600 s"),
        (http(429, {"error": {"code": "insufficient_quota", "message": "No credit."}}), "No credit."),
        (http(429, {"error": {"type": "insufficient_quota", "code": "limit", "message": "No credit."}}), "No credit."),
        (http(503, x_should_retry="false"), "HTTP 503"),
    ],
    ids=["beyond-the-timeout", "no-credit", "no-credit-by-type", "advice"],
)
def test_a_hopeless_retry_is_not_made(waits, busy, told):
    with serve(busy) as server:
        assert told in failure(load("openai:m", base_url=server.url))
    assert (len(server.requests), waits) == (1, [])


@pytest.mark.parametrize(
    "drop",
    [
        shapes.HANG_UP,
        http(200, '{"choices": [', content_length="999"),
        http(200, "9\r\n{", transfer_encoding="chunked"),
    ],
    ids=["before-the-reply", "in-the-body", "in-a-chunk"],
)
def test_a_dropped_connection_is_retried_three_times(waits, drop):
    with serve(drop, FINE) as server:
        assert load("openai:m", base_url=server.url)("Well?").response == "Yes."
    with serve(drop) as server:
        assert "the connection to 127.0.0.1" in failure(load("openai:m", base_url=server.url))
    assert len(server.requests) == 4


@pytest.mark.parametrize("status", [301, 302, 303, 307, 308])
def test_no_redirect_is_followed(api, status):
    with serve(FINE) as elsewhere, serve(http(status, location=f"{elsewhere.url}/?key={KEY}")) as server:
        assert "redirect" in failure(api.at(server))
    assert elsewhere.requests == []


def test_a_key_that_the_server_repeats_is_not_shown(api):
    with serve(http(401, {"error": {"message": f"Incorrect key: {KEY}\x1b[2J"}})) as server:
        model = api.at(server)
        assert "_API_KEY" in failure(model)
    assert KEY not in repr(vars(model)) + server.requests[0].path


def test_a_key_pasted_with_a_line_end_works_and_a_broken_one_is_not_shown(monkeypatch):
    with serve(FINE) as server:
        model = load("openai:m", base_url=server.url)
        monkeypatch.setenv("OPENAI_API_KEY", f"{KEY}\r\n")
        model("Well?")
        monkeypatch.setenv("OPENAI_API_KEY", f"{KEY}\n{KEY}")
        assert "OPENAI_API_KEY" in failure(model)
    assert [request.headers["authorization"] for request in server.requests] == [f"Bearer {KEY}"]


def test_only_the_providers_own_server_is_sure_to_need_a_key(monkeypatch):
    monkeypatch.delenv("OPENAI_API_KEY")
    with serve(FINE) as server:
        load("openai:m", base_url=server.url)("Well?")
        monkeypatch.setitem(VENDORS, "127.0.0.1", ("OPENAI_API_KEY",))
        assert failure(load("openai:m", base_url=server.url)).endswith("needs an API key: set OPENAI_API_KEY")
    assert [request.headers["authorization"] for request in server.requests] == [None]


def test_a_silent_server_times_out():
    release = threading.Event()
    with serve(lambda request: release.wait(30) and FINE) as server:
        assert "no answer within 0.2 s" in failure(load("openai:m", base_url=server.url, timeout=0.2))
        release.set()


def test_a_server_that_only_keeps_the_line_alive_times_out():
    with serve(http(200, (time.sleep(0.02) or b"\n" for _ in range(1000)))) as server:
        assert "no answer within 0.2 s" in failure(load("openai:m", base_url=server.url, timeout=0.2))


def test_a_stall_late_in_a_call_gets_no_time_of_its_own():
    def late_then_stalled():
        time.sleep(0.6)
        yield b"\n"
        time.sleep(0.8)
        resumed.set()

    resumed = threading.Event()
    with serve(http(200, late_then_stalled())) as server:
        assert "no answer within 1 s" in failure(load("openai:m", base_url=server.url, timeout=1))
        assert not resumed.is_set()


def test_what_is_not_http_stays_out_of_the_error():
    def echo():
        with listener.accept()[0] as line:
            line.sendall(b"\x1b[2JBearer my-own-key\r\n")
            with contextlib.suppress(ConnectionError):
                line.makefile("rb").read()

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=echo, daemon=True).start()
        message = failure(load("openai:m", base_url=f"http://127.0.0.1:{listener.getsockname()[1]}"))
    assert message.endswith("failed: the reply was broken off, or is not HTTP")


def test_an_endless_body_is_cut_short(monkeypatch):
    monkeypatch.setattr(_http, "MAX_BYTES", 2**20)
    with serve(http(200, iter(lambda: b" " * 2**16, None))) as server:
        assert "more than 1 MB" in failure(load("openai:m", base_url=server.url))


def test_a_server_that_is_not_running_is_named():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        host = f"127.0.0.1:{unused.getsockname()[1]}"
        assert host in failure(load("openai:m", base_url=f"http://{host}", timeout=5))


def test_https_to_a_plain_port_fails_long_before_the_timeout(monkeypatch):
    monkeypatch.setattr(_http, "CONNECT_SECONDS", 0.2)
    with socket.create_server(("127.0.0.1", 0)) as mute:
        message = failure(load("openai:m", base_url=f"https://127.0.0.1:{mute.getsockname()[1]}", timeout=60))
    assert "handshake" in message


def test_an_answer_may_take_longer_than_a_connection(monkeypatch):
    monkeypatch.setattr(_http, "CONNECT_SECONDS", 0.2)
    with serve(lambda request: time.sleep(0.4) or FINE) as server:
        assert load("openai:m", base_url=server.url)("Well?").response == "Yes."


def test_the_proxy_is_used_except_for_a_local_server(monkeypatch):
    with serve(FINE) as proxy, serve(FINE) as server:
        monkeypatch.setenv("http_proxy", proxy.url)
        load("openai:m", base_url=server.url)("Well?")
        assert (len(proxy.requests), len(server.requests)) == (0, 1)
        monkeypatch.setattr(_http, "LOCAL_HOSTS", ())
        load("openai:m", base_url=server.url)("Well?")
        assert (len(proxy.requests), len(server.requests)) == (1, 1)


@pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl to make a certificate")
def test_https_needs_a_trusted_certificate(monkeypatch):
    options = "-x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=test -addext"
    subprocess.run(["openssl", "req", *options.split(), "subjectAltName=IP:127.0.0.1"], check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain("cert.pem", "key.pem")
    with serve(FINE, tls=tls) as server:
        model = load("openai:m", base_url=server.url)
        assert "certificate verify failed" in failure(model)
        monkeypatch.setenv("SSL_CERT_FILE", "cert.pem")
        assert model("Well?").response == "Yes."
    assert len(server.requests) == 1


def test_the_url_in_the_name_beats_the_option_which_beats_the_variable(monkeypatch):
    with serve(FINE) as server:
        monkeypatch.setenv("OPENAI_BASE_URL", f"{server.url}/variable/")
        load("openai:m")("Well?")
        load("openai:m", base_url=f"{server.url}/option/chat/completions?version=2")("Well?")
        load(f"openai:org/m:8b@2025@{server.url}", base_url=f"{server.url}/option")("Well?")
    paths = [request.path for request in server.requests]
    assert paths == ["/variable/chat/completions", "/option/chat/completions?version=2", "/v1/chat/completions"]
    assert server.requests[2].body["model"] == "org/m:8b@2025"


def test_openai_itself_gets_the_responses_api():
    api = APIS["openai"]
    assert api.request(urllib.parse.urlsplit(api.default_url), "m", "Well?").path == "/v1/responses"


@pytest.mark.parametrize(
    ("name", "variable"),
    [
        ("openai:m@https://api.deepseek.com", "DEEPSEEK_API_KEY"),
        ("anthropic:m@https://API.deepseek.com./anthropic", "DEEPSEEK_API_KEY"),
        ("openai:m@https://eu.openrouter.ai:443/api/v1", "OPENROUTER_API_KEY"),
    ],
)
def test_a_known_vendor_gets_its_own_key_or_no_request(monkeypatch, name, variable):
    sent = []

    def post(url, headers, payload, deadline):
        sent.append(headers["Authorization"])
        raise TimeoutError

    monkeypatch.setattr(_http, "post", post)
    assert failure(load(name)).endswith(f"set {variable}")
    monkeypatch.setenv(variable, "its-own")
    failure(load(name))
    assert sent == ["Bearer its-own"]


@pytest.mark.parametrize("name", ["", "gpt-5", "openai:", "ollama:qwen3", "cmd:", "cmd:echo 'open"])
def test_a_bad_name_is_refused(name):
    with pytest.raises(InputError):
        load(name)


@pytest.mark.parametrize(
    "url",
    ["localhost:1", "ftp://localhost", "http://", "http://[", "http://localhost:x", "http://me:hunter2@localhost"],
)
def test_a_bad_url_is_refused_without_being_shown(url):
    with pytest.raises(InputError, match="base URL") as caught:
        load(f"openai:m@{url}")
    assert "hunter2" not in str(caught.value)


@pytest.mark.parametrize("timeout", [0, -1, float("nan"), float("inf")])
def test_a_bad_timeout_is_refused(timeout):
    with pytest.raises(InputError, match="timeout"):
        load("cmd:cat", timeout=timeout)
