// What each of the page's fixed controls does.

const CLICKS = {
  undo: () => editAtOnce("undo"),
  problems: () => tellInDialog("What check finds", problemList(state.bot.mistakes, state.bot.warnings)),
  tests: showTests,
  settings: () => openFile({ file: "bot.yaml" }),
  train,
  stop: () => ask("stop_training"),
  create: () => askToCreate(),
  rename: () => askToRename(state.selected),
  merge: () => askToMerge(state.selected),
  drop: () => editAtOnce("drop", state.selected),
  teach: () => askToTeach("Add examples", [], [state.selected]),
  unfold,
  revert: revertDraft,
  keep: keepDraft,
  save: saveDraft,
  record: askToSaveTest,
  restart: restartChat,
};

function listen() {
  const on = (id, event, handler) => byId(id).addEventListener(event, handler);
  for (const [id, handler] of Object.entries(CLICKS)) on(id, "click", () => state.bot && handler());
  for (const tab of document.querySelectorAll("[data-view]")) tab.addEventListener("click", () => chooseView(tab.dataset.view));
  for (const tab of byId("panes").children) tab.addEventListener("click", () => goToPane(tab.dataset.pane));
  // The text area is replaced with each file, so its parent listens. An input method's last event is no `input`.
  for (const event of ["input", "compositionend"]) {
    on("code", event, onEdit);
    on("search", event, onSearch);
  }
  on("code", "keydown", onEditorKey);
  on("order", "change", drawView);
  on("view", "keydown", stepThroughRows);
  on("view", "keydown", (event) => event.key === "Enter" && event.target.matches("svg") && goToPane("detail"));
  on("message", "keydown", recall);
  on("message", "input", onTyping);
  on("say", "submit", onSubmit);
  addEventListener("keydown", onShortcut);
  addEventListener("beforeunload", (event) => drafts.size && event.preventDefault());
  new ResizeObserver(() => isChart() && drawView()).observe(byId("view"));
  new ResizeObserver(scrollChat).observe(byId("turns"));
}

function chooseView(view) {
  if (!state.bot) return;
  state.view = view;
  if (view === "inbox") loadInbox();
  drawView();
  byId("view").scrollTop = 0;
  markRows()?.scrollIntoView({ block: "nearest" });
}

function goToPane(pane) {
  showPane(pane);
  byId(pane === "chat" ? "message" : pane).focus();
}

function onSearch(event) {
  if (event.isComposing || !state.bot) return;
  state.query = event.target.value.trim().toLowerCase();
  drawView();
}

function onShortcut(event) {
  if (event.key === "Enter" && isComposing(event) && !event.isComposing) event.preventDefault(); // It must send no form.
  if (!live || event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  if (!isComposing(event)) saveDraft();
}
