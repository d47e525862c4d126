// What all parts of the page share. The files are joined into one module, in the order that html.py gives.
// Every text reaches the page as a text node, so nothing from a log can become markup.

const shared = JSON.parse(document.getElementById("data").textContent);
const live = shared === null;
const state = { bot: null, byName: new Map(), selected: null, view: "table", query: "" };

const STATUS = { wired: "Wired", learned: "Learned replies", todo: "Needs an answer" };

const byId = (id) => document.getElementById(id);
const sum = (items, value) => items.reduce((total, item) => total + value(item), 0);
const percent = (share) => (share > 0 && share < 0.001 ? "<0.1%" : `${(share * 100).toFixed(share < 0.1 ? 1 : 0)}%`);
const plural = (count, one, many = `${one}s`) => `${count.toLocaleString("en")} ${count === 1 ? one : many}`;

function fill(node, ...children) {
  node.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return node;
}

function dress(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (name === "style") Object.assign(node.style, value);
    else if (value !== false && value !== undefined) node.setAttribute(name, value);
  }
  return fill(node, children);
}

const el = (tag, attributes = {}, ...children) => dress(document.createElement(tag), attributes, children);
const svg = (tag, attributes = {}, ...children) =>
  dress(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** A logged text, with its {placeholders} set off. */
function masked(text) {
  const parts = text.split(/\{([\p{L}\p{N}_.]+)\}/u);
  const nodes = parts.map((part, index) => (index % 2 ? el("var", {}, part) : part));
  return el("span", { lang: state.bot.language, dir: "auto" }, nodes);
}

function meter(share, status) {
  return el("span", { class: "meter" }, el("span", { class: status, style: { width: `${share * 100}%` } }));
}

function categoryLink(name) {
  const status = state.byName.get(name)?.status ?? "";
  return el("button", { class: "link", title: name, onclick: () => select(name) }, el("i", { class: `dot ${status}` }), name);
}

/** Rows of a category, a bar and a figure, from [name, value] pairs. `full` is the value that fills a bar. */
function ranking(pairs, full = 1, format = percent) {
  const cells = pairs.map(([name, value]) => [
    categoryLink(name),
    meter(value / full, "plain"),
    el("span", { class: "figure" }, format(value)),
  ]);
  return el("div", { class: "ranking" }, cells);
}

function matches(category) {
  const texts = [category.name, ...category.keywords, ...category.turns, ...category.patterns, ...category.replies];
  const haystack = texts.join("\n").toLowerCase();
  return state.query.split(/\s+/).every((word) => haystack.includes(word));
}

const ruler = document.createElement("canvas").getContext("2d");

function textWidth(text) {
  ruler.font = `500 12px ${getComputedStyle(document.body).fontFamily}`;
  return ruler.measureText(text).width;
}

function shortened(text, width) {
  const letters = [...text];
  if (textWidth(text) <= width) return text;
  while (letters.length > 1 && textWidth(`${letters.join("")}…`) > width) letters.pop();
  return `${letters.join("")}…`;
}

/** Resolves to the server's answer. A refusal has `mistakes` and its HTTP status as `failed`. */
async function ask(request, fields = {}) {
  try {
    const options = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(fields) };
    const response = await fetch(`/api/${request}`, options);
    return { ...(await response.json()), failed: response.ok ? 0 : response.status };
  } catch {
    return { mistakes: ["The inspector has stopped. Start it again with: dialog-runtime inspect"], failed: 503 };
  }
}

/** Each problem starts with a link to its file and line, if it has one. */
function problemList(mistakes, warnings = []) {
  const item = (kind) => (problem) => {
    const [, file, line, rest] = problem.match(/^(.+?):(\d+): (.*)$/s) ?? [];
    if (!Object.hasOwn(state.bot?.files ?? {}, file)) return el("li", { class: kind }, problem);
    return el("li", { class: kind }, sourceLink(file, Number(line)), " ", rest);
  };
  return el("ul", { class: "problems" }, mistakes.map(item("mistake")), warnings.map(item("warning")));
}

function sourceLink(file, line) {
  const label = `${file.replace(/^strategies\//, "")}:${line}`;
  return el("button", { class: "link source", onclick: () => openFile(file, line) }, label);
}
