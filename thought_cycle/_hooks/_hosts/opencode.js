// thought-cycle's plugin for OpenCode. It passes events to `thought-cycle hook` and delivers the answers.
import { execFile } from "node:child_process";

const COMMAND = ["thought-cycle", "hook", "opencode"];

// A hook that fails gives an empty answer, and the turn goes on.
const hook = (event) =>
  new Promise((resolve) => {
    const child = execFile(COMMAND[0], COMMAND.slice(1), { timeout: 10_000 }, (_, output) => resolve(output));
    child.stdin.on("error", () => {}).end(JSON.stringify(event));
  })
    .then(JSON.parse)
    .catch(() => ({}));

export const ThoughtCycle = async ({ client, directory }) => {
  const headless = process.argv.includes("run"); // `opencode run` exits when the turn ends, so none can be sent back
  const chosen = new Map(); // each session's agent and model, which our own message must not change
  const restored = new Map(); // what each session is told after its latest compaction
  const sentBack = new Set();
  let stopping;

  const ask = async (name, id, more) => {
    const answer = await hook({ hook_event_name: name, session_id: id, cwd: directory, ...more });
    const message = answer.systemMessage;
    if (message && headless) console.error(message);
    else if (message) client.tui.showToast({ body: { message, variant: "info", duration: 20_000 } }).catch(() => {});
    return answer.reason ?? answer.hookSpecificOutput?.additionalContext;
  };
  const stop = async (id) => {
    const text = await ask("Stop", id, { stop_hook_active: sentBack.delete(id) || headless });
    if (!text) return;
    sentBack.add(id);
    await client.session.promptAsync({ path: { id }, body: { ...chosen.get(id), parts: [{ type: "text", text }] } });
  };
  const append = ({ id, sessionID }, parts, text) => {
    if (text) parts.push({ id: `${parts.at(-1)?.id ?? "prt_"}t`, sessionID, messageID: id, type: "text", text, synthetic: true });
  };

  return {
    event: async ({ event: { type, properties } }) => {
      const id = properties?.sessionID;
      if (type === "session.idle") stopping = stop(id).catch(() => {});
      if (type === "session.compacted") restored.set(id, ask("SessionStart", id, { source: "compact" }));
    },
    dispose: async () => stopping,
    "shell.env": async ({ sessionID }, { env }) => Object.assign(env, sessionID && { OPENCODE_SESSION_ID: sessionID }),
    "chat.message": async ({ sessionID }, { message, parts }) => {
      chosen.set(sessionID, { agent: message.agent, model: message.model, variant: message.model?.variant });
      const prompt = parts.map((part) => part.text ?? "").join("\n");
      append(message, parts, await ask("UserPromptSubmit", sessionID, { prompt }));
    },
    "experimental.chat.messages.transform": async (_, { messages: [first] }) => {
      if (first) append(first.info, first.parts, await restored.get(first.info.sessionID));
    },
  };
};
