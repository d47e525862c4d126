// Keeps the parts of the page in step with the bot, and starts it.

const VIEWS = { table: drawTable, map: drawMap, flow: drawFlow };

function showBot(bot) {
  const isFirst = !state.bot;
  state.bot = { mistakes: [], warnings: [], ...bot };
  state.byName = new Map(bot.categories.map((category) => [category.name, category]));
  const keepsFile = !isFirst && state.selected === null && Object.hasOwn(bot.files, editing.file);
  if (!keepsFile && !state.byName.has(state.selected)) state.selected = bot.categories[0].name;
  const file = keepsFile ? editing.file : state.byName.get(state.selected).file;
  drawHeader();
  drawView();
  showFile(file, file === editing.file ? editing.line : null);
  drawDetail();
}

function drawHeader() {
  const { name, categories, mistakes, warnings, stale } = state.bot;
  document.title = `${name} · dialog-runtime`;
  fill(byId("name"), name);
  fill(byId("size"), plural(categories.length, "category", "categories"), !live && ", read-only");
  const shares = Object.keys(STATUS).map((status) => [status, sum(categories, (one) => (one.status === status ? one.share : 0))]);
  const legend = shares.map(([status, share]) =>
    el("span", {}, el("i", { class: `dot ${status}` }), el("b", {}, share ? percent(share) : "0%"), ` ${STATUS[status].toLowerCase()}`),
  );
  fill(
    byId("coverage"),
    el("div", { class: "legend" }, el("span", { class: "quiet" }, "Share of turns"), legend),
    el("div", { class: "stack" }, shares.map(([status, share]) => share > 0 && el("span", { class: status, style: { flexGrow: share * 100 } }))),
  );
  const counts = [mistakes.length && plural(mistakes.length, "mistake"), warnings.length && plural(warnings.length, "warning")];
  fill(byId("problems"), counts.filter(Boolean).join(", ")).hidden = !counts.some(Boolean);
  showBanner(stale ? "The files on disk have mistakes, so the bot answers as it did before." : "");
}

function showBanner(text) {
  fill(byId("banner"), text).hidden = !text;
}

function drawView() {
  const view = byId("view");
  for (const tab of document.querySelectorAll("[data-view]")) tab.ariaPressed = tab.dataset.view === state.view;
  byId("order").hidden = state.view !== "table";
  view.dataset.shows = state.view;
  VIEWS[state.view](view);
}

function select(name) {
  if (state.byName.has(name)) show(name, state.byName.get(name).file, null);
}

function openFile(file, line = null) {
  const owners = state.bot.categories.filter((category) => category.file === file).map((category) => category.name);
  byId("dialog").close();
  show(owners.includes(state.selected) ? state.selected : (owners[0] ?? null), file, line);
  if (line) byId("painted").querySelector(".pointed")?.scrollIntoView({ block: "nearest" });
}

function show(name, file, line) {
  if (file !== editing.file) byId("sheet").scrollTop = 0;
  state.selected = name;
  showFile(file, line);
  drawDetail();
  if (state.view !== "table") return drawView();
  for (const row of byId("view").querySelectorAll(".row")) {
    row.ariaCurrent = row.dataset.name === name;
    if (row.dataset.name === name) row.scrollIntoView({ block: "nearest" });
  }
}

async function refresh() {
  const bot = await ask("overview");
  if (bot.failed) showBanner(bot.mistakes[0]);
  else showBot(bot);
}

/** Files may also change in the author's own editor. */
async function followDisk(wasDown = false) {
  const status = document.hidden ? {} : await ask("status");
  if (status.failed) showBanner(status.mistakes[0]);
  else if (status.revision && (wasDown || status.revision !== state.bot?.revision)) await refresh();
  setTimeout(followDisk, 1000, status.failed || (wasDown && document.hidden));
}

function listen() {
  const on = (id, event, handler) => byId(id).addEventListener(event, handler);
  for (const tab of document.querySelectorAll("[data-view]")) {
    tab.addEventListener("click", () => {
      state.view = tab.dataset.view;
      drawView();
    });
  }
  on("search", "input", (event) => {
    state.query = event.target.value.trim().toLowerCase();
    drawView();
  });
  on("order", "change", drawView);
  on("view", "keydown", stepThroughRows);
  on("settings", "click", () => openFile("bot.yaml"));
  on("problems", "click", showProblems);
  on("source", "input", onEdit);
  on("source", "keydown", onEditorKey);
  on("unfold", "click", unfold);
  on("save", "click", saveDraft);
  on("revert", "click", revertDraft);
  on("restart", "click", restartChat);
  on("message", "keydown", recall);
  on("say", "submit", (event) => {
    event.preventDefault();
    send(byId("message").value);
    byId("message").value = "";
  });
  addEventListener("keydown", (event) => {
    if (!live || event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    saveDraft();
  });
  addEventListener("beforeunload", (event) => drafts.size && event.preventDefault());
  new ResizeObserver(() => state.bot && state.view !== "table" && drawView()).observe(byId("view"));
}

document.body.classList.toggle("shared", !live);
listen();
if (live) {
  restartChat();
  refresh().then(() => followDisk());
} else {
  showBot(shared);
}
