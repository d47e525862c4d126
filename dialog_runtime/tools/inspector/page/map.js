// The map: a circle for each category, near those with similar turns.

const camera = { zoom: 1, x: 0, y: 0 };
const CAPTION_HEIGHT = 34;
const LABEL_HEIGHT = 12;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

function drawMap(view) {
  const width = view.clientWidth;
  const height = view.clientHeight - CAPTION_HEIGHT;
  const canvas = chart("map", "A map of the categories", width, height, () => mapCircles(width, height));
  const { move, zoom } = watchCamera(canvas, () => paintMap(canvas, width, height), width, height);
  const { x = 0, y = 0 } = mapCircles(width, height).find((circle) => circle.category.name === state.selected) ?? {};
  const isInView = x >= 0 && x <= width && y >= 0 && y <= height;
  move(isInView ? 0 : width / 2 - x, isInView ? 0 : height / 2 - y);
  const buttons = [
    el("button", { "aria-label": "Zoom out", onclick: () => zoom(1 / 1.5) }, "−"),
    el("button", { "aria-label": "Zoom in", onclick: () => zoom(1.5) }, "+"),
  ];
  fill(view, canvas, el("p", { class: "caption" }, el("span", {}, "Close circles have similar turns, and area is share."), buttons));
}

/** A drawing that is one stop for Tab. An arrow key chooses the nearest of its `points` in that direction. */
function chart(kind, label, width, height, points) {
  function onkeydown(event) {
    const [across, down] = ARROWS[event.key] ?? [];
    if (across === undefined) return;
    event.preventDefault();
    const all = points();
    const from = all.find((point) => point.category.name === state.selected);
    if (!from) return select(all[0].category.name);
    const ahead = ({ x, y }) => (x - from.x) * across + (y - from.y) * down;
    const effort = (point) => ahead(point) + 2 * Math.abs((point.x - from.x) * down + (point.y - from.y) * across);
    const [next] = all.filter((point) => ahead(point) > 0).sort((one, other) => effort(one) - effort(other));
    if (next) select(next.category.name);
  }
  const access = { tabindex: 0, role: "listbox", "aria-label": label, "aria-activedescendant": `option-${state.selected}` };
  return svg("svg", { class: kind, width, height, ...access, onkeydown });
}

/** The attributes of a category's shape in a chart. A click chooses it, and a second one opens it. */
function option(category) {
  const { name, status } = category;
  const isChosen = name === state.selected;
  return {
    class: `node ${status} ${matches(category) ? "" : "dim"}`,
    id: `option-${name}`,
    role: "option",
    "aria-label": `${name}, ${percent(category.share)}`,
    "aria-selected": isChosen,
    "data-name": name,
    onclick: () => (isChosen ? openCategory(name) : select(name)),
  };
}

function mapCircles(width, height) {
  const margin = 16;
  const scale = (Math.min(width, height) - 2 * margin) * Math.sqrt(camera.zoom);
  return state.bot.categories.filter((category) => category.spot).map((category) => ({
    category,
    x: (margin + category.spot.x * (width - 2 * margin)) * camera.zoom + camera.x,
    y: (margin + category.spot.y * (height - 2 * margin)) * camera.zoom + camera.y,
    r: category.spot.radius * scale,
  }));
}

function paintMap(canvas, width, height) {
  const circles = mapCircles(width, height);
  const chosen = circles.find((circle) => circle.category.name === state.selected);
  const similar = circles.filter((circle) => chosen?.category.spot.similar.includes(circle.category.name));
  const rank = (circle) => (circle === chosen ? 3 : similar.includes(circle) ? 1 : 0) + circle.category.share;
  const labelled = circles.filter((circle) => matches(circle.category)).sort((one, other) => rank(other) - rank(one));
  fill(
    canvas,
    similar.map(({ x, y }) => svg("line", { class: "kin", x1: chosen.x, y1: chosen.y, x2: x, y2: y })),
    circles.map(({ category, x, y, r }) => svg("circle", { ...option(category), cx: x, cy: y, r }, tip(category))),
    mapLabels(labelled, width),
  );
}

const tip = (category) => svg("title", {}, `${category.name}, ${percent(category.share)}\n${category.turns[0] ?? ""}`);

/** In the order given, each label that still has room. A name's words are stacked on its circle. */
function mapLabels(circles, width) {
  const placed = [];
  return circles.map(({ category, x, y, r }) => {
    const fits = textWidth(category.name) < 2 * r;
    const [first, second, ...rest] = fits ? [category.name] : category.name.split("_");
    const lines = [first, second, rest.join("_")].filter(Boolean).map((line) => shortened(line, Math.max(2 * r, 90)));
    const box = { x, y, across: Math.max(...lines.map(textWidth)) / 2 + 2, down: (lines.length * LABEL_HEIGHT) / 2 + 2 };
    const isApart = (other) => Math.abs(other.x - x) > other.across + box.across || Math.abs(other.y - y) > other.down + box.down;
    if (x < 0 || x > width || !placed.every(isApart)) return null;
    placed.push(box);
    const top = y + 4 - ((lines.length - 1) * LABEL_HEIGHT) / 2;
    return lines.map((line, index) => svg("text", { x, y: top + index * LABEL_HEIGHT, lang: state.bot.language }, line));
  });
}

function watchCamera(canvas, paint, width, height) {
  function move(across, down) {
    const within = (offset, size) => Math.min(size / 2, Math.max(offset, size * (0.5 - camera.zoom)));
    Object.assign(camera, { x: within(camera.x + across, width), y: within(camera.y + down, height) });
    paint();
  }
  function zoom(wanted, x = width / 2, y = height / 2) {
    const factor = Math.min(8, Math.max(1, camera.zoom * wanted)) / camera.zoom;
    camera.zoom *= factor;
    move((x - camera.x) * (1 - factor), (y - camera.y) * (1 - factor));
  }
  function onWheel(event) {
    event.preventDefault();
    const frame = canvas.getBoundingClientRect();
    zoom(Math.exp(-event.deltaY / 400), event.clientX - frame.left, event.clientY - frame.top);
  }
  let held = null;
  function onDrag(event) {
    if (!held || event.buttons !== 1) return;
    const [across, down] = [event.clientX - held.clientX, event.clientY - held.clientY];
    // The first few pixels may be a click by an unsteady hand.
    if (!canvas.hasPointerCapture(event.pointerId) && Math.hypot(across, down) < 4) return;
    canvas.setPointerCapture(event.pointerId);
    held = event;
    move(across, down);
  }
  canvas.addEventListener("wheel", onWheel, { passive: false });
  canvas.addEventListener("pointerdown", (event) => (held = event));
  canvas.addEventListener("pointerup", () => (held = null));
  canvas.addEventListener("pointermove", onDrag);
  return { move, zoom };
}
