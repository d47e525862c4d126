// Why the bot gave a reply.

/** `before` are the slots after the previous turn. */
function trace(reply, before) {
  const slots = Object.entries(reply.slots).map(([name, value]) =>
    el("span", { class: shown(before[name]) === shown(value) ? "chip" : "chip fresh" }, `${name} `, el("b", {}, shown(value))),
  );
  const top = reply.top.filter(([, probability], index) => index === 0 || probability >= 0.0005);
  const isByContext = reply.category && reply.category !== top[0]?.[0];
  const correct = () => askToTeach("This should have gone to", [reply.heard], likelyInstead(reply));
  const rows = {
    "fell back": [reply.fallback && el("p", { class: "why warning" }, reply.fallback)],
    error: [reply.error && problemList([reply.error])],
    category: [
      !reply.category && top.length > 0 && el("div", { class: "quiet" }, "None. The nearest are:"),
      isByContext && el("div", {}, categoryLink(reply.category), el("span", { class: "quiet" }, " by context")),
      top.length > 0 && ranking(top),
      top.length > 0 && el("button", { class: "link source", onclick: correct }, "Should have gone to…"),
    ],
    act: [reply.act],
    commands: reply.commands.map((command) => el("span", { class: "chip" }, command)),
    slots,
    steps: reply.steps.map((step) => el("div", {}, `${currentName(step.flow)}: `, sourceLink(step, step.what))),
    query: reply.queries.map(({ sql, parameters }) =>
      el("code", {}, sql.split(/(?<![:\w]):(\w+)/).map((part, index) => (index % 2 ? boundValue(part, parameters) : part))),
    ),
    stack: reply.waiting.map((flow, index) => el("div", {}, currentName(flow), el("span", { class: "quiet" }, frameNote(reply, index)))),
    strategy: [reply.strategy, reply.source.file && [" ", sourceLink(reply.source)]],
    time: [duration(reply.elapsed_ms)],
  };
  const filled = Object.entries(rows).filter(([, parts]) => parts.some(Boolean));
  return el("dl", { class: "trace" }, filled.map(([label, parts]) => [el("dt", {}, label), el("dd", {}, parts)]));
}

function likelyInstead({ top, category }) {
  const others = top.filter(([name]) => name !== category).map(([name]) => state.byName.get(currentName(name)));
  return others.filter((other) => other && other.status !== "answer").map((other) => other.name);
}

function frameNote({ asked }, index) {
  if (index > 0) return " comes after";
  return asked ? ` waits for ${asked}` : " waits for an answer";
}

function duration(milliseconds) {
  if (milliseconds >= 1000) return `${(milliseconds / 1000).toFixed(1)} s`;
  return milliseconds < 1 ? `${Math.round(milliseconds * 1000)} µs` : `${milliseconds.toFixed(1)} ms`;
}

/** A slot's value, which may be a list of values or of an order's lines. */
function shown(value) {
  if (Array.isArray(value)) return value.map(shown).join(", ");
  return typeof value === "object" && value ? Object.values(value).map(shown).join(" ") : String(value);
}

function boundValue(name, parameters) {
  return Object.hasOwn(parameters, name) ? el("var", { title: `:${name}` }, String(parameters[name])) : `:${name}`;
}
