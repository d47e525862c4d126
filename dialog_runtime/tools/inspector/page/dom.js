// What all parts of the page share. The files are joined into one module, in the order that html.py gives.
// Every text reaches the page as a text node, so nothing from a log can become markup.

const shared = JSON.parse(document.getElementById("data").textContent);
const live = shared === null;
const state = { bot: null, byName: new Map(), selected: null, view: null, query: "" };

const STATUS = {
  wired: "Wired",
  learned: "Learned replies",
  todo: "Needs an answer",
  answer: "Answers a question",
  untrained: "Not trained yet",
};

const byId = (id) => document.getElementById(id);
const sum = (items, value) => items.reduce((total, item) => total + value(item), 0);
const percent = (share) => (share > 0 && share < 0.001 ? "<0.1%" : `${(share * 100).toFixed(share < 0.1 ? 1 : 0)}%`);
const plural = (count, one, many = `${one}s`) => `${count.toLocaleString("en")} ${count === 1 ? one : many}`;

/** A key that works an input method. Safari sends the Enter that ends a composition just after it. */
const isComposing = (event) => event.isComposing || event.keyCode === 229;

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

function quotes(texts, kind) {
  return texts.length > 0 && el("ul", { class: "quotes" }, texts.map((text) => el("li", { class: kind }, masked(text))));
}

/** The turns that masking left readable come first. */
function readable(texts) {
  const hasWords = (text) => text.replace(/\{.*?\}/g, "").length > text.length / 2;
  const gaps = (text) => text.split("{value}").length;
  return [...texts].sort((one, other) => hasWords(other) - hasWords(one) || gaps(one) - gaps(other));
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
  const { name, keywords, examples, turns, patterns, replies } = category;
  const haystack = [name, keywords, examples, turns, patterns, replies].flat().join("\n").toLowerCase();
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
