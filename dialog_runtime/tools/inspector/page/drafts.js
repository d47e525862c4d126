// Unsaved text, by file. It outlasts a reload of the tab, and whatever happens to its file.

/** Each is { text, version, category, trainedAs, movedFrom }. All but the text tell of the file when the draft began. */
const drafts = new Map();
const NO_FILE = { text: "", version: "" };

const savedFile = (file) => (hasFile(file) ? state.bot.files[file] : NO_FILE);
const storageKey = () => `drafts of ${state.bot.name}`;

function restoreDrafts() {
  for (const [file, draft] of JSON.parse(sessionStorage.getItem(storageKey()) ?? "[]")) drafts.set(file, draft);
}

/** Null discards the draft. */
function setDraft(file, draft) {
  if (draft) drafts.set(file, draft);
  else drafts.delete(file);
  try {
    sessionStorage.setItem(storageKey(), JSON.stringify([...drafts]));
  } catch {
    // The browser has no room. It still warns before the tab is left.
  }
}

function newDraft(file) {
  return { version: savedFile(file).version, category: state.selected, trainedAs: state.byName.get(state.selected)?.trained_as.join() };
}

/** A draft goes where its file has gone. After a merge it stays, as the file there holds another category's answer. */
function moveDrafts() {
  for (const [file, draft] of [...drafts]) {
    if (hasFile(file) && draft.text === savedFile(file).text) setDraft(file, null);
    const owner = state.byName.get(currentName(draft.category));
    const isMerged = owner && owner.name !== draft.category && owner.trained_as.join() !== draft.trainedAs;
    const heir = owner?.file ?? currentFile(file);
    if (hasFile(file) || isMerged || !hasFile(heir) || drafts.has(heir)) continue;
    setDraft(file, null);
    setDraft(heir, { ...draft, category: owner?.name ?? null, movedFrom: draft.movedFrom ?? file });
    redirect(moved, file, heir);
  }
}

/** Why the file's draft can't be saved as it is, if it can't. */
function conflictOf(file) {
  const { version, movedFrom } = drafts.get(file) ?? savedFile(file);
  if (movedFrom && movedFrom !== file) return `This file was ${movedFrom} when you began your draft.`;
  if (version === savedFile(file).version) return null;
  return savedFile(file).version ? "This file has changed on disk since you began your draft." : "This file is gone from the disk.";
}
