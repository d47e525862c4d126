// The chat pane.

const chat = { session: "", instance: null, slots: {}, traces: [], queue: Promise.resolve() };
const typed = { sent: [], index: 0, unsent: "" };

function restartChat() {
  Object.assign(chat, { session: crypto.randomUUID(), slots: {}, traces: [], queue: Promise.resolve() });
  const help = "Each reply shows why it was given. Writes to a real database are undone here, but hooks really run.";
  fill(byId("turns"), el("p", { class: "empty" }, help));
  byId("record").disabled = true;
}

/** A restarted inspector has lost its sessions. `next` is the exchange that it has already answered, if any. */
function noteRestart(instance, next = null) {
  const hasRestarted = chat.instance && instance !== chat.instance;
  chat.instance = instance;
  if (!hasRestarted || !chat.traces.length) return;
  chat.slots = {};
  killButtons();
  byId("record").disabled = true;
  const note = el("p", { class: "why warning restart" }, "The inspector was restarted, so the bot has forgotten all of the above.");
  byId("turns").insertBefore(note, next);
  scrollChat();
}

/** An earlier button would answer a question that has since changed. */
function killButtons() {
  if (document.activeElement.closest(".bubble")) byId("message").focus();
  for (const button of byId("turns").querySelectorAll(".bubble button")) button.disabled = true;
}

function scrollChat() {
  byId("turns").scrollTop = byId("turns").scrollHeight;
}

function send(text) {
  if (!text.trim()) return;
  typed.index = typed.sent.push(text);
  killButtons();
  byId("turns").querySelector(".empty")?.remove();
  const pending = el("p", { class: "bubble pending quiet" }, "…");
  const exchange = el("div", { class: "exchange" }, el("p", { class: "bubble user", dir: "auto" }, text), pending);
  byId("turns").append(exchange);
  scrollChat();
  const { session } = chat;
  // One at a time, so that a quick second message can't overtake the first.
  chat.queue = chat.queue.then(async () => {
    const reply = await counting(pending, ask("say", { text, session }));
    if (session !== chat.session) return;
    pending.remove();
    if (reply.failed) exchange.append(problemList(reply.mistakes));
    else showReply(exchange, reply);
    scrollChat();
  });
}

async function counting(bubble, answer) {
  let seconds = 0;
  const timer = setInterval(() => fill(bubble, `Waiting for a hook or a query… ${++seconds} s`), 1000);
  return answer.finally(() => clearInterval(timer));
}

function showReply(exchange, answer) {
  noteRestart(answer.instance, exchange);
  const reply = { ...answer, source: bookmark(answer.source), steps: answer.steps.map((step) => ({ ...step, ...bookmark(step) })) };
  const [holder, before] = [el("div"), chat.slots];
  const draw = () => fill(holder, trace(reply, before));
  const isLatest = exchange === byId("turns").lastChild;
  const buttons = reply.buttons.map((label) => el("button", { disabled: !isLatest, onclick: () => send(label) }, label));
  const bubble = el(
    "div",
    { class: "bubble bot", lang: state.bot.language, dir: "auto" },
    reply.text || el("span", { class: "quiet" }, "A person has this conversation."),
    buttons.length > 0 && el("div", { class: "links" }, buttons),
  );
  exchange.append(bubble, draw());
  chat.slots = reply.slots;
  chat.traces.push(draw);
  byId("record").disabled = false;
}

/** Up brings back earlier messages, and Down leads back to what was being typed. */
function recall(event) {
  const index = typed.index + { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (isComposing(event) || !(index >= 0 && index <= typed.sent.length)) return;
  event.preventDefault();
  event.target.value = typed.sent[index] ?? typed.unsent;
  typed.index = index;
}

/** A recalled message that is changed becomes the one being typed. */
function onTyping(event) {
  Object.assign(typed, { index: typed.sent.length, unsent: event.target.value });
}

function onSubmit(event) {
  event.preventDefault();
  send(byId("message").value);
  byId("message").value = typed.unsent = "";
}
