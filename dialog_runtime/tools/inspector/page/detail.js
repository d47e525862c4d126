// The chosen category, around its file.

function drawDetail() {
  const category = state.byName.get(state.selected);
  const dropped = Object.keys(state.bot.dropped).find((name) => state.bot.dropped[name] === editing.file);
  fill(byId("heading"), category?.name ?? dropped ?? editing.file);
  byId("manage").hidden = byId("teach").hidden = !category;
  fill(byId("facts"), category ? facts(category) : dropped && droppedFacts(dropped));
  fill(byId("more"), category && surroundings(category));
}

const titled = (title, content) => content && [el("h3", {}, title), content];

function facts(category) {
  const { name, status, share, examples, trained_as: trainedAs } = category;
  const formerly = trainedAs.length > 0 && trainedAs.join() !== name && ` Trained as ${trainedAs.join(", ")}.`;
  const logged = readable(category.turns.filter((turn) => !examples.includes(turn)));
  return [
    el("p", {}, el("span", { class: `tag ${status}` }, STATUS[status]), share > 0 && ` ${percent(share)} of turns.`, " ", advice(category), formerly),
    category.kinds.includes("draft") && takeUpButton(name),
    titled("Typical turns", quotes(logged.slice(0, 4), "turn")),
    titled("Best logged replies", quotes(category.patterns.slice(0, 3), "reply")),
  ];
}

function droppedFacts(name) {
  const onclick = async () => (await editAtOnce("restore", name)).failed || openCategory(name);
  return [el("p", {}, "It is dropped, so its turns get the fallback."), el("button", { class: "live inviting", onclick }, "Restore it")];
}

function surroundings(category) {
  const similar = category.spot?.similar ?? [];
  return [
    category.kinds.includes("retrieval") && titled("What retrieval may say", quotes(category.replies.slice(0, 4), "reply")),
    titled("Comes after", neighbours(predecessors(category))),
    titled("Leads to", neighbours(successors(category))),
    titled("Most like", similar.length > 0 && el("div", { class: "links" }, similar.map(categoryLink))),
  ];
}

function advice({ status, kinds, data_share: dataShare, patterns, replies }) {
  if (status === "wired") return "";
  if (status === "untrained") return "No message reaches it until you train the bot.";
  if (status === "answer") return "These turns answer an agent's question. A slot takes them, so they need no strategy.";
  if (status === "learned") return "The bot answers with the logs' own questions and good manners.";
  if (kinds.includes("draft")) return "Its steps are a draft, which the bot won't use until you take it up.";
  if (kinds.includes("todo")) return "The bot gives up at a todo. Put a template, a query or a hook in its place.";
  if (!patterns.length) return "There are no logged replies, so the bot falls back.";
  const meanwhile = replies.length ? "only asks" : "falls back";
  return `${percent(dataShare)} of the logged replies gave facts, so the bot ${meanwhile} until you wire it.`;
}

/** Counts, not shares: a model keeps only each category's commonest successors. */
function neighbours(counts) {
  const times = (count) => `${count.toLocaleString("en")}×`;
  return counts.length > 0 && ranking(counts.slice(0, WAYS_SHOWN), counts[0][1], times);
}
