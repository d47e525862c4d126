// The chosen category: what it holds, and renaming or merging it.

function drawDetail() {
  const category = state.byName.get(state.selected);
  if (!category) {
    fill(byId("title"), el("div", { class: "bar" }, el("h2", {}, editing.file)));
    fill(byId("facts"));
    fill(byId("more"));
    return;
  }
  const { name, status, trained_as: trainedAs } = category;
  const formerly = trainedAs.join() !== name && ` Trained as ${trainedAs.join(", ")}.`;
  fill(
    byId("title"),
    el(
      "div",
      { class: "bar" },
      el("h2", { title: name }, name),
      el("button", { class: "live", onclick: () => askToRename(category) }, "Rename"),
      el("button", { class: "live", onclick: () => askToMerge(category) }, "Merge"),
    ),
  );
  fill(
    byId("facts"),
    el("p", {}, el("span", { class: `tag ${status}` }, STATUS[status]), ` ${percent(category.share)} of turns. `, advice(category), formerly),
    quotes("Typical turns", category.turns.slice(0, 4), "turn"),
    quotes("Best logged replies", category.patterns.slice(0, 3), "reply"),
  );
  fill(
    byId("more"),
    category.kinds.includes("retrieval") && quotes("What retrieval may say", category.replies.slice(0, 4), "reply"),
    neighbours("Comes after", predecessors(category)),
    neighbours("Leads to", successors(category)),
    category.similar.length > 0 && [el("h3", {}, "Most like"), el("div", { class: "links" }, category.similar.map(categoryLink))],
  );
}

function advice({ status, data_share: dataShare, patterns, replies }) {
  if (status === "wired") return "";
  if (status === "learned") return "The bot answers with the logs' own questions and good manners.";
  if (!patterns.length) return "There are no logged replies, so the bot falls back.";
  const meanwhile = replies.length ? "only asks" : "falls back";
  return `${percent(dataShare)} of the logged replies gave facts, so the bot ${meanwhile} until you wire it.`;
}

function quotes(title, texts, kind) {
  const items = texts.map((text) => el("li", { class: kind }, masked(text)));
  return texts.length > 0 && [el("h3", {}, title), el("ul", { class: "quotes" }, items)];
}

/** Counts, not shares: a model keeps only each category's commonest successors. */
function neighbours(title, counts) {
  const times = (count) => `${count.toLocaleString("en")}×`;
  return counts.length > 0 && [el("h3", {}, title), ranking(counts.slice(0, 4), counts[0][1], times)];
}

function askToRename({ name }) {
  const field = el("input", { value: name, required: "", "aria-label": "New name" });
  const help = "The strategy file gets the new name, and `replaces` keeps the model's. No training is needed.";
  askInDialog(`Rename ${name}`, help, field, "Rename", (value) => ask("rename", { category: name, name: value }));
  field.select();
}

function askToMerge({ name, similar, file }) {
  const others = state.bot.categories.map((other) => other.name).filter((other) => other !== name && !similar.includes(other));
  const group = (label, names) => el("optgroup", { label }, names.map((other) => el("option", { value: other }, other)));
  const field = el("select", { "aria-label": "Merge into" }, group("Most like it", similar), group("Others", others.sort()));
  const help = `The other category's strategy will answer these turns too. This one's file is kept as ${file}.merged.`;
  askInDialog(`Merge ${name} into`, help, field, "Merge", (value) => ask("merge", { category: name, into: value }));
}

/** `send` gets the field's value, which names the category to show afterwards. */
function askInDialog(title, help, field, verb, send) {
  const dialog = byId("dialog");
  const problems = el("div", { "aria-live": "polite" });
  async function submit(event) {
    event.preventDefault();
    const value = field.value.trim();
    const unsaved = [state.selected, value].map((name) => state.byName.get(name)?.file).find((file) => drafts.has(file));
    const answer = unsaved ? { failed: true, mistakes: [`Save or revert ${unsaved} first.`] } : await send(value);
    if (answer.failed) return fill(problems, problemList(answer.mistakes));
    dialog.close();
    state.selected = value;
    showBot(answer);
    select(value);
  }
  const cancel = el("button", { type: "button", onclick: () => dialog.close() }, "Cancel");
  const buttons = el("div", { class: "buttons" }, cancel, el("button", { class: "primary" }, verb));
  fill(dialog, el("form", { onsubmit: submit }, el("h2", {}, title), field, el("p", { class: "quiet" }, help), problems, buttons));
  dialog.showModal();
}

function showProblems() {
  const dialog = byId("dialog");
  const close = el("button", { onclick: () => dialog.close() }, "Close");
  const list = problemList(state.bot.mistakes, state.bot.warnings);
  fill(dialog, el("h2", {}, "What check finds"), list, el("div", { class: "buttons" }, close)).showModal();
}
