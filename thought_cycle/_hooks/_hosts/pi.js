// thought-cycle's extension for pi. It passes events to `thought-cycle hook` and delivers the answers.
import { execFile } from "node:child_process";

const COMMAND = ["thought-cycle", "hook", "pi"];

// A hook that fails gives an empty answer, and the turn goes on.
const hook = (event) =>
  new Promise((resolve) => {
    const child = execFile(COMMAND[0], COMMAND.slice(1), { timeout: 10_000 }, (_, output) => resolve(output));
    child.stdin.on("error", () => {}).end(JSON.stringify(event));
  })
    .then(JSON.parse)
    .catch(() => ({}));

// Shows the user what is meant for the user, and returns the message for the model, if there is one.
async function ask(name, { cwd, hasUI, ui, sessionManager }, more) {
  const session = { session_id: sessionManager.getSessionId(), transcript_path: sessionManager.getSessionFile() };
  const answer = await hook({ hook_event_name: name, cwd, ...session, ...more });
  if (answer.systemMessage) hasUI ? ui.notify(answer.systemMessage, "info") : console.error(answer.systemMessage);
  const content = answer.reason ?? answer.hookSpecificOutput?.additionalContext;
  return content && { customType: "thought-cycle", content, display: Boolean(answer.reason) };
}

export default function (pi) {
  let sentBack = false;
  let working = false;
  const start = async (ctx, source, options) => {
    const message = await ask("SessionStart", ctx, { source });
    if (message) pi.sendMessage(message, options);
  };
  pi.on("session_start", ({ reason }, ctx) => start(ctx, reason));
  pi.on("turn_end", ({ toolResults }) => void (working = toolResults.length > 0));
  // An agent that is at work gets the message with its next request. One that has finished must not start again.
  pi.on("session_compact", ({ willRetry }, ctx) => start(ctx, "compact", working || willRetry ? {} : { triggerTurn: false }));
  pi.on("before_agent_start", async (_, ctx) => {
    sentBack = false;
    return { message: await ask("UserPromptSubmit", ctx) };
  });
  pi.on("agent_before_settle", async ({ entries, outcome }, ctx) => {
    const message = await ask("Stop", ctx, { stop_hook_active: sentBack || outcome !== "completed" });
    if (!message) return;
    sentBack = true;
    return { continue: true, entries: [...entries, { type: "custom_message", ...message }] };
  });
}
