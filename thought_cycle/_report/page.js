// The filters, the figures, the list of findings and the keys.

const PAGE_SIZE = 25;
const MOST_BARS = 8;
const UNKNOWN = "not recorded";
const report = JSON.parse(byId("report").textContent);
const allTurns = report.sessions.flatMap((session) => session.turns.map((turn) => Object.assign(turn, { session })));
const allFindings = allTurns.flatMap((turn) => turn.findings.map((finding) => Object.assign(finding, { turn })));
const FACETS = {
  project: (turn) => turn.session.project || UNKNOWN,
  model: (turn) => turn.model || UNKNOWN,
  week: (turn) => (turn.week ??= weekOf(turn.timestamp) || UNKNOWN),
  branch: (turn) => turn.branch,
  session: (turn) => turn.session.name,
};
let listed = [];
let page = 0;

function searchable(finding) {
  const { turn, id, title, code, said, thought, evidence } = finding;
  const request = turn.session.timelines[finding.turns.at(-1)].steps[0].text;
  const place = [turn.session.path, ...Object.values(FACETS).map((facet) => facet(turn))];
  return (finding.words ??= [id, title, code, said, thought, evidence, request, ...place].join("\n").toLowerCase());
}

// Project, model, week, branch and session choose the turns. Rule and text choose the findings that count in them.
function select(state) {
  const facets = Object.entries(FACETS).filter(([name]) => state[name]);
  const turns = allTurns.filter((turn) => facets.every(([name, facet]) => facet(turn) === state[name]));
  const words = present((state.text ?? "").toLowerCase().split(/\s+/));
  const findings = turns.flatMap((turn) => turn.findings).filter((finding) =>
    (!state.rule || finding.code === state.rule) && words.every((word) => searchable(finding).includes(word)));
  const rank = (finding) => Object.keys(STANDINGS).indexOf(finding.standing);
  findings.sort((a, b) => rank(a) - rank(b) || b.score - a.score);
  const flagged = new Set(findings.filter((finding) => finding.standing === "flags").map((finding) => finding.turn));
  return { turns, findings, flagged };
}

function bars(facet, rows) {
  const nodes = rows.map(({ name, size, figure }) => {
    const length = element("span", {});
    length.style.width = `${size * 100}%`;
    return element("a", { className: "bar", href: address({ [facet]: name }), ariaLabel: `${facet} ${name}: ${figure}` },
      element("span", {}, name), muted(figure), element("span", { className: "track" }, length));
  });
  const rest = nodes.splice(MOST_BARS);
  fill(`by-${facet}`, nodes, rest.length > 0 && element("details", {}, element("summary", {}, `${rest.length} more`), rest));
  byId(`by-${facet}`).parentNode.hidden = !rows.length;
}

function drawFigures({ turns, findings, flagged }) {
  const sessions = new Set(turns.map((turn) => turn.session)).size;
  const unreviewed = turns.filter((turn) => turn.review?.status === "failed").length;
  document.querySelector("h1").textContent =
    `${number(flagged.size)} of ${count(turns.length, "turn")} flagged in ${count(sessions, "session")}` +
    (unreviewed ? `; ${count(unreviewed, "turn")} not reviewed` : "");
  const standings = groups(findings, (finding) => finding.standing);
  fill("tally", dotted(standings.map(([standing, own]) =>
    present([STANDINGS[standing], count(own.length, "finding")]).join(": "))));

  const sum = (some, key) => some.reduce((total, turn) => total + turn[key], 0);
  const judged = turns.filter((turn) => turn.thinking_judged);
  // A turn's drift counts unless the filters took away the findings that caused it.
  const shown = new Set(findings.map((finding) => finding.turn));
  const drifting = judged.filter((turn) => shown.has(turn) || !turn.findings.length);
  fill("counts", Object.entries({
    "Turns flagged": number(flagged.size),
    "Turns with readable thinking": number(sum(turns, "thinking_available")),
    "Claims checked, such as \u201ctests pass\u201d": number(sum(turns, "claims_checked")),
    "Claims that could not be checked": number(sum(turns, "claims_unchecked")),
    "Mean drift in turns with thinking": judged.length ? (sum(drifting, "drift_score") / judged.length).toFixed(2) : "none",
  }).map(([name, value]) => [element("dt", {}, name), element("dd", {}, value)]));

  for (const facet of ["week", "project", "model"]) {
    const rows = groups(turns, FACETS[facet]).map(([name, own]) => {
      const hits = own.filter((turn) => flagged.has(turn)).length;
      const size = hits / own.length;
      return { name, size, turns: own.length, figure: `${number(hits)} of ${number(own.length)} (${percent(size)})` };
    });
    bars(facet, rows.sort((a, b) => (facet === "week" ? b.name.localeCompare(a.name) : b.turns - a.turns)));
  }
  const rules = groups(findings, (finding) => finding.code).sort((a, b) => b[1].length - a[1].length);
  bars("rule", rules.map(([name, own]) => ({ name, size: own.length / findings.length, figure: number(own.length) })));
}

function drawFilters(state) {
  for (const name of ["project", "rule", "model", "text"]) byId(name).value = state[name] ?? "";
  fill("narrowed", ["week", "branch", "session"].filter((name) => state[name]).map((name) =>
    element("a", { className: "tag", href: address({ [name]: "" }), title: "Remove this filter" }, `${name} ${state[name]} \u00d7`)));
}

function advice() {
  const paragraph = (text, command) => element("p", {}, text, command && element("code", { className: "copy" }, command));
  if (allFindings.length) return element("p", {}, "No finding matches these filters. ", element("a", { href: "#" }, "Show all"));
  return [
    paragraph(allTurns.length ? "The rules found nothing in these turns. They catch only some faults." : "No sessions were read."),
    paragraph("To check every project: ", "thought-cycle audit --all --output report.html"),
    paragraph("To check logs in a folder: ", "thought-cycle audit FOLDER --output report.html"),
    paragraph("To see an example: ", "thought-cycle audit --demo --output report.html"),
  ];
}

function drawList(state) {
  const linked = listed.findIndex((finding) => finding.id === state.finding);
  const pages = Math.ceil(listed.length / PAGE_SIZE);
  page = linked >= 0 ? Math.floor(linked / PAGE_SIZE) : Math.max(0, Math.min(parseInt(state.page) || 1, pages) - 1);
  const start = page * PAGE_SIZE;
  const cards = listed.slice(start, start + PAGE_SIZE).map(card);
  fill("findings", cards);
  fill("empty", advice());
  fill("shown",
    state.finding && linked < 0 && element("strong", {}, `This list has no finding ${state.finding}. `),
    `Findings ${number(start + 1)} to ${number(start + cards.length)} of ${number(listed.length)}, the worst first.`);
  byId("empty").hidden = listed.length > 0;
  byId("position").hidden = !listed.length;
  byId("pages").hidden = pages < 2;
  Object.assign(byId("previous"), { href: address({ page }), hidden: page === 0 });
  Object.assign(byId("next"), { href: address({ page: page + 2 }), hidden: page + 1 >= pages });
  if (linked >= 0) cards[linked - start].openTimeline();
  return cards[linked - start];
}

let drawn;
function draw() {
  if (drawn === location.hash) return;
  drawn = location.hash;
  const state = readAddress();
  const focusedBar = document.activeElement.closest(".bar")?.parentNode.closest("[id]");
  const selection = select(state);
  listed = selection.findings;
  drawFilters(state);
  drawFigures(selection);
  const linked = drawList(state);
  focusedBar?.querySelector(".bar")?.focus({ preventScroll: true });
  if (linked) moveTo(linked);
  else scrollTo(0, 0);
}

function moveTo(node) {
  node.focus({ preventScroll: true });
  node.scrollIntoView();
}

function go(changes, { replace = false } = {}) {
  location[replace ? "replace" : "assign"](address(changes));
  draw();
}

// j and k go on from the focused finding if it is on screen, and otherwise from what is on screen.
function step(direction) {
  const cards = [...byId("findings").children];
  const isBelowTop = (node) => node.getBoundingClientRect().bottom > 0;
  const focused = document.activeElement.closest("article");
  const inView = focused && isBelowTop(focused) && focused.getBoundingClientRect().top < innerHeight;
  const top = cards.find(isBelowTop) ?? cards.at(-1);
  if (!top) return;
  const isCutOff = top.getBoundingClientRect().top < 0;
  const wanted = inView ? cards.indexOf(focused) + direction : cards.indexOf(top) + (direction > 0 ? isCutOff : isCutOff - 1);
  const position = page * PAGE_SIZE + wanted;
  if (position < 0 || position >= listed.length) return;
  if (!cards[wanted]) go({ page: page + 1 + direction });
  moveTo(byId("findings").children[position % PAGE_SIZE]);
}

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.closest("select, input")) return;
  if (event.key === "j" || event.key === "k") step(event.key === "j" ? 1 : -1);
  if (event.key === "Enter" && event.target.matches("article")) event.target.querySelector(".timeline > summary").click();
});

const choices = { project: allTurns.map(FACETS.project), model: allTurns.map(FACETS.model), rule: allFindings.map((one) => one.code) };
for (const [name, values] of Object.entries(choices)) {
  for (const value of [...new Set(values)].sort()) byId(name).add(new Option(value, value));
  byId(name).addEventListener("change", () => go({ [name]: byId(name).value }));
}
// A whole search is one step of the browser's history, not one for each letter.
byId("text").addEventListener("input", () => go({ text: byId("text").value }, { replace: "text" in readAddress() }));
byId("to-figures").addEventListener("click", () => moveTo(byId("figures")));
fill("branch", report.branch.map((line) => element("li", {}, line)));
fill("notes", report.notes.map((note) => element("li", {}, note)));
Object.assign(byId("blind"), { hidden: !report.notes.length, open: report.notes.length <= 4 });
addEventListener("hashchange", draw);
draw();
