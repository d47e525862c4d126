// Links to categories and to lines of files. They go on working after a rename, a merge or a move.

const renamed = new Map();
const moved = new Map();

const hasFile = (file) => Object.hasOwn(state.bot?.files ?? {}, file);
const currentName = (name) => (state.byName.has(name) ? name : (renamed.get(name) ?? name));
const currentFile = (file) => (hasFile(file) ? file : (moved.get(file) ?? file));

/** Finds what has become of the categories and the files that the bot had before, and tells whether any is gone. */
function followMoves(before) {
  const marks = (category) => [...category.trained_as, ...category.examples.slice(0, 1)];
  const heir = (old) => state.byName.get(old.name) ?? state.bot.categories.find((one) => marks(one).includes(marks(old)[0]));
  const goneNames = before.categories.filter((old) => !state.byName.has(old.name));
  const goneFiles = Object.keys(before.files).filter((file) => !hasFile(file));
  for (const old of goneNames) redirect(renamed, old.name, heir(old)?.name);
  for (const file of goneFiles) {
    const owner = before.categories.find((old) => old.file === file);
    const twin = Object.keys(state.bot.files).find((other) => state.bot.files[other].text === before.files[file].text);
    redirect(moved, file, (owner && heir(owner)?.file) ?? twin);
  }
  return goneNames.length + goneFiles.length > 0;
}

function redirect(map, from, to) {
  if (!to) return;
  for (const [earlier, target] of map) if (target === from) map.set(earlier, to);
  map.set(from, to);
}

function categoryLink(oldName) {
  const name = currentName(oldName);
  const dot = el("i", { class: `dot ${state.byName.get(name)?.status ?? ""}` });
  return el("button", { class: "link", title: name, disabled: !state.byName.has(name), onclick: () => openCategory(name) }, dot, name);
}

/** A line with what it says now, by which it can be found again when lines above it come or go. */
function bookmark({ file, line }) {
  return { file, line, says: hasFile(file) ? state.bot.files[file].text.split("\n")[line - 1] : undefined };
}

function whereNow({ file: oldFile, line, says }) {
  const file = currentFile(oldFile);
  const lines = hasFile(file) ? state.bot.files[file].text.split("\n") : [];
  const found = lines.flatMap((text, index) => (text === says ? [index + 1] : []));
  return { file, line: found.sort((one, other) => Math.abs(one - line) - Math.abs(other - line))[0] ?? line };
}

function sourceLink(mark, label = null) {
  const { file, line } = whereNow(mark);
  const attributes = { class: "link source", disabled: !hasFile(file) && !drafts.has(file), onclick: () => openFile(whereNow(mark)) };
  return el("button", attributes, label ?? `${file.replace(/^strategies\//, "")}:${line}`);
}

/** Each problem starts with a link to its file and line, if it has one. */
function problemList(mistakes, warnings = []) {
  const item = (kind) => (problem) => {
    const [, file, line, rest] = problem.match(/^(.+?):(\d+): (.*)$/s) ?? [];
    if (!hasFile(file)) return el("li", { class: kind }, problem);
    return el("li", { class: kind }, sourceLink({ file, line: Number(line) }), " ", rest);
  };
  return el("ul", { class: "problems" }, mistakes.map(item("mistake")), warnings.map(item("warning")));
}
