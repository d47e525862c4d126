// Which category follows which in the logs. Conversations run from the top down.

const NODE_HEIGHT = 28;
const GAP = 38;
const WAYS_SHOWN = 4;
const LANES = [0, -8, 8, -4, 4, -12, 12];

const commonestFirst = (counts) => counts.filter(([name]) => state.byName.has(name)).sort((one, other) => other[1] - one[1]);
const successors = (category) => commonestFirst(Object.entries(category.followed_by));

function predecessors({ name }) {
  const earlier = state.bot.categories.filter((other) => Object.hasOwn(other.followed_by, name));
  return commonestFirst(earlier.map((other) => [other.name, other.followed_by[name]]));
}

function drawFlow(view) {
  const width = view.clientWidth;
  const height = view.clientHeight - CAPTION_HEIGHT;
  const perRow = Math.max(2, Math.floor(width / 180));
  const shown = flowCategories(perRow * Math.max(2, Math.floor(height / 110)));
  if (!shown.length) {
    fill(view, el("p", { class: "empty" }, "This bot was trained without conversations, so nothing follows anything."));
    return;
  }
  const edges = flowEdges(shown);
  const nodes = flowLayout(shown, edges, perRow, width, height);
  const heaviest = Math.max(...edges.map((edge) => edge.count));
  const isLit = (edge) => edge.from === state.selected || edge.to === state.selected;
  const lanes = { taken: 0 };
  const canvas = fill(
    chart("flow", "Which category follows which", width, height, () => [...nodes.values()]),
    [...edges].sort((one, other) => isLit(one) - isLit(other)).map((edge) => flowEdge(edge, nodes, heaviest, lanes)),
    [...nodes.values()].map(flowNode),
  );
  const part = shown.length < state.bot.categories.length ? `${shown.length} of ${state.bot.categories.length} categories. ` : "";
  const caption = `${part}Conversations run downward, and thicker lines are taken more often.`;
  fill(view, canvas, el("p", { class: "caption" }, el("span", {}, caption)));
}

/** The largest, and always the chosen one with its usual neighbours. */
function flowCategories(limit) {
  const all = state.bot.categories;
  const reached = new Set(all.flatMap((category) => Object.keys(category.followed_by)));
  const linked = all.filter((category) => reached.has(category.name) || successors(category).length);
  const largest = linked.sort((one, other) => matches(other) - matches(one) || other.share - one.share).slice(0, limit);
  const chosen = state.byName.get(state.selected);
  if (!linked.includes(chosen)) return largest;
  const ways = [successors(chosen), predecessors(chosen)].flatMap((counts) => counts.slice(0, WAYS_SHOWN));
  const near = new Set([chosen, ...ways.map(([name]) => state.byName.get(name))]);
  return [...new Set([...near, ...largest])].slice(0, Math.max(limit, near.size));
}

/** Each category's likeliest ways in and out, and more of the chosen one's. */
function flowEdges(shown) {
  const names = new Set(shown.map((category) => category.name));
  const edges = new Map();
  for (const category of shown) {
    const { name } = category;
    const strongest = (pairs, count) =>
      pairs.filter(([other]) => names.has(other)).slice(0, name === state.selected ? WAYS_SHOWN : count);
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
    const y = 44 + (row * (height - 104)) / Math.max(rowCount - 1, 1);
    nodes.set(category.name, { category, x: 0, y, width: (width - GAP) / perRow - GAP });
    rows[row].push(nodes.get(category.name));
  });
  const space = (row) => row.forEach((node, index) => (node.x = GAP / 2 + ((index + 0.5) * (width - GAP)) / row.length));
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

function flowEdge({ from, to, count }, nodes, heaviest, lanes) {
  const thickness = 1 + 5 * (count / heaviest);
  const head = 3.5 + thickness / 2;
  const { d, x, baseY, tipY } = from === to ? loop(nodes.get(from), head) : curve(nodes.get(from), nodes.get(to), head, nodes, lanes);
  const look = from === state.selected ? "out" : to === state.selected ? "in" : "";
  return svg(
    "g",
    { class: `edge ${look}` },
    svg("title", {}, `${from} → ${to}: ${plural(count, "time")}`),
    svg("path", { d, "stroke-width": thickness }),
    svg("polygon", { points: `${x},${tipY} ${x - head},${baseY} ${x + head},${baseY}` }),
  );
}

/** From a node's side round to its top. Like `curve`, it gives a path, and where the arrowhead goes. */
function loop(node, head) {
  const [right, tipY] = [node.x + node.width / 2, node.y - NODE_HEIGHT / 2];
  const [x, baseY] = [right - 12, tipY - head * 1.4];
  return { d: `M${right} ${node.y} C${right + 30} ${node.y} ${x + 6} ${baseY - 26} ${x} ${baseY}`, x, baseY, tipY };
}

function curve(start, end, head, nodes, lanes) {
  const direction = Math.sign(end.y - start.y);
  const [leaves, arrives] = direction ? [direction, -direction] : [1, 1];
  const gaps = gapsBetween(start, end, nodes, lanes);
  const port = (node, other) => node.x + Math.max(-0.35, Math.min(0.35, (other.x - node.x) / 500)) * node.width;
  const [endX, tipY] = [port(end, gaps.at(-1) ?? start) + 6, end.y + (arrives * NODE_HEIGHT) / 2];
  const baseY = tipY + arrives * head * 1.4;
  let [x, y] = [port(start, gaps[0] ?? end) - 6, start.y + (leaves * NODE_HEIGHT) / 2];
  let d = `M${x} ${y}`;
  for (const stop of [...gaps.map((gap) => ({ x: gap.x, y: gap.y + arrives * 10, through: 20 })), { x: endX, y: baseY, through: 0 }]) {
    const bend = Math.max(30, Math.abs(stop.y - y) / 2);
    d += ` C${x} ${y + leaves * bend} ${stop.x} ${stop.y + arrives * bend} ${stop.x} ${stop.y} v${leaves * stop.through}`;
    [x, y] = [stop.x, stop.y + leaves * stop.through];
  }
  return { d, x: endX, baseY, tipY };
}

/** Where a line passes each row on its way: beside the nodes, since behind one it would seem to end there. */
function gapsBetween(start, end, nodes, lanes) {
  const crossed = [...nodes.values()].filter((node) => (node.y - start.y) * (node.y - end.y) < 0);
  const rows = [...new Set(crossed.map((node) => node.y))].sort((one, other) => (one - other) * (end.y - start.y));
  const lane = rows.length ? LANES[lanes.taken++ % LANES.length] : 0;
  let wanted = (start.x + end.x) / 2;
  return rows.map((y) => {
    const sides = crossed.filter((node) => node.y === y).flatMap(({ x, width }) => [-1, 1].map((side) => x + (side * (width + GAP)) / 2));
    [wanted] = sides.sort((one, other) => Math.abs(one - wanted) - Math.abs(other - wanted));
    return { x: wanted + lane, y };
  });
}

function flowNode({ category, x, y, width }) {
  return svg(
    "g",
    option(category),
    tip(category),
    svg("rect", { x: x - width / 2, y: y - NODE_HEIGHT / 2, width, height: NODE_HEIGHT, rx: 8 }),
    svg("text", { x, y: y + 4, lang: state.bot.language }, shortened(category.name, width - 6)),
  );
}
