// The bot's conversation tests, which run whenever a file or the model has changed.

const tests = { results: null, mistakes: [], isRunning: false, isOutdated: false };

const failures = () => (tests.results ?? []).filter((result) => result.failure);
const testFiles = () => Object.keys(state.bot.files).filter((file) => file.startsWith("tests/"));

async function runTests() {
  tests.isOutdated = true;
  if (tests.isRunning) return;
  tests.isRunning = true;
  drawTestsButton();
  while (tests.isOutdated) {
    tests.isOutdated = false;
    const answer = await ask("test");
    Object.assign(tests, { results: answer.results ?? [], mistakes: answer.mistakes ?? [] });
  }
  tests.isRunning = false;
  drawTestsButton();
  drawBroken();
}

function drawTestsButton() {
  const { results, mistakes, isRunning } = tests;
  const failed = failures().length;
  const outcome = failed ? `${failed} of ${results.length} failed` : mistakes.length ? "can't run" : `${results?.length} passed`;
  const button = fill(byId("tests"), isRunning ? "Testing…" : results ? `Tests: ${outcome}` : "Run tests");
  button.className = isRunning || !results ? "" : failed || mistakes.length ? "mistake" : "wired";
  button.hidden = !testFiles().length;
}

function drawBroken() {
  const [first, ...others] = failures();
  if (!first) return fill(byId("broken"));
  const differences = first.failure.split("\n").map((line) => line.trim()).filter((line) => /^(user:|[-+] )/.test(line));
  const title = el("b", {}, `The test "${first.name}" fails`, others.length > 0 && `, and ${others.length} more`, ".");
  const content = [title, el("pre", {}, differences.slice(0, 3).join("\n") || first.failure)];
  showNotice(byId("broken"), "mistake", content, el("button", { onclick: showTests }, "Show"));
}

async function showTests() {
  if (!tests.results) await runTests();
  const passed = (tests.results ?? []).filter((result) => !result.failure);
  const again = () => (byId("dialog").close(), runTests());
  tellInDialog(
    "Tests",
    problemList([...tests.mistakes, ...failures().map((result) => result.failure)]),
    el("ul", { class: "passed" }, passed.map(({ name, file }) => el("li", {}, "✓ ", sourceLink({ file, line: 1 }, name)))),
    el("button", { class: "inviting", onclick: again }, "Run them again"),
  );
}

function askToSaveTest() {
  askInDialog({
    title: "Save this conversation as a test",
    fields: labelled("Name", el("input", { name: "name", required: "", placeholder: "book a table", autocomplete: "off" })),
    help: "It runs after each save, and its hooks really run too. A secret is written as ****, so put a test value in its place.",
    verb: "Save",
    send: ({ name }) => edit("save_test", { name, session: chat.session }),
    then: () => byId("message").focus(),
  });
}
