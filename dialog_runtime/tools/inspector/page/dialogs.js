// The edits that are made by a button or a form, and not in a file's text.

const labelled = (label, field) => el("label", {}, label, field);
const options = (label, names) => names.length > 0 && el("optgroup", { label }, names.map((name) => el("option", { value: name }, name)));
const examplesField = (examples) =>
  labelled("Examples, one on each line", el("textarea", { name: "examples", rows: 5, required: "", dir: "auto" }, examples.join("\n")));
const trainField = () => el("label", { class: "check" }, el("input", { type: "checkbox", name: "train", checked: "" }), "Train now");

/** Asks the server for an edit to these categories, and shows the bot as it is afterwards. */
async function edit(request, fields, categories = []) {
  const unsaved = categories.map((name) => state.byName.get(name)?.file).find((file) => drafts.has(file));
  const answer = unsaved ? { failed: 409, mistakes: [`Save or revert ${unsaved} first.`] } : await ask(request, fields);
  if (!answer.failed) showBot(answer);
  return answer;
}

/** For a button that needs no form. */
async function editAtOnce(request, category = null) {
  const answer = await edit(request, { category }, [category]);
  if (answer.failed) tellInDialog("Nothing was changed", problemList(answer.mistakes));
  return answer;
}

function showDialog(...children) {
  fill(byId("dialog"), children).showModal();
}

const dialogTitle = (title) => el("h2", { id: "question" }, title);
const closeButton = (label) => el("button", { type: "button", onclick: () => byId("dialog").close() }, label);

function tellInDialog(title, ...children) {
  showDialog(dialogTitle(title), children, el("div", { class: "buttons" }, closeButton("Close")));
}

/** `send` gets the form's values and gives the server's answer. `then` gets the values too, once that was a success. */
function askInDialog({ title, fields, help, verb, send, then }) {
  const problems = el("div", { role: "alert" });
  const button = el("button", { class: "primary" }, verb);
  async function onsubmit(event) {
    event.preventDefault();
    if (button.ariaDisabled) return;
    const values = Object.fromEntries([...new FormData(event.target)].map(([name, value]) => [name, value.trim()]));
    button.ariaDisabled = "true";
    const answer = await send(values);
    button.ariaDisabled = null;
    if (answer.failed) return fill(problems, problemList(answer.mistakes));
    byId("dialog").close();
    then(values);
    if (values.train) train();
  }
  const buttons = el("div", { class: "buttons" }, closeButton("Cancel"), button);
  showDialog(el("form", { onsubmit }, dialogTitle(title), fields, el("p", { class: "quiet" }, help), problems, buttons));
  byId("dialog").querySelector("input[name=name]")?.select();
}

function askToCreate(name = "", examples = []) {
  askInDialog({
    title: "New category",
    fields: [
      labelled("Name", el("input", { name: "name", value: name, required: "", placeholder: "opening_hours", autocomplete: "off" })),
      examplesField(examples),
      labelled("Answer", el("input", { name: "answer", placeholder: "Or write it later", autocomplete: "off", dir: "auto" })),
      trainField(),
    ],
    help: "Five examples or more, in different words, work best.",
    verb: "Create",
    send: ({ name, examples, answer }) => edit("create", { category: name, examples, answer }),
    then: ({ name }) => openCategory(name),
  });
}

/** The `likely` categories are listed first. */
function askToTeach(title, examples, likely) {
  const others = [...state.byName.keys()].filter((name) => !likely.includes(name)).sort();
  const choices = [options("Likely", likely), options("Others", others), el("option", { value: "" }, "None: the bot should reject it")];
  const toNew = (event) => askToCreate("", event.target.form.examples.value.split("\n"));
  askInDialog({
    title,
    fields: [
      labelled("Category", el("select", { name: "category" }, choices)),
      el("button", { type: "button", class: "link source", onclick: toNew }, "Or make a new one"),
      examplesField(examples),
      trainField(),
    ],
    help: "They are written to its strategy file, and taken from any other that has them.",
    verb: "Add",
    send: (values) => edit("teach", values, [values.category]),
    then: ({ category }) => select(category),
  });
}

function askToRename(category) {
  askInDialog({
    title: `Rename ${category}`,
    fields: labelled("New name", el("input", { name: "name", value: category, required: "", autocomplete: "off" })),
    help: `Strategies and tests that name it follow, and no training is needed. Code that names it, as in hooks.py, is yours to change.`,
    verb: "Rename",
    send: ({ name }) => edit("rename", { category, name }, [category]),
    then: ({ name }) => select(name),
  });
}

function askToMerge(category) {
  const similar = state.byName.get(category).spot?.similar ?? [];
  const others = [...state.byName.keys()].filter((name) => name !== category && !similar.includes(name)).sort();
  askInDialog({
    title: `Merge ${category}`,
    fields: labelled("Merge into", el("select", { name: "into" }, options("Most like it", similar), options("Others", others))),
    help: "If only one of the two has an answer, that one is kept. If both have, this one's is set aside. You can undo it.",
    verb: "Merge",
    send: ({ into }) => edit("merge", { category, into }, [category, into]),
    then: ({ into }) => select(into),
  });
}
