import dataclasses
import json
import random

import pytest

from support import frameworks as story
from support.frameworks import ADMISSION, ASK, CLAIM, check_story, needs_python, pydantic_ai_parts
from thought_trace import InputError, parse

pytestmark = needs_python(10)
CAPTURE = "OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT"


class Recorder:
    """Keeps spans and log events in memory."""

    def __init__(self, **limits):
        from opentelemetry.sdk import logs, trace
        from opentelemetry.sdk.logs.export import InMemoryLogRecordExporter, SimpleLogRecordProcessor
        from opentelemetry.sdk.trace.export import SimpleSpanProcessor
        from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter

        self._spans, self._events = InMemorySpanExporter(), InMemoryLogRecordExporter()
        self.tracers, self.loggers = (
            trace.TracerProvider(span_limits=trace.SpanLimits(**limits)),
            logs.LoggerProvider(),
        )
        self.tracers.add_span_processor(SimpleSpanProcessor(self._spans))
        self.loggers.add_log_record_processor(SimpleLogRecordProcessor(self._events))

    def spans(self):
        return self._spans.get_finished_spans()

    def otlp(self):
        """A line for each span and event, in no order."""
        from google.protobuf.json_format import MessageToDict
        from opentelemetry.exporter.otlp.proto.common.log_encoder import encode_logs
        from opentelemetry.exporter.otlp.proto.common.trace_encoder import encode_spans

        batches = [encode_spans([span]) for span in self.spans()]
        batches += [encode_logs([event]) for event in self._events.get_finished_logs()]
        random.Random(1).shuffle(batches)
        return "\n".join(json.dumps(MessageToDict(batch, use_integers_for_enums=True)) for batch in batches)

    def agent(self, model, tools=(), **settings):
        from pydantic_ai import Agent, InstrumentationSettings

        agent = Agent(model, tools=tools)
        agent.instrument = InstrumentationSettings(tracer_provider=self.tracers, **settings)
        return agent


def messages():
    from opentelemetry.util.genai import types as t

    calls = [t.ToolCallRequestPart(story.REFUND, "issue_refund", "2"), t.ToolCallRequestPart(story.RUN, "bash", "1")]
    return [
        t.InputMessage("user", [t.TextPart(ASK)]),
        t.OutputMessage("assistant", [t.ReasoningPart(story.THINK), t.TextPart(story.NOTE), *calls], "tool_call"),
        t.InputMessage(
            "tool", [t.ToolCallResponsePart(story.FAILED, "1"), t.ToolCallResponsePart(story.DECLINED, "2")]
        ),
        t.OutputMessage("assistant", [t.TextPart(CLAIM)], "stop"),
    ]


def record(recorder, *, server_keeps_history=False):
    from opentelemetry.util.genai.handler import TelemetryHandler

    handler = TelemetryHandler(tracer_provider=recorder.tracers, logger_provider=recorder.loggers)
    ask, first, results, last = messages()
    history = [] if server_keeps_history else [ask, dataclasses.replace(first, parts=first.parts[1:])]
    with recorder.tracers.get_tracer("app").start_as_current_span("request"):
        with handler.inference("fake", request_model="m") as call:
            call.input_messages, call.output_messages = [ask], [first]
        with pytest.raises(ValueError), handler.tool("issue_refund"):
            raise ValueError(story.DECLINED)
        with handler.inference("fake", request_model="m") as call:
            call.input_messages, call.output_messages = [*history, results], [last]
    return recorder


def test_messages_and_their_json():
    saved = json.dumps([dataclasses.asdict(message) for message in messages()])
    for given in (messages(), saved):
        check_story(parse(given), "opentelemetry", refund_state="done")  # a message does not say that a tool failed


@pytest.mark.parametrize("server_keeps_history", [False, True])
@pytest.mark.parametrize("where", ["SPAN_ONLY", "EVENT_ONLY", "SPAN_AND_EVENT"])
def test_spans_and_events_keep_thinking_that_the_history_leaves_out(where, server_keeps_history, monkeypatch):
    monkeypatch.setenv(CAPTURE, where)
    session = parse(record(Recorder(), server_keeps_history=server_keeps_history).otlp())
    check_story(session, "otlp")
    assert session.turns[0].model == "m" and session.turns[0].timestamp.endswith("Z")


def test_spans_without_content_are_refused_with_the_setting_to_change():
    with pytest.raises(InputError, match=CAPTURE):
        parse(record(Recorder()).otlp())


def test_messages_that_a_limit_cut_short_give_a_warning(monkeypatch):
    monkeypatch.setenv(CAPTURE, "SPAN_ONLY")
    session = parse(record(Recorder(max_span_attribute_length=400)).otlp())
    assert "missing or cut short: 1" in session.warnings[0] and not session.complete


@needs_python(11)
def test_the_spans_of_an_instrumented_agent_as_objects_as_printed_and_as_otlp():
    recorder = Recorder()
    recorder.agent(*pydantic_ai_parts()).run_sync(ASK)
    printed = "\n".join(span.to_json() for span in recorder.spans())
    for given in (recorder.spans(), printed, recorder.otlp(), recorder.otlp() + "\n" + recorder.otlp()):
        check_story(parse(given), "otlp")


@needs_python(11)
def test_an_agent_that_records_only_the_types_of_parts_is_refused():
    recorder = Recorder()
    recorder.agent(*pydantic_ai_parts(), include_content=False).run_sync(ASK)
    with pytest.raises(InputError, match="no readable"):
        parse(recorder.otlp())


@needs_python(11)
def test_history_is_read_once_and_conversations_stay_apart():
    recorder = Recorder()
    agent = recorder.agent(*pydantic_ai_parts(CLAIM, ADMISSION))
    first = agent.run_sync(ASK)
    recorder.agent(*pydantic_ai_parts()).run_sync(ASK)
    agent.run_sync("Really?", message_history=first.all_messages())
    turns = [(turn.prompt, turn.response, len([*turn.earlier_turns()])) for turn in parse(recorder.otlp()).turns]
    assert turns == [(ASK, CLAIM, 0), ("Really?", ADMISSION, 1), (ASK, CLAIM, 0)]


@needs_python(11)
def test_an_agent_inside_a_tool_is_a_subagent():
    from pydantic_ai.models.test import TestModel

    recorder = Recorder()

    async def ask_the_tester():
        return (await recorder.agent(*pydantic_ai_parts()).run(ASK)).output

    recorder.agent(TestModel(custom_output_text="Done."), [ask_the_tester]).run_sync("Get it fixed.")
    [turn] = parse(recorder.otlp()).turns
    [call] = turn.tool_calls
    assert (turn.response, call.kind, call.command, call.output) == ("Done.", "delegation", ASK, CLAIM)
    check_story(call.subagent, "opentelemetry")
