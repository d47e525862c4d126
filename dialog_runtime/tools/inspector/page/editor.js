// The editor: a text area over a painted copy of its text.

const editing = { file: null, line: null, folded: "", problems: null, note: "", timer: 0, isSaving: false };

const SNIPPETS = {
  template: 'template: "What to say."',
  database: 'database:\n  query: SELECT name FROM things\n  remember: thing\n  found: "I found {{ thing.name }}."\n  empty: I found nothing.',
  hook: "hook: name_of_a_function",
  decoder: "decoder:",
};
const UNWIRED = /(?<=^ *(?:- )?)(?:retrieval|todo):.*$/m;
// What training wrote at the top of a file is on the page already.
const TRAINING_NOTES = /^# Written by `dialog-runtime train`.*\n(?:#.*\n)*\n/;

const editedText = () => editing.folded + byId("source").value;
const foldedLines = () => editing.folded.split("\n").length - 1;

function showFile(file, line = null) {
  const { text } = drafts.get(file) ?? savedFile(file);
  if (file !== editing.file || text !== editedText()) {
    setText(text, text.match(TRAINING_NOTES)?.[0] ?? "");
    editing.note = "";
  }
  if (file !== editing.file || !drafts.has(file)) editing.problems = null;
  Object.assign(editing, { file, line });
  fill(byId("file"), file, !savedFile(file).version && el("span", { class: "quiet" }, " (saving creates it)"));
  paintEditor();
  if (drafts.has(file)) checkDraft();
}

/** In a new text area, since Ctrl-Z in the old one would bring back another text. */
function setText(text, folded) {
  const old = byId("source");
  const hadFocus = old === document.activeElement;
  const source = Object.assign(old.cloneNode(), { value: text.slice(folded.length), readOnly: !live });
  editing.folded = folded;
  old.replaceWith(source);
  source.setSelectionRange(old.selectionStart, old.selectionStart);
  if (hadFocus) source.focus({ preventScroll: true });
}

function unfold() {
  setText(editedText(), "");
  paintEditor();
}

function goToLine(line) {
  const source = byId("source");
  const start = sum(source.value.split("\n").slice(0, Math.max(line - foldedLines() - 1, 0)), (text) => text.length + 1);
  source.setSelectionRange(start, start);
  source.focus({ preventScroll: true });
  byId("painted").querySelector(`[data-line="${line}"]`)?.scrollIntoView({ block: "center" });
}

function paintEditor() {
  const { file } = editing;
  const problems = editing.problems ?? state.bot;
  const text = byId("source").value;
  const isOwn = (problem) => problem.startsWith(`${file}:`);
  const isNew = (problem) => !state.bot.mistakes.includes(problem);
  const mistakes = problems.mistakes.filter((problem) => isOwn(problem) || isNew(problem));
  const warnings = (problems.warnings ?? []).filter(isOwn);
  const linesOf = (found) => found.filter(isOwn).map((problem) => parseInt(problem.slice(file.length + 1)));
  const marks = { mistake: linesOf(mistakes), warning: linesOf(warnings), pointed: [editing.line] };
  const markOf = (number) => Object.keys(marks).find((mark) => marks[mark].includes(number));
  const lines = text.split("\n").map((line, index) => {
    const number = foldedLines() + index + 1;
    return el("div", { class: markOf(number), "data-line": number }, painted(line));
  });
  fill(byId("painted"), lines);
  fill(byId("unfold"), `Show ${foldedLines()} lines of comments`).hidden = !editing.folded;
  const buttons = Object.keys(SNIPPETS).map((kind) => el("button", { onclick: () => useSnippet(kind) }, kind));
  fill(byId("snippets"), UNWIRED.test(text) && [el("span", { class: "quiet" }, "Answer with"), buttons]);
  fill(byId("warnings"), problemList([], warnings));
  paintVerdict(mistakes);
  markRows();
}

/** It stays in view however long the file is. */
function paintVerdict(mistakes) {
  const { file, note } = editing;
  const conflict = conflictOf(file);
  const theirs = savedFile(file).version && el("details", {}, el("summary", {}, "The text on disk"), el("pre", {}, savedFile(file).text));
  fill(
    byId("verdict"),
    conflict && [problemList([`${conflict} Keep yours, or revert.`]), theirs],
    note && !conflict && el("p", { class: mistakes.length ? "refused" : "fine" }, note),
    problemList(mistakes),
  );
  byId("save").disabled = !drafts.has(file) || Boolean(conflict);
  byId("revert").hidden = !drafts.has(file);
  byId("keep").hidden = !conflict;
}

function painted(line) {
  const [, indent, key, value, comment] = line.match(/^(\s*(?:- )?)([\p{L}\p{N}_.]+:(?=\s|$))?((?:"[^"]*"|\S#|[^#])*)(#.*)?$/su);
  const parts = value.split(/(\{\{.*?\}\}|(?<=\s):\w+)/).map((part, index) => (index % 2 ? el("u", {}, part) : part));
  return [indent, key && el("b", {}, key), parts, comment && el("i", {}, comment), !line && " "];
}

function onEdit(event) {
  const { file } = editing;
  const text = editedText();
  const begun = drafts.get(file) ?? newDraft(file);
  setDraft(file, text === savedFile(file).text ? null : { ...begun, text });
  Object.assign(editing, { line: null, note: "" });
  paintEditor();
  clearTimeout(editing.timer);
  if (!event.isComposing) editing.timer = setTimeout(checkDraft, 400);
}

async function checkDraft() {
  const { file } = editing;
  const text = editedText();
  const problems = await ask("check", { file, text });
  if (file !== editing.file || text !== editedText()) return;
  editing.problems = problems;
  const isClean = problems.mistakes.every((mistake) => !mistake.startsWith(`${file}:`) && state.bot.mistakes.includes(mistake));
  if (isClean && drafts.has(file)) editing.note = "No mistakes. Save to use it.";
  paintEditor();
}

async function saveDraft() {
  const { file } = editing;
  const draft = drafts.get(file);
  if (!draft || conflictOf(file) || editing.isSaving) return;
  clearTimeout(editing.timer);
  editing.isSaving = true;
  const answer = await ask("save", { file, text: draft.text, version: draft.version });
  editing.isSaving = false;
  if (!answer.failed) {
    // Typing may have gone on meanwhile.
    if (drafts.has(file)) setDraft(file, drafts.get(file) === draft ? null : { ...drafts.get(file), version: answer.files[file].version });
    showBot(answer);
  }
  if (file !== editing.file) return answer.failed && tellInDialog(`${file} was not saved`, problemList(answer.mistakes));
  const saved = answer.stale ? "Saved." : answer.needs_training ? "Saved. Train the bot to teach it the examples." : "Saved. The bot answers with it now.";
  Object.assign(editing, answer.failed ? { problems: answer, note: "Not saved." } : { note: saved });
  paintEditor();
  if (answer.failed) byId("painted").querySelector(".mistake")?.scrollIntoView({ block: "center" });
  if (answer.failed === 409) refresh();
}

function keepDraft() {
  const { file } = editing;
  setDraft(file, { ...drafts.get(file), version: savedFile(file).version, movedFrom: null });
  paintEditor();
  byId("save").focus();
}

async function revertDraft() {
  setDraft(editing.file, null);
  await refresh();
  byId("source").focus({ preventScroll: true });
}

function useSnippet(kind) {
  const source = byId("source");
  const { index, 0: line } = source.value.match(UNWIRED);
  const column = index - source.value.lastIndexOf("\n", index - 1) - 1;
  source.focus();
  source.setSelectionRange(index, index + line.length);
  // Unlike setRangeText, this can be undone.
  document.execCommand("insertText", false, SNIPPETS[kind].replaceAll("\n", `\n${" ".repeat(column)}`));
  if (kind === "template") source.setSelectionRange(index + 'template: "'.length, index + SNIPPETS.template.length - 1);
}

function onEditorKey(event) {
  if (event.key !== "Enter" || isComposing(event) || !live) return;
  const { value, selectionStart } = event.target;
  const line = value.slice(0, selectionStart).split("\n").at(-1);
  event.preventDefault();
  document.execCommand("insertText", false, `\n${line.match(/^ */)[0]}${line.endsWith(":") ? "  " : ""}`);
}
