// The map: a circle for each category, near those with similar turns.

const camera = { zoom: 1, x: 0, y: 0 };
const CAPTION_HEIGHT = 34;
const LABEL_HEIGHT = 12;

function drawMap(view) {
  const width = view.clientWidth;
  const height = view.clientHeight - CAPTION_HEIGHT;
  const canvas = svg("svg", { class: "map", width, height, role: "img", "aria-label": "A map of the categories" });
  const paint = () => paintMap(canvas, width, height);
  watchCamera(canvas, paint, width, height);
  paint();
  const caption = "Close circles have similar turns, and area is share. Scroll to zoom, drag to move.";
  fill(view, canvas, el("p", { class: "caption" }, caption));
}

function paintMap(canvas, width, height) {
  const margin = 16;
  const scale = (Math.min(width, height) - 2 * margin) * Math.sqrt(camera.zoom);
  const circles = state.bot.categories.map((category) => ({
    category,
    x: (margin + category.x * (width - 2 * margin)) * camera.zoom + camera.x,
    y: (margin + category.y * (height - 2 * margin)) * camera.zoom + camera.y,
    r: category.radius * scale,
    lit: matches(category),
  }));
  const chosen = circles.find((circle) => circle.category.name === state.selected);
  const similar = circles.filter((circle) => chosen?.category.similar.includes(circle.category.name));
  const rank = (circle) => (circle === chosen ? 3 : similar.includes(circle) ? 1 : 0) + circle.category.share;
  const labelled = circles.filter((circle) => circle.lit).sort((one, other) => rank(other) - rank(one));
  fill(
    canvas,
    similar.map(({ x, y }) => svg("line", { class: "kin", x1: chosen.x, y1: chosen.y, x2: x, y2: y })),
    circles.map(({ category, x, y, r, lit }) => {
      const { name, status } = category;
      const look = `${status} ${lit ? "" : "dim"} ${name === state.selected ? "chosen" : ""}`;
      return svg("circle", { class: look, cx: x, cy: y, r, "data-name": name, onclick: () => select(name) }, tip(category));
    }),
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
  const move = (x, y) => {
    camera.x = Math.min(0, Math.max(x, width * (1 - camera.zoom)));
    camera.y = Math.min(0, Math.max(y, height * (1 - camera.zoom)));
    paint();
  };
  const zoom = (event) => {
    event.preventDefault();
    const frame = canvas.getBoundingClientRect();
    const [x, y] = [event.clientX - frame.left, event.clientY - frame.top];
    const factor = Math.min(8, Math.max(1, camera.zoom * Math.exp(-event.deltaY / 400))) / camera.zoom;
    camera.zoom *= factor;
    move(x - (x - camera.x) * factor, y - (y - camera.y) * factor);
  };
  canvas.addEventListener("wheel", zoom, { passive: false });
  canvas.addEventListener("pointermove", (event) => {
    const isDrag = event.buttons === 1 && camera.zoom > 1 && Math.hypot(event.movementX, event.movementY) > 1;
    if (isDrag) move(camera.x + event.movementX, camera.y + event.movementY);
  });
}
