// All categories, one row each.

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
    tableRow(category, largest),
  ]);
  fill(view, shown.length ? rows : el("p", { class: "empty" }, "No category matches."));
}

function groupHeading(status, shown) {
  const members = shown.filter((category) => category.status === status);
  const share = percent(sum(members, (category) => category.share));
  const size = `${plural(members.length, "category", "categories")}, ${share} of turns`;
  return el("h3", { class: "group" }, el("i", { class: `dot ${status}` }), STATUS[status], el("span", {}, size));
}

const hasWords = (text) => text.replace(/\{.*?\}/g, "").length > text.length / 2;

function tableRow(category, largest) {
  const { name, status } = category;
  const [turn, reply] = [category.turns, category.patterns].map((texts) => texts.find(hasWords) ?? texts[0]);
  const attributes = { class: "row", "data-name": name, "aria-current": name === state.selected, onclick: () => select(name) };
  return el(
    "button",
    attributes,
    el("span", { class: "size" }, el("b", {}, percent(category.share)), meter(category.share / largest, status)),
    el(
      "span",
      { class: "about" },
      el("span", {}, el("b", {}, name), el("span", { class: "quiet" }, masked(category.keywords.join(" · ")))),
      turn && el("span", { class: "turn" }, masked(turn)),
      reply && el("span", { class: "reply" }, masked(reply)),
    ),
    el("span", { class: `tag ${status}` }, category.kinds[0], category.kinds.length > 1 && ` +${category.kinds.length - 1}`),
  );
}

/** Up and down move through the rows. */
function stepThroughRows(event) {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const rows = [...byId("view").querySelectorAll(".row")];
  const next = step && rows[rows.findIndex((row) => row.dataset.name === state.selected) + step];
  if (!next) return;
  event.preventDefault();
  next.focus();
  select(next.dataset.name);
}
