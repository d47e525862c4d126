// Which category follows which in the logs. Conversations run from the top down.

const NODE_HEIGHT = 30;
const successors = (category) => Object.entries(category.followed_by).sort((one, other) => other[1] - one[1]);

function predecessors(category) {
  const counts = state.bot.categories.map((other) => [other.name, new Map(successors(other)).get(category.name) ?? 0]);
  return counts.filter(([, count]) => count).sort((one, other) => other[1] - one[1]);
}

function drawFlow(view) {
  const width = view.clientWidth;
  const height = view.clientHeight - CAPTION_HEIGHT;
  const perRow = Math.max(2, Math.floor(width / 150));
  const shown = flowCategories(perRow * Math.max(2, Math.floor(height / 110)));
  if (!shown.length) {
    fill(view, el("p", { class: "empty" }, "This bot was trained without conversations, so nothing follows anything."));
    return;
  }
  const edges = flowEdges(shown);
  const nodes = flowLayout(shown, edges, perRow, width, height);
  const heaviest = Math.max(...edges.map((edge) => edge.count));
  const isLit = (edge) => edge.from === state.selected || edge.to === state.selected;
  const canvas = svg(
    "svg",
    { class: "flow", width, height, role: "img", "aria-label": "Which category follows which" },
    [...edges].sort((one, other) => isLit(one) - isLit(other)).map((edge) => flowEdge(edge, nodes, heaviest)),
    [...nodes.values()].map(flowNode),
  );
  const part = shown.length < state.bot.categories.length ? `${shown.length} of ${state.bot.categories.length} categories. ` : "";
  const caption = `${part}Conversations run downward, and thicker lines are taken more often.`;
  fill(view, canvas, el("p", { class: "caption" }, caption));
}

/** The largest, and always the chosen one with its usual neighbours. */
function flowCategories(limit) {
  const all = state.bot.categories;
  const reached = new Set(all.flatMap((category) => Object.keys(category.followed_by)));
  const linked = all.filter((category) => reached.has(category.name) || successors(category).length);
  const largest = linked.sort((one, other) => matches(other) - matches(one) || other.share - one.share).slice(0, limit);
  const chosen = state.byName.get(state.selected);
  if (!linked.includes(chosen) || largest.includes(chosen)) return largest;
  const near = [...successors(chosen).slice(0, 3), ...predecessors(chosen).slice(0, 3)].map(([name]) => state.byName.get(name));
  return [...new Set([chosen, ...near.filter(Boolean), ...largest])].slice(0, limit);
}

/** Each category's likeliest ways in and out, and more of the chosen one's. */
function flowEdges(shown) {
  const names = new Set(shown.map((category) => category.name));
  const edges = new Map();
  for (const category of shown) {
    const { name } = category;
    const strongest = (pairs, count) =>
      pairs.filter(([other]) => other !== name && names.has(other)).slice(0, name === state.selected ? 4 : count);
    const outward = strongest(successors(category), 2).map(([to, count]) => ({ from: name, to, count }));
    const inward = strongest(predecessors(category), 1).map(([from, count]) => ({ from, to: name, count }));
    for (const edge of [...outward, ...inward]) edges.set(JSON.stringify([edge.from, edge.to]), edge);
  }
  return [...edges.values()];
}

function flowLayout(shown, edges, perRow, width, height) {
  const ordered = [...shown].sort((one, other) => one.stage - other.stage);
  const rowCount = Math.max(Math.ceil(ordered.length / perRow), Math.min(ordered.length, 4));
  const rows = Array.from({ length: rowCount }, () => []);
  const nodes = new Map();
  ordered.forEach((category, index) => {
    const row = Math.floor((index * rowCount) / ordered.length);
    const y = 40 + (row * (height - 80)) / Math.max(rowCount - 1, 1);
    nodes.set(category.name, { category, x: 0, y, width: Math.min(190, (width - 24) / perRow - 14) });
    rows[row].push(nodes.get(category.name));
  });
  const space = (row) => row.forEach((node, index) => (node.x = 12 + ((index + 0.5) * (width - 24)) / row.length));
  rows.forEach(space);
  // Swapping two nodes of a row whenever that shortens the lines untangles most of them.
  const length = () => sum(edges, ({ from, to, count }) => Math.sqrt(count) * (nodes.get(from).x - nodes.get(to).x) ** 2);
  const pairs = rows.flatMap((row) => row.flatMap((one, index) => row.slice(index + 1).map((other) => [one, other])));
  for (const [one, other] of Array(6).fill(pairs).flat()) {
    const before = length();
    [one.x, other.x] = [other.x, one.x];
    if (length() >= before) [one.x, other.x] = [other.x, one.x];
  }
  return nodes;
}

function flowEdge({ from, to, count }, nodes, heaviest) {
  const [start, end] = [nodes.get(from), nodes.get(to)];
  const direction = Math.sign(end.y - start.y);
  const [leaves, arrives] = direction ? [direction, -direction] : [1, 1];
  const port = (node, other) => node.x + Math.max(-0.35, Math.min(0.35, (other.x - node.x) / 1200)) * node.width;
  const [x1, x2] = [port(start, end) - 5, port(end, start) + 5];
  const thickness = 1 + 7 * (count / heaviest);
  const head = 3.5 + thickness / 2;
  const [y1, tipY] = [start.y + (leaves * NODE_HEIGHT) / 2, end.y + (arrives * NODE_HEIGHT) / 2];
  const y2 = tipY + arrives * head * 1.4;
  const bend = Math.max(26, Math.abs(y2 - y1) / 2);
  const look = from === state.selected ? "out" : to === state.selected ? "in" : "";
  return svg(
    "g",
    { class: `edge ${look}` },
    svg("title", {}, `${from} → ${to}: ${plural(count, "time")}`),
    svg("path", { d: `M${x1} ${y1} C${x1} ${y1 + leaves * bend} ${x2} ${y2 + arrives * bend} ${x2} ${y2}`, "stroke-width": thickness }),
    svg("polygon", { points: `${x2},${tipY} ${x2 - head},${y2} ${x2 + head},${y2}` }),
  );
}

function flowNode({ category, x, y, width }) {
  const { name, status } = category;
  const look = `node ${status} ${matches(category) ? "" : "dim"} ${name === state.selected ? "chosen" : ""}`;
  return svg(
    "g",
    { class: look, "data-name": name, onclick: () => select(name) },
    tip(category),
    svg("rect", { x: x - width / 2, y: y - NODE_HEIGHT / 2, width, height: NODE_HEIGHT, rx: 8 }),
    svg("text", { x, y: y + 4, lang: state.bot.language }, shortened(name, width - 12)),
  );
}
