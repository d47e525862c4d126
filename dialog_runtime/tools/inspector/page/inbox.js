// What the bot rejected or handed off in use, in groups that can become examples or categories.

const inbox = { answer: null, isLoading: false };

async function loadInbox() {
  if (inbox.isLoading) return;
  inbox.isLoading = true;
  Object.assign(inbox, { answer: await ask("inbox"), isLoading: false });
  if (state.view === "inbox") drawView();
}

function drawInbox(view) {
  const { failed, mistakes, missed, groups } = inbox.answer ?? {};
  const help = "To see what the bot could not answer, serve it with --turn-log FILE, and give inspect the same option.";
  if (failed) return fill(view, el("div", { class: "padded" }, problemList(mistakes)));
  if (!missed) return fill(view, el("p", { class: "empty" }, inbox.answer ? `Nothing was missed. ${help}` : "Grouping the missed turns…"));
  const grouped = `${sum(groups, (group) => group.turns).toLocaleString("en")} of them in ${plural(groups.length, "group")}`;
  const shown = groups.filter((group) => matches({ name: group.category, keywords: group.keywords, examples: group.examples, turns: group.masked }));
  fill(view, el("h3", { class: "group" }, `${plural(missed, "turn")} missed`, el("span", {}, grouped)), shown.map(groupCard));
}

function groupCard({ category, turns, keywords, examples, masked: withGaps }) {
  const name = currentName(category);
  const exists = state.byName.has(name);
  const taught = new Set(state.bot.categories.flatMap((one) => one.examples));
  const left = examples.filter((example) => !taught.has(example));
  const onclick = () => (exists ? askToTeach("Add examples", left, [name]) : askToCreate(name, left));
  const button = el("button", { class: "inviting", onclick }, exists ? `Add to ${name}` : `Create ${name}`);
  return el(
    "article",
    { class: "card padded" },
    el("h4", {}, plural(turns, "turn"), el("span", { class: "quiet" }, masked(keywords.join(" · ")))),
    quotes([...examples, ...withGaps].slice(0, 5), "turn"),
    examples.length && !left.length ? el("p", { class: "fine" }, "Added.") : button,
  );
}
