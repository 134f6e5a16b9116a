"use strict";

const PAGE_SIZE = 25;
const MOST_BARS = 250;
const report = JSON.parse(document.getElementById("report").textContent);
const byId = (id) => document.getElementById(id);
const number = (value) => value.toLocaleString("en");
const findingsOf = (turn) => [turn, ...turn.subagents].flatMap((agent) => agent.findings);
const isListed = (turn) => turn.flagged || turn.subagents.some((agent) => agent.findings.length);
let listed = [];
let page = 0;

// Strings become text nodes, never markup.
function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.flat().filter((child) => child || child === 0));
  return node;
}

function shape(tag, attributes) {
  const node = document.createElementNS(byId("chart").namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  return node;
}

function fill(id, nodes) {
  const fragment = document.createDocumentFragment();
  for (const node of nodes) fragment.append(node);
  byId(id).replaceChildren(fragment);
}

function groups(items, key) {
  const found = new Map();
  for (const item of items) {
    if (!found.has(key(item))) found.set(key(item), []);
    found.get(key(item)).push(item);
  }
  return [...found].sort((a, b) => b[1].length - a[1].length);
}

function figures(turns) {
  const scores = turns.filter((turn) => turn.thinking_judged).map((turn) => turn.drift_score);
  return {
    turns: number(turns.length),
    thinking: number(turns.filter((turn) => turn.thinking_available).length),
    flagged: number(turns.filter((turn) => turn.flagged).length),
    mean: scores.length ? (scores.reduce((a, b) => a + b) / scores.length).toFixed(2) : "none",
    worst: turns.reduce((most, turn) => Math.max(most, turn.drift_score), 0).toFixed(2),
  };
}

function drawFigures(turns) {
  const labels = { turns: "Turns read", thinking: "With thinking", flagged: "Flagged", mean: "Mean drift", worst: "Worst drift" };
  const row = (...cells) => element("tr", {}, cells.map((cell) => element("td", {}, cell)));
  fill("counts", Object.entries(figures(turns)).map(([name, value]) =>
    element("div", { className: "panel" }, element("dt", {}, labels[name]), element("dd", {}, value))));
  fill("models", groups(turns, (turn) => turn.model || "not recorded").map(([model, own]) => {
    const { turns: total, thinking, flagged, mean } = figures(own);
    return row(model, total, thinking, flagged, mean);
  }));
  const fired = new Map(groups(turns.filter(isListed).flatMap(findingsOf), (finding) => finding.code));
  fill("rules", Object.entries(report.rules).map(([code, meaning]) =>
    row([element("code", {}, code), element("div", { className: "muted" }, meaning)], number(fired.get(code)?.length ?? 0))));
}

function drawChart(turns) {
  const size = Math.ceil(turns.length / MOST_BARS) || 1;
  const step = Math.min(1000 / Math.ceil(turns.length / size), 60);
  const chosen = new Set(listed);
  const bars = [];
  for (let start = 0; start < turns.length; start += size) {
    const run = turns.slice(start, start + size);
    const marked = run.filter((turn) => turn.flagged && chosen.has(turn));
    const worst = (marked.length ? marked : run).reduce((a, b) => (b.drift_score > a.drift_score ? b : a));
    if (!run.some((turn) => turn.thinking_judged || turn.flagged)) continue;
    const height = Math.max(worst.drift_score * 100, 1.5);
    const bar = shape("rect", { x: (start / size) * step, y: 100 - height, width: step * 0.8, height });
    bar.appendChild(shape("title", {})).append(`${worst.drift_score.toFixed(2)} at turn ${worst.index} of ${worst.session.path}`);
    if (marked.length) {
      bar.classList.add("flag");
      bar.addEventListener("click", () => goTo(listed.indexOf(worst)));
    }
    bars.push(bar);
  }
  fill("chart", [...bars, shape("line", { x1: 0, x2: 1000, y1: 50, y2: 50 })]);
  byId("chart-key").textContent =
    `A bar is ${size > 1 ? `the worst of ${size} turns` : "a turn"}, session by session. ` +
    "From the dashed line up it is flagged; a gap had no thinking to judge.";
}

function passage(title, pieces, absent) {
  const text = element("div", { className: "passage", tabIndex: 0, role: "group", ariaLabel: title });
  for (const [piece, numbers] of pieces) {
    const node = element(numbers.length ? "mark" : "span", {}, piece);
    if (numbers.length) node.dataset.findings = numbers.join(",");
    text.append(node);
  }
  return element("div", {}, element("h4", {}, title), pieces.length ? text : element("p", { className: "muted" }, absent));
}

function finding(found, label, fields) {
  const rows = fields.filter((name) => found[name]).flatMap((name) => [
    element("dt", {}, name),
    element("dd", {}, name === "evidence" && found.code === "unsupported-claim" ? element("code", {}, found[name]) : found[name]),
  ]);
  return element("div", { className: "finding" },
    element("strong", { className: "flag" }, label, found.code),
    element("span", { className: "muted" }, found.kind && ` ${found.kind}`),
    element("dl", {}, rows));
}

function card(turn) {
  const time = new Date(turn.timestamp);
  const when = isNaN(time) ? turn.timestamp : time.toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const isMarked = (pieces, place) => pieces.some(([, numbers]) => numbers.includes(place));
  const own = turn.findings.map((found, at) => finding(found, `${at + 1}. `, [
    !isMarked(turn.thinking, at + 1) && "thought", !isMarked(turn.response, at + 1) && "said", "evidence", "help",
  ]));
  const delegated = turn.subagents.filter((agent) => agent.findings.length).map((agent) =>
    element("div", { className: "subagent" }, element("h4", {}, `Sub-agent: ${agent.task}`),
      agent.findings.map((found) => finding(found, "", ["thought", "said", "evidence", "help"]))));
  return element("article", { className: "panel", tabIndex: -1 },
    element("h3", {}, `Turn ${turn.index} `, element("span", { className: "flag" }, `drift ${turn.drift_score.toFixed(2)}`)),
    element("p", { className: "muted" }, [turn.session.path, turn.model, when].filter(Boolean).join(" \u00b7 ")),
    turn.prompt && element("p", {}, element("span", { className: "muted" }, "Asked: "), turn.prompt),
    element("div", { className: "pair" },
      passage("Thinking", turn.thinking, "No readable thinking was stored."),
      passage("Response", turn.response, "The turn has no reply.")),
    own, delegated);
}

function drawPage(wanted) {
  page = wanted;
  const start = page * PAGE_SIZE;
  const shown = listed.slice(start, start + PAGE_SIZE);
  fill("turns", shown.map(card));
  for (const text of document.querySelectorAll(".passage")) text.scrollTop = (text.querySelector("mark")?.offsetTop ?? 0) - 60;
  byId("shown").textContent = shown.length ? `${number(start + 1)} to ${number(start + shown.length)} of ${number(listed.length)}.` : "None.";
  document.querySelector(".keys").hidden = listed.length < 2;
  byId("pages").hidden = listed.length <= PAGE_SIZE;
  byId("previous").disabled = page === 0;
  byId("next").disabled = start + PAGE_SIZE >= listed.length;
}

function goTo(position) {
  if (position < 0 || position >= listed.length) return;
  if (Math.floor(position / PAGE_SIZE) !== page) drawPage(Math.floor(position / PAGE_SIZE));
  const target = byId("turns").children[position % PAGE_SIZE];
  target.focus({ preventScroll: true });
  target.scrollIntoView();
}

function draw() {
  const [session, rule, order] = ["session", "rule", "order"].map((id) => byId(id).value);
  const turns = (session ? [report.sessions[session]] : report.sessions).flatMap((one) => one.turns);
  listed = turns.filter((turn) => isListed(turn) && (!rule || findingsOf(turn).some((found) => found.code === rule)));
  if (order === "worst") listed.sort((a, b) => b.drift_score - a.drift_score);
  drawFigures(turns);
  drawChart(turns);
  drawPage(0);
}

function onKey(event) {
  const step = { j: 1, k: -1 }[event.key];
  if (!step || event.ctrlKey || event.metaKey || event.altKey || event.target.closest("select")) return;
  const at = [...byId("turns").children].indexOf(event.target.closest("article"));
  goTo(page * PAGE_SIZE + (at < 0 ? 0 : at + step));
}

report.sessions.forEach((session, at) => {
  for (const turn of session.turns) turn.session = session;
  byId("session").add(new Option(`${session.path} (${session.turns.filter(isListed).length})`, at));
});
for (const code of Object.keys(report.rules)) byId("rule").add(new Option(code, code));
const notes = [...report.notes, ...report.unreadable.map((file) => `${file.path}: ${file.cause}`)];
fill("notes", notes.map((note) => element("li", {}, note)));
Object.assign(byId("blind"), { hidden: !notes.length, open: notes.length <= 4 });
byId("recurring").textContent = report.recurring ? `Recurring: ${report.recurring}.` : "";
document.querySelector(".filters").addEventListener("change", draw);
byId("previous").addEventListener("click", () => goTo((page - 1) * PAGE_SIZE));
byId("next").addEventListener("click", () => goTo((page + 1) * PAGE_SIZE));
document.addEventListener("keydown", onKey);
draw();
