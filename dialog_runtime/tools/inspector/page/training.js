// The Train button, and how the training goes.

const training = { isRunning: false, isAwaited: false };

async function train() {
  const status = await ask("train");
  if (status.failed) return showBanner(status.mistakes[0]);
  training.isAwaited = true;
  await showStatus(status);
  pollSoon();
}

/** Only a training that this tab saw has its outcome shown. */
function drawTraining({ training: progress, trained }) {
  training.isRunning = Boolean(progress);
  byId("training").hidden = !progress;
  byId("train").ariaDisabled = training.isRunning;
  if (progress) {
    const { stage, percent: done, seconds } = progress;
    fill(byId("stage"), el("b", {}, `Training for ${Math.floor(seconds)} s`), ` · ${stage}`);
    byId("progress").value = done;
    fill(byId("trained"));
  } else if (trained && training.isAwaited) {
    showOutcome(trained);
  }
  training.isAwaited = training.isRunning;
}

function showOutcome({ mistakes, seconds, lines }) {
  const details = el("button", { onclick: () => tellInDialog("What training printed", el("pre", {}, lines.join("\n"))) }, "Details");
  const unsaved = drafts.size > 0 && " Unsaved drafts were left out.";
  const outcome = mistakes.length ? [el("b", {}, "The bot was not trained."), problemList(mistakes)] : [`Trained in ${seconds.toFixed(1)} s.`, unsaved];
  showNotice(byId("trained"), mistakes.length ? "mistake" : "wired", outcome, lines.length > 0 && details);
}

function showNotice(holder, tone, content, button) {
  const dismiss = el("button", { "aria-label": "Dismiss", onclick: () => fill(holder) }, "×");
  fill(holder, el("div", { class: `notice ${tone}` }, el("div", {}, content), button, dismiss));
}
