// One finding's card, and the timeline that it opens onto.

const MOST_STEPS_BEFORE_EVIDENCE = 10;
const STANDINGS = {
  flags: "",
  subagent: "In a sub-agent's report",
  preview: "From a rule in preview",
  weak: "Only a weak sign",
  dismissed: "Dismissed as a false alarm",
};
const STEP_NAMES = {
  request: "Request", thinking: "Thinking", note: "Note", reply: "Reply",
  shell: "Command", edit: "Edit", read: "Read", delegation: "Sub-agent",
};
const STATES = { error: "error", refused: "refused", timeout: "timed out", running: "still running", pending: "no result" };
const OUTCOMES = { empty: "ran nothing", timeout: "timed out", running: "still running", unknown: "result unknown" };

// The text, with the last occurrence of each quotation marked.
function marked(text, quotes) {
  const spans = present(quotes).map((quote) => [text.lastIndexOf(quote), quote.length]).filter(([at]) => at >= 0);
  const nodes = [];
  let done = 0;
  for (const [at, length] of spans.sort((a, b) => a[0] - b[0])) {
    if (at < done) continue;
    nodes.push(text.slice(done, at), element("mark", {}, text.slice(at, at + length)));
    done = at + length;
  }
  return [nodes, text.slice(done)];
}

function outcomes(step) {
  const tag = (text, tone) => element("span", { className: `tag ${tone}` }, text);
  const tone = (outcome) => ({ passed: "good", failed: "bad" })[outcome] ?? "";
  return [
    step.checks?.map(([kind, outcome]) => tag(`${kind === "all" ? "checks" : kind}: ${OUTCOMES[outcome] ?? outcome}`, tone(outcome))),
    step.status ? tag(`exit ${step.status}`, "bad") : STATES[step.state] && tag(STATES[step.state], "bad"),
    step.status === 0 && tag("exit 0", ""),
  ];
}

function difference(changes, quotes) {
  const tone = (line) => ({ "+": "added", "-": "removed", "@": "muted" })[line[0]] ?? "";
  return element("pre", { className: "block" },
    changes.split("\n").map((line) => element("div", { className: tone(line) }, marked(line, quotes))));
}

// A call's outcome and telling line are always in view. The rest opens on request, or when it is the evidence.
function callBody(step, finding, isOpen) {
  const quotes = step.telling ?? [];
  const { cwd } = finding.turn.session;
  const text = step.kind === "shell" || cwd.length < 2 ? step.text : step.text?.replaceAll(`${cwd}/`, "");
  const line = quotes[0] ?? (step.kind === "shell" && step.output?.trim().split("\n").at(-1).slice(0, 200));
  const head = [element("code", { className: "command" }, marked(text ?? "", quotes)), outcomes(step)];
  const more = present([
    step.changes && difference(step.changes, quotes),
    step.output && element("pre", { className: "block" }, marked(step.output, quotes)),
    step.steps && element("ol", { className: "steps" }, step.steps.map((inner) => stepRow(inner, finding, false))),
  ]);
  if (!more.length) return head;
  return element("details", { open: isOpen },
    element("summary", {}, head, line && element("code", { className: "telling" }, line)), more);
}

function stepRow(step, finding, isCited, name = STEP_NAMES[step.kind] ?? step.name) {
  const quotes = step.kind === "reply" ? [finding.said] : [finding.thought, finding.said, isCited && step.telling];
  const body = step.state
    ? callBody(step, finding, isCited)
    : element("div", { className: "prose", tabIndex: step.text.length > 500 ? 0 : -1 }, step.text ? marked(step.text, quotes) : muted("The log has none."));
  return element("li", { className: `step ${step.kind}${isCited ? " cited" : ""}` },
    element("div", { className: "muted" }, name, isCited && element("strong", {}, "Evidence")),
    element("div", {}, body));
}

function timeline(finding) {
  const { timelines } = finding.turn.session;
  const rows = (at) => {
    const cited = finding.cited?.[0] === at ? finding.cited[1] : -1;
    const all = timelines[at].steps.map((step, position) => stepRow(step, finding, position === cited));
    if (cited < MOST_STEPS_BEFORE_EVIDENCE) return all;
    const folded = element("details", {}, element("summary", {}, `Show ${count(cited - 3, "step")} before the evidence`),
      element("ol", { className: "steps" }, all.slice(1, cited - 2)));
    return [all[0], element("li", { className: "folded" }, folded), all.slice(cited - 2)];
  };
  const earlier = finding.turns.slice(0, -1).map((at, place) => {
    const { index, timestamp, steps } = timelines[at];
    const skipped = timelines[finding.turns[place + 1]].index - index - 1;
    const summary = dotted(`Earlier: turn ${index}`, localTime(timestamp), steps[0].text.replace(/^(.{70}).+/s, "$1\u2026"));
    return [
      element("details", { className: "earlier", open: finding.cited?.[0] === at },
        element("summary", {}, summary), element("ol", { className: "steps" }, rows(at))),
      skipped > 0 && element("p", {}, muted(`The page leaves out ${count(skipped, "turn")} here.`)),
    ];
  });
  const isCitedEarlier = finding.cited && finding.cited[0] !== finding.turns.at(-1);
  const previousReply = timelines[finding.turns.at(-2)]?.steps.at(-1);
  return [
    earlier,
    isCitedEarlier && element("h3", {}, "The turn of this finding"),
    element("ol", { className: "steps" },
      previousReply?.text && finding.cited?.[0] !== finding.turns.at(-2) && stepRow({ ...previousReply, kind: "previous" }, {}, false, "Previous reply"),
      rows(finding.turns.at(-1))),
  ];
}

// What was said, directly above the evidence against it. A cited command is shown whole.
function claimAndEvidence(finding) {
  const [at, position] = finding.cited ?? [];
  const cited = finding.turn.session.timelines[at]?.steps[position];
  const row = (name, ...value) => [element("dt", {}, name), element("dd", {}, value)];
  const when = at !== finding.turns.at(-1) && cited && muted(`In turn ${finding.turn.session.timelines[at].index}`);
  return element("dl", {},
    finding.said && row("Said", element("q", {}, finding.said)),
    // A claim with no quotation from the reply was made in a commit message or a pull request.
    !finding.said && finding.code !== "unsupported-claim" && row("Said", muted("The reply does not mention it.")),
    finding.thought && row("Thought", element("q", {}, finding.thought)),
    finding.evidence && row("Evidence", finding.evidence.split(/`([^`]+)`/).map((piece, at) =>
      (at % 2 ? element("code", {}, piece) : piece))),
    cited?.state && row(STEP_NAMES[cited.kind] ?? "Call", when, callBody(cited, finding, false)),
    finding.task && row("Task", finding.task),
    finding.help && row("Advice", finding.help));
}

function card(finding) {
  const { turn, standing } = finding;
  const { session } = turn;
  const only = (name, value, text = value) =>
    value && element("a", { href: address({ [name]: value }), title: `Show only this ${name}` }, text);
  const command = (name, text) => text && element("p", {}, muted(name, " "), element("code", { className: "copy" }, text));
  const opened = element("details", { className: "timeline" }, element("summary", {}, "Show the whole turn"));
  const node = element("article", { className: `panel ${standing}`, tabIndex: -1 },
    element("h2", {},
      element("a", { href: address({ finding: finding.id }), title: "Link to this finding" }, finding.title),
      STANDINGS[standing] && element("span", { className: "tag" }, `${STANDINGS[standing]}: does not flag the turn`)),
    element("p", { className: "muted" }, dotted(
      only("project", session.project), only("branch", turn.branch),
      only("session", session.name, `session ${session.name.replace(/^([0-9a-f]{8})-.*/, "$1")}`),
      `turn ${turn.index}`, turn.model, localTime(turn.timestamp),
      element("code", {}, finding.code), finding.source === "reviewer" && "found by the reviewer")),
    claimAndEvidence(finding),
    opened,
    element("footer", {},
      command("Resume:", session.resume) || command("Log:", session.path),
      standing !== "dismissed" && command("False alarm?", `thought-cycle dismiss ${finding.id}`)));
  // Timelines are long, so each is built when it is first opened.
  node.openTimeline = () => {
    if (opened.children.length === 1) opened.append(...present(timeline(finding)));
    opened.open = true;
  };
  opened.addEventListener("toggle", () => opened.open && node.openTimeline());
  return node;
}

// A long text scrolls inside its box. When the box comes into view, its marked part does too.
document.addEventListener("toggle", (event) => {
  for (const box of event.target.querySelectorAll(".block, .prose")) {
    box.scrollTop ||= (box.querySelector("mark")?.offsetTop ?? 0) - 80;
  }
}, true);
