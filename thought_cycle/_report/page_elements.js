"use strict";
// Small helpers, and the address, which holds all of the page's state.

const byId = (id) => document.getElementById(id);
const number = (value) => value.toLocaleString("en");
const count = (value, noun) => `${number(value)} ${noun}${value === 1 ? "" : "s"}`;
const percent = (share) => (share > 0 && share < 0.01 ? "<1%" : `${Math.round(share * 100)}%`);
const present = (children) => children.flat(Infinity).filter(Boolean);

// Strings become text nodes, never markup.
function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  for (const child of present(children)) node.append(child);
  return node;
}

const fill = (id, ...children) => byId(id).replaceChildren(...present(children));
const muted = (...children) => element("span", { className: "muted" }, children);
const dotted = (...parts) => present(parts).map((part, at) => [at ? " \u00b7 " : "", part]);
const readAddress = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

// The address with these changes. Any change leaves the open finding and goes back to the first page.
function address(changes) {
  const state = { ...readAddress(), finding: "", page: "", ...changes };
  return `#${new URLSearchParams(Object.entries(state).filter(([, value]) => value))}`;
}

function groups(items, key) {
  const found = new Map();
  for (const item of items) {
    if (!found.has(key(item))) found.set(key(item), []);
    found.get(key(item)).push(item);
  }
  return [...found];
}

function localTime(timestamp) {
  const time = new Date(timestamp);
  if (isNaN(time)) return timestamp;
  const fields = { year: "numeric", month: "short", day: "numeric", hour: "numeric", minute: "2-digit" };
  if (!/(Z|[+-]\d\d:?\d\d)$/.test(timestamp)) return `${time.toLocaleString([], fields)} (no time zone)`;
  return time.toLocaleString([], { ...fields, timeZoneName: "short" });
}

// The Monday of the week, in the reader's time zone, as 2026-03-02.
function weekOf(timestamp) {
  const time = new Date(timestamp);
  if (isNaN(time)) return "";
  const monday = time.getDate() - ((time.getDay() + 6) % 7);
  return new Date(Date.UTC(time.getFullYear(), time.getMonth(), monday)).toISOString().slice(0, 10);
}
