// Keeps the parts of the page in step with the bot, and starts it.

const VIEWS = { reasons: drawReasons, table: drawTable, inbox: drawInbox, map: drawMap, flow: drawFlow };
const POLL_MS = 1000;
const POLL_WHILE_TRAINING_MS = 200;

const polling = { timer: 0, wasDown: false };

const isChart = () => state.view === "map" || state.view === "flow";
const contentOf = (bot) => JSON.stringify([bot.model, Object.entries(bot.files).map(([file, { version }]) => [file, version])]);

function showBot(bot) {
  const before = state.bot;
  if (before && before.instance === bot.instance && bot.revision < before.revision) return; // A slow answer was overtaken.
  state.bot = { mistakes: [], warnings: [], ...bot };
  state.byName = new Map(bot.categories.map((category) => [category.name, category]));
  state.view ??= bot.reasons.length ? "reasons" : "table";
  if (live && !before) restoreDrafts();
  const hasMoved = before && followMoves(before);
  moveDrafts();
  if (hasMoved) for (const draw of chat.traces) draw();
  drawHeader();
  drawChosen();
  drawView();
  if (before && contentOf(before) !== contentOf(bot) && !bot.stale) runTests();
}

/** The open file stays open for as long as it, or a draft of it, exists. */
function drawChosen() {
  const file = drafts.has(editing.file) ? editing.file : currentFile(editing.file);
  const first = state.byName.get(currentName(state.selected) ?? state.bot.reasons[0]?.name) ?? state.bot.categories[0];
  const chosen = hasFile(file) || drafts.has(file) ? file : first.file;
  state.selected = ownerOf(chosen);
  showFile(chosen, chosen === editing.file ? editing.line : null);
  drawDetail();
}

function ownerOf(file) {
  const owners = state.bot.categories.filter((category) => category.file === file).map((category) => category.name);
  return owners.includes(state.selected) ? state.selected : (owners[0] ?? null);
}

function drawHeader() {
  const { name, categories, mistakes, warnings, stale, undo } = state.bot;
  document.title = `${name} · dialog-runtime`;
  fill(byId("name"), name);
  fill(byId("size"), plural(categories.length, "category", "categories"), !live && ", read-only");
  const shareOf = (status) => sum(categories, (one) => (one.status === status ? one.share : 0));
  const shares = Object.keys(STATUS).map((status) => [status, shareOf(status)]).filter(([, share]) => share > 0);
  const legend = shares.map(([status, share]) =>
    el("span", {}, el("i", { class: `dot ${status}` }), el("b", {}, percent(share)), ` ${STATUS[status].toLowerCase()}`),
  );
  fill(
    byId("coverage"),
    el("div", { class: "legend" }, el("span", { class: "quiet" }, "Turns"), legend),
    el("div", { class: "stack" }, shares.map(([status, share]) => el("span", { class: status, style: { flexGrow: share * 100 } }))),
  );
  const counts = [mistakes.length && plural(mistakes.length, "mistake"), warnings.length && plural(warnings.length, "warning")];
  fill(byId("problems"), counts.filter(Boolean).join(", ")).hidden = !counts.some(Boolean);
  byId("problems").className = mistakes.length ? "mistake" : "warning";
  Object.assign(fill(byId("undo"), `Undo ${undo?.split(" ")[0]}`), { title: `Undo ${undo}`, hidden: !undo });
  byId("train").classList.toggle("primary", Boolean(state.bot.needs_training));
  drawTestsButton();
  showBanner(stale ? "The files on disk have mistakes, so the bot answers as it did before." : "");
}

function showBanner(text) {
  fill(byId("banner"), text).hidden = !text;
}

function drawView() {
  const view = byId("view");
  const hadFocus = view.contains(document.activeElement);
  for (const tab of document.querySelectorAll("[data-view]")) tab.ariaPressed = tab.dataset.view === state.view;
  byId("order").hidden = state.view !== "table";
  view.classList.toggle("scrolls", !isChart());
  if (isChart() && !view.clientWidth) return; // Its pane is hidden, and it is drawn when that is shown.
  VIEWS[state.view](view);
  markRows();
  if (hadFocus) view.querySelector('[tabindex="0"]')?.focus({ preventScroll: true });
}

/** A narrow window has no room for all three panes. */
function showPane(pane) {
  document.body.dataset.pane = pane;
  for (const tab of byId("panes").children) tab.ariaPressed = tab.dataset.pane === pane;
}

function show(name, file, line = null) {
  if (file !== editing.file) byId("sheet").scrollTop = 0;
  state.selected = name;
  showFile(file, line);
  drawDetail();
  if (isChart()) drawView();
  markRows()?.scrollIntoView({ block: "nearest" });
}

function select(name) {
  if (state.byName.has(name)) show(name, state.byName.get(name).file);
}

function openCategory(name) {
  const staysInList = byId("view").contains(document.activeElement) && byId("detail").checkVisibility();
  select(name);
  showPane("detail");
  if (!staysInList) byId("detail").focus();
}

function openFile({ file, line = null }) {
  byId("dialog").close();
  show(ownerOf(file), file, line);
  showPane("detail");
  if (line) goToLine(line);
  else byId("detail").focus();
}

async function refresh() {
  const bot = await ask("overview");
  if (bot.failed) showBanner(bot.mistakes[0]);
  else showBot(bot);
}

/** Files may also change in the author's own editor, and another tab may train. */
async function showStatus(status) {
  const { wasDown } = polling;
  polling.wasDown = Boolean(status.failed);
  if (status.failed) showBanner(status.mistakes[0]);
  else noteRestart(status.instance);
  const hasChanged = wasDown || status.instance !== state.bot?.instance || status.revision > state.bot.revision;
  if (!status.failed && (hasChanged || (training.isAwaited && !status.training))) await refresh();
  drawTraining(status);
}

async function poll() {
  if (!document.hidden || !state.bot) await showStatus(await ask("status"));
  pollSoon();
}

function pollSoon() {
  clearTimeout(polling.timer);
  polling.timer = setTimeout(poll, training.isRunning ? POLL_WHILE_TRAINING_MS : POLL_MS);
}

document.body.classList.toggle("shared", !live);
showPane("browse");
listen();
if (live) {
  restartChat();
  poll();
} else {
  showBot(shared);
}
