// Why people got in touch, the commonest reason first, each with the steps that would answer it.

const REASONS_SUMMED = 10;

function drawReasons(view) {
  const { reasons } = state.bot;
  if (!reasons.length) {
    fill(view, el("p", { class: "empty" }, "Train this bot on chat logs to see why people get in touch, and what your agents then ask."));
    return;
  }
  const top = reasons.slice(0, REASONS_SUMMED);
  const covered = `The top ${top.length} cover ${percent(sum(top, (reason) => reason.share))} of conversations`;
  const cards = reasons.filter(({ name }) => matches(state.byName.get(name))).map((reason) => reasonCard(reason, reasons[0].share));
  fill(
    view,
    homelessDrafts(),
    el("h3", { class: "group" }, plural(reasons.length, "reason"), el("span", {}, covered)),
    cards.length ? cards : el("p", { class: "empty" }, "No reason matches."),
  );
}

function reasonCard({ name, conversations, share }, largest) {
  const category = state.byName.get(name);
  const { status, file } = category;
  const isDraft = category.kinds.includes("draft");
  const heading = el(
    "button",
    { class: "row", "data-name": name, "data-file": file, onclick: () => openCategory(name) },
    el("span", { class: "size" }, el("b", {}, percent(share)), meter(share / largest, status)),
    el("span", { class: "about" }, el("span", {}, el("b", {}, name), unsavedMark(), el("span", { class: "quiet" }, plural(conversations, "conversation")))),
    el("span", { class: `tag ${status}` }, isDraft ? "Draft" : STATUS[status]),
  );
  const turns = quotes(readable([...new Set([...category.turns, ...category.examples])]).slice(0, 3), "turn");
  return el("article", { class: "card" }, heading, el("div", {}, turns, stepList(category.steps), isDraft && takeUpButton(name)));
}

function takeUpButton(name) {
  async function onclick() {
    if (!(await editAtOnce("take_up", name)).failed) openCategory(name);
  }
  return el("button", { class: "live inviting", "aria-label": `Take up the draft of ${name}`, onclick }, "Take up the draft");
}

function stepList(steps) {
  const item = ({ kind, text, note, steps: inner }) =>
    el(
      "li",
      { "data-kind": kind },
      el("b", {}, kind === "todo" ? "to do" : kind),
      el("div", {}, el("span", { lang: state.bot.language, dir: "auto" }, text), note && el("small", {}, note), stepList(inner)),
    );
  return steps.length > 0 && el("ol", { class: "steps" }, steps.map(item));
}
