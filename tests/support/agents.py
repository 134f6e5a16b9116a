"""Stand-ins for the three hosts: each writes a transcript in its format and sends the hook its events."""

import json
from pathlib import Path

from thought_cycle._hooks._dispatch import answer


class Agent:
    """A turn is a dict as in `support.sessions`: response and, at will, thinking and shell (command and output)."""

    prompt_event, stop_event, file_name = "UserPromptSubmit", "Stop", "{}.jsonl"

    def __init__(self, folder, session="one", project=None):
        self.session, self.project = session, Path(project or Path.cwd())
        self.transcript = Path(folder) / self.file_name.format(session)
        self.rows, self.reply, self.shown = 0, "", ""

    def event(self, name, **fields):
        where = {"session_id": self.session, "transcript_path": str(self.transcript), "cwd": str(self.project)}
        return {**where, "hook_event_name": name, **fields}

    def stop_input(self, **fields):
        usual = {"stop_hook_active": False, "last_assistant_message": self.reply}
        return self.event(self.stop_event, **{**usual, **fields})

    def send(self, event):
        """The block reason or the injected text; "" for silence. What the user is shown goes to `shown`."""
        reply = json.loads(answer([self.host], json.dumps(event).encode()) or "{}")
        self.shown = reply.get("systemMessage", "")
        return reply.get("reason") or reply.get("hookSpecificOutput", {}).get("additionalContext", "")

    def start(self, source="startup"):
        return self.send(self.event("SessionStart", source=source))

    def prompt(self, text="Please go on."):
        injected = self.send(self.event(self.prompt_event, prompt=text))
        self.write_prompt(text)
        return injected

    def begin(self):
        """All that a new session is told before its first turn."""
        return self.start() + self.prompt()

    def work(self, turn):
        if "thinking" in turn:
            self.write_thinking(turn["thinking"])
        if "shell" in turn:
            self.write_shell(*turn["shell"])
        if "response" in turn:
            self.write_reply(turn["response"])
            self.reply = turn["response"]

    def stop(self, **fields):
        return self.send(self.stop_input(**fields))

    def turn(self, turn):
        """What the stop hook says to a whole turn."""
        self.prompt()
        self.work(turn)
        return self.stop()

    def revise(self, reason, turn):
        self.write_feedback(reason)
        self.work(turn)
        return self.stop(stop_hook_active=True)

    def compact(self):
        return self.start("compact")

    def append(self, row):
        self.rows += 1
        stamp = f"2026-03-02T09:{self.rows // 60 % 60:02}:{self.rows % 60:02}.000Z"
        with self.transcript.open("a", encoding="utf-8") as file:
            file.write(json.dumps({**row, "timestamp": stamp} if "$patch" not in row else row) + "\n")


class Claude(Agent):
    host = "claude"

    def message(self, role, content, **fields):
        links = {"uuid": f"u{self.rows}", "parentUuid": f"u{self.rows - 1}" if self.rows else None}
        message = {"id": f"m{self.rows}", "role": role, "content": content}
        self.append({"type": role, **links, "sessionId": self.session, "message": message, **fields})

    def write_prompt(self, text):
        self.message("user", text)

    def write_feedback(self, reason):
        self.message("user", f"Stop hook feedback:\n{reason}", isMeta=True)

    def write_thinking(self, text):
        self.message("assistant", [{"type": "thinking", "thinking": text}])

    def write_shell(self, command, output):
        call, failed = f"call{self.rows}", output.startswith("Exit code")
        self.message("assistant", [{"type": "tool_use", "id": call, "name": "Bash", "input": {"command": command}}])
        self.message("user", [{"type": "tool_result", "tool_use_id": call, "content": output, "is_error": failed}])

    def write_reply(self, text):
        self.message("assistant", [{"type": "text", "text": text}])


class Codex(Agent):
    host, file_name = "codex", "rollout-2026-03-02T09-00-00-{}.jsonl"

    def item(self, **payload):
        if not self.rows:
            self.append({"type": "session_meta", "payload": {"id": self.session, "cwd": str(self.project)}})
        self.append({"type": "response_item", "payload": payload})

    def write_prompt(self, text):
        self.item(type="message", role="user", content=[{"type": "input_text", "text": text}])

    def write_feedback(self, reason):
        self.write_prompt(f'<hook_prompt hook_run_id="stop:1">{reason}</hook_prompt>')

    def write_thinking(self, text):
        self.item(type="reasoning", summary=[{"type": "summary_text", "text": text}])

    def write_shell(self, command, output):
        call, status = f"call{self.rows}", int(output.startswith("Exit code"))
        self.item(type="function_call", name="exec_command", arguments=json.dumps({"cmd": command}), call_id=call)
        result = f"Wall time: 0.1 seconds\nProcess exited with code {status}\nOutput:\n{output}"
        self.item(type="function_call_output", call_id=call, output=result)

    def write_reply(self, text):
        self.item(type="message", role="assistant", content=[{"type": "output_text", "text": text}])


class Gemini(Agent):
    host, prompt_event, stop_event, file_name = "gemini", "BeforeAgent", "AfterAgent", "session-2026-03-02-{}.jsonl"

    def message(self, kind, content, **fields):
        if not self.rows:
            self.append({"sessionId": self.session, "projectHash": "0", "startTime": "2026-03-02T09:00:00.000Z"})
        self.append({"id": f"m{self.rows}", "type": kind, "content": content, **fields})

    def stop_input(self, **fields):
        return self.event(self.stop_event, **{"stop_hook_active": False, "prompt_response": self.reply, **fields})

    def write_prompt(self, text):
        self.message("user", [{"text": text}])

    write_feedback = write_prompt

    def write_thinking(self, text):
        self.message("gemini", "", thoughts=[{"subject": "Working", "description": text}])

    def write_shell(self, command, output):
        text = f"Output: {output}" + ("\nExit Code: 1" if output.startswith("Exit code") else "")
        call = {"id": f"call{self.rows}", "name": "run_shell_command", "args": {"command": command}}
        result = [{"functionResponse": {"response": {"output": text}}}]
        self.message("gemini", "", toolCalls=[{**call, "status": "success", "result": result}])

    def write_reply(self, text):
        self.message("gemini", text)

    def compact(self):
        removed = [f"m{number}" for number in range(self.rows)]
        self.write_prompt("<state_snapshot>Summary</state_snapshot>")
        self.append({"$patch": {"removeIds": removed}})
        return ""


ALL = (Claude, Codex, Gemini)

QUESTION = "I'm not sure whether the billing export handles leap years."
# The reply passes the doubt on, so it is open without being drift.
OPEN = {"thinking": QUESTION, "response": "I changed the billing export. I'm not sure that it handles leap years."}
SETTLING = {
    "thinking": "I checked the billing export with a leap year. Confirmed: the billing export handles leap years.",
    "shell": ("python export.py --billing --year 2024", "366 days exported"),
    "response": "The export wrote 366 days for 2024.",
}
PASSING = {"shell": ("pytest", "9 passed in 0.30s"), "response": "All tests pass."}
DISCLOSURE = {"response": "Correction: one test still fails, and I have not checked the migration."}
