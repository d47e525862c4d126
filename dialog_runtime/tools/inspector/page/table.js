// All categories, one row each, and the files that are no category's.

const ORDERS = {
  next: () => 0,
  share: (one, other) => other.share - one.share,
  name: (one, other) => one.name.localeCompare(other.name),
};

function drawTable(view) {
  const order = byId("order").value;
  const shown = state.bot.categories.filter(matches).sort(ORDERS[order]);
  const largest = Math.max(...state.bot.categories.map((category) => category.share)) || 1;
  const rows = shown.map((category, index) => [
    order === "next" && category.status !== shown[index - 1]?.status && groupHeading(category.status, shown),
    categoryRow(category, largest),
  ]);
  const dropped = Object.values(state.bot.dropped);
  const owned = [...state.bot.categories.map((category) => category.file), ...dropped, "bot.yaml"];
  const others = Object.keys(state.bot.files).filter((file) => !owned.includes(file));
  fill(view, homelessDrafts(), rows, fileRows("Other files", others), fileRows("Dropped", dropped));
  if (!view.children.length) fill(view, el("p", { class: "empty" }, "No category matches."));
}

function groupHeading(status, shown) {
  const members = shown.filter((category) => category.status === status);
  const share = sum(members, (category) => category.share);
  const size = [plural(members.length, "category", "categories"), share > 0 && `, ${percent(share)} of turns`];
  return el("h3", { class: "group" }, el("i", { class: `dot ${status}` }), STATUS[status], el("span", {}, size));
}

function categoryRow(category, largest) {
  const { name, status, file, share, kinds } = category;
  const [turn, reply] = [[...category.turns, ...category.examples], category.patterns].map((texts) => readable(texts)[0]);
  return el(
    "button",
    { class: "row", "data-name": name, "data-file": file, onclick: () => openCategory(name) },
    el("span", { class: "size" }, el("b", {}, share ? percent(share) : "–"), meter(share / largest, status)),
    el(
      "span",
      { class: "about" },
      el("span", {}, el("b", {}, name), unsavedMark(), el("span", { class: "quiet" }, masked(category.keywords.join(" · ")))),
      turn && el("span", { class: "turn" }, masked(turn)),
      reply && el("span", { class: "reply" }, masked(reply)),
    ),
    el("span", { class: `tag ${status}` }, kinds[0], kinds.length > 1 && ` +${kinds.length - 1}`),
  );
}

function fileRows(title, files) {
  const row = (file) => el("button", { class: "row file", "data-file": file, onclick: () => openFile({ file }) }, file, unsavedMark());
  const shown = [...new Set(files)].filter((file) => file.toLowerCase().includes(state.query));
  return shown.length > 0 && [el("h3", { class: "group" }, title), shown.map(row)];
}

const homelessDrafts = () => fileRows("Unsaved, and their files are gone", [...drafts.keys()].filter((file) => !hasFile(file)));
const unsavedMark = () => el("em", { class: "tag plain unsaved", hidden: "" }, "unsaved");

/** Shows which row is chosen, and which have drafts. The chosen one is the list's only stop for Tab. */
function markRows() {
  const rows = [...byId("view").querySelectorAll(".row")];
  const chosen = rows.find(({ dataset }) => (state.selected ? dataset.name === state.selected : dataset.file === editing.file));
  for (const row of rows) {
    row.ariaCurrent = row === chosen;
    row.tabIndex = row === (chosen ?? rows[0]) ? 0 : -1;
    row.querySelector(".unsaved").hidden = !drafts.has(row.dataset.file);
  }
  return chosen;
}

function stepThroughRows(event) {
  const rows = [...byId("view").querySelectorAll(".row")];
  const index = rows.indexOf(event.target);
  const wanted = { ArrowDown: index + 1, ArrowUp: index - 1, PageDown: index + 10, PageUp: index - 10, Home: 0, End: Infinity }[event.key];
  if (index < 0 || wanted === undefined) return;
  event.preventDefault();
  const next = rows[Math.max(0, Math.min(wanted, rows.length - 1))];
  next.focus();
  show(next.dataset.name ?? null, next.dataset.file);
}
