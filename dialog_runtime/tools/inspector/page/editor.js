// The editor: a text area over a painted copy of its text. Unsaved drafts last while the page is open.

const drafts = new Map();
const editing = { file: null, line: null, folded: "", problems: { mistakes: [], warnings: [] }, timer: 0 };

const SNIPPETS = {
  template: 'template: "What to say."',
  database: 'database:\n  query: SELECT name FROM things\n  remember: thing\n  found: "I found {{ thing.name }}."\n  empty: I found nothing.',
  hook: "hook: name_of_a_function",
  decoder: "decoder:",
};
const UNWIRED = /^retrieval:.*$/m;
// What training wrote at the top of a file is on the page already.
const TRAINING_NOTES = /^# Written by `dialog-runtime train`.*\n(?:#.*\n)*\n/;

const savedFile = () => state.bot.files[editing.file];
const editedText = () => editing.folded + byId("source").value;
const foldedLines = () => editing.folded.split("\n").length - 1;

function showFile(file, line = null) {
  const { text } = drafts.get(file) ?? state.bot.files[file];
  if (file !== editing.file || text !== editedText()) setText(text, text.match(TRAINING_NOTES)?.[0] ?? "");
  Object.assign(editing, { file, line, problems: state.bot });
  byId("source").readOnly = !live;
  fill(byId("file"), file, !savedFile().version && el("span", { class: "quiet" }, " (saving creates it)"));
  paintEditor();
  if (drafts.has(file)) checkDraft();
}

function setText(text, folded) {
  editing.folded = folded;
  byId("source").value = text.slice(folded.length);
}

function unfold() {
  setText(editedText(), "");
  paintEditor();
}

function paintEditor(note = "") {
  const { file, problems } = editing;
  const text = byId("source").value;
  const isOwn = (problem) => problem.startsWith(`${file}:`);
  const isNew = (problem) => !state.bot.mistakes.includes(problem);
  const mistakes = (problems.mistakes ?? []).filter((problem) => isOwn(problem) || isNew(problem));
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

  const isStale = drafts.has(file) && drafts.get(file).version !== savedFile().version;
  if (isStale) mistakes.unshift("This file has changed on disk, and won't be overwritten. Copy your changes, then revert.");
  fill(byId("verdict"), problemList(mistakes, warnings), note && !mistakes.length && el("p", { class: "fine" }, note));
  byId("save").disabled = !drafts.has(file) || isStale;
  byId("revert").hidden = !drafts.has(file);
  const buttons = Object.keys(SNIPPETS).map((kind) => el("button", { onclick: () => useSnippet(kind) }, kind));
  fill(byId("snippets"), UNWIRED.test(text) && [el("span", { class: "quiet" }, "Answer with"), buttons]);
}

function painted(line) {
  const [, indent, key, value, comment] = line.match(/^(\s*(?:- )?)([\p{L}\p{N}_.]+:(?=\s|$))?((?:"[^"]*"|\S#|[^#])*)(#.*)?$/su);
  const parts = value.split(/(\{\{.*?\}\}|(?<=\s):\w+)/).map((part, index) => (index % 2 ? el("u", {}, part) : part));
  return [indent, key && el("b", {}, key), parts, comment && el("i", {}, comment), !line && " "];
}

function onEdit() {
  const { file } = editing;
  const text = editedText();
  const { version } = drafts.get(file) ?? savedFile();
  if (text === savedFile().text) drafts.delete(file);
  else drafts.set(file, { text, version });
  editing.line = null;
  paintEditor();
  clearTimeout(editing.timer);
  editing.timer = setTimeout(checkDraft, 400);
}

async function checkDraft() {
  const { file } = editing;
  const text = editedText();
  const problems = await ask("check", { file, text });
  if (file !== editing.file || text !== editedText()) return;
  editing.problems = problems;
  paintEditor(drafts.has(file) ? "No mistakes. Save to use it." : "");
}

async function saveDraft() {
  const { file } = editing;
  const draft = drafts.get(file);
  if (!draft) return;
  clearTimeout(editing.timer);
  const answer = await ask("save", { file, ...draft });
  if (answer.failed) {
    if (file === editing.file) editing.problems = answer;
    paintEditor();
    return;
  }
  if (drafts.get(file) === draft) drafts.delete(file);
  else if (drafts.has(file)) drafts.get(file).version = answer.files[file].version; // Typing went on meanwhile.
  showBot(answer);
  if (file === editing.file) paintEditor(answer.stale ? "Saved." : "Saved. The bot answers with it now.");
}

async function revertDraft() {
  drafts.delete(editing.file);
  await refresh();
}

function useSnippet(kind) {
  const source = byId("source");
  const { index, 0: line } = source.value.match(UNWIRED);
  source.focus();
  source.setSelectionRange(index, index + line.length);
  document.execCommand("insertText", false, SNIPPETS[kind]); // Unlike setRangeText, this can be undone.
  if (kind === "template") source.setSelectionRange(index + 'template: "'.length, index + SNIPPETS.template.length - 1);
}

function onEditorKey(event) {
  if (event.key !== "Enter" || event.isComposing) return;
  const { value, selectionStart } = event.target;
  const line = value.slice(0, selectionStart).split("\n").at(-1);
  event.preventDefault();
  document.execCommand("insertText", false, `\n${line.match(/^ */)[0]}${line.endsWith(":") ? "  " : ""}`);
}
