// The chat pane, which shows why each reply was given.

const chat = { session: "", sent: [], recalled: 0, slots: {}, queue: Promise.resolve() };

function restartChat() {
  Object.assign(chat, { session: crypto.randomUUID(), slots: {} });
  const help = "Each reply shows why it was given. Writes to a real database are undone here, but hooks really run.";
  fill(byId("turns"), el("p", { class: "empty" }, help));
}

function send(text) {
  if (!text.trim()) return;
  chat.recalled = chat.sent.push(text);
  byId("turns").querySelector(".empty")?.remove();
  const exchange = el("div", { class: "exchange" }, el("p", { class: "bubble user", dir: "auto" }, text));
  byId("turns").append(exchange);
  const { session } = chat;
  // One at a time, so that a quick second message can't overtake the first.
  chat.queue = chat.queue.then(async () => {
    const reply = await ask("say", { text, session });
    if (session !== chat.session) return;
    exchange.append(...(reply.failed ? [problemList(reply.mistakes)] : [replyBubble(reply), trace(reply)]));
    byId("turns").scrollTop = byId("turns").scrollHeight;
  });
}

function replyBubble({ text, buttons }) {
  return el(
    "div",
    { class: "bubble bot", lang: state.bot.language, dir: "auto" },
    text || el("span", { class: "quiet" }, "A person has this conversation."),
    buttons.length > 0 && el("div", { class: "links" }, buttons.map((label) => el("button", { onclick: () => send(label) }, label))),
  );
}

function trace(reply) {
  const { source, elapsed_ms: elapsed } = reply;
  const slots = Object.entries(reply.slots).map(([name, value]) =>
    el("span", { class: shown(chat.slots[name]) === shown(value) ? "slot" : "slot fresh" }, `${name} `, el("b", {}, shown(value))),
  );
  chat.slots = reply.slots;
  const top = reply.top.filter(([, probability], index) => index === 0 || probability >= 0.0005);
  const isByContext = reply.category && reply.category !== top[0]?.[0];
  const rows = {
    category: [
      !reply.category && top.length > 0 && el("div", { class: "quiet" }, "None. The nearest are:"),
      isByContext && el("div", {}, categoryLink(reply.category), el("span", { class: "quiet" }, " by context")),
      top.length > 0 && ranking(top),
    ],
    act: [reply.act],
    commands: [reply.commands.join(", ")],
    slots,
    steps: reply.steps.map(({ flow, what, file, line }) =>
      el("div", {}, `${flow}: ${what} `, file && el("button", { class: "link", onclick: () => openFile(file, line) }, `line ${line}`)),
    ),
    waiting: [reply.waiting.join(", ")],
    query: reply.queries.map(({ sql, parameters }) =>
      el("code", {}, sql.split(/(?<![:\w]):(\w+)/).map((part, index) => (index % 2 ? boundValue(part, parameters) : part))),
    ),
    strategy: [reply.strategy, source?.file && [" ", sourceLink(source.file, source.line)]],
    error: [reply.error && problemList([reply.error])],
    time: [elapsed < 1 ? `${Math.round(elapsed * 1000)} µs` : `${elapsed.toFixed(1)} ms`],
  };
  const filled = Object.entries(rows).filter(([, parts]) => parts.some(Boolean));
  return el("dl", { class: "trace" }, filled.map(([label, parts]) => [el("dt", {}, label), el("dd", {}, parts)]));
}

/** A slot's value, which may be a list of values or of an order's lines. */
function shown(value) {
  if (Array.isArray(value)) return value.map(shown).join(", ");
  return typeof value === "object" ? Object.values(value).map(shown).join(" ") : String(value);
}

function boundValue(name, parameters) {
  return Object.hasOwn(parameters, name) ? el("var", { title: `:${name}` }, String(parameters[name])) : `:${name}`;
}

/** Up and down bring back earlier messages. */
function recall(event) {
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (!step || event.isComposing) return;
  event.preventDefault();
  chat.recalled = Math.min(Math.max(chat.recalled + step, 0), chat.sent.length);
  event.target.value = chat.sent[chat.recalled] ?? "";
}
