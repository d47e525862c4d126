// Draws a conversation: as a panel behind a button, or with `data-page` as the whole page.
// A shadow root keeps the host page's CSS apart from ours.

const POLL_MS = 3000;
const HIDDEN = "****";
const COMPOSING_KEY_CODE = 229;
const SMALL_SCREEN = "(max-width: 480px), (max-height: 420px)"; // As in style.css.

class Widget {
  #labels;
  #conversation;
  #isComposing = false;
  #wasHandedOff = false;
  #secrets = new WeakSet();

  constructor(base, labels, isPage) {
    this.#labels = labels;
    this.#conversation = new Conversation(base, {
      onChange: () => this.#draw(),
      onRefused: (text) => (this.input.value = text + this.input.value),
    });
    this.#buildPanel(isPage);
    if (!isPage) this.#buildLauncher(stored("sessionStorage", base));
    this.#listenToInput();
  }

  start() {
    const poll = () => {
      const isWatched = !this.launcher || this.panel.open || this.#conversation.view.handed_off;
      if (isWatched && !document.hidden) this.#conversation.refresh();
    };
    this.#draw();
    this.#conversation.refresh();
    setInterval(poll, POLL_MS);
    document.addEventListener("visibilitychange", poll);
  }

  #buildPanel(isPage) {
    const labels = this.#labels;
    this.restart = button("restart", labels.restart, () => this.#act(() => this.#conversation.restart()));
    this.header = element("div", { class: "header" }, element(isPage ? "h1" : "h2", {}, labels.title), this.restart);
    this.log = element("div", { class: "log", role: "log", "aria-label": labels.conversation });
    this.typing = element("div", { class: "typing", role: "status" });
    this.choices = element("div", { class: "choices", role: "group", "aria-label": labels.choices });
    this.scroller = element("section", { class: "scroller", tabindex: 0, "aria-label": labels.conversation });
    this.scroller.append(element("div", {}, this.log, this.typing, this.choices));
    this.notice = element("span", { role: "status" });
    this.retry = button("retry", labels.retry, () => this.#act(() => this.#conversation.flush()));
    this.input = element("textarea", { rows: 1, dir: "auto", autocomplete: "off", enterkeyhint: "send" });
    this.input.ariaLabel = this.input.placeholder = labels.message;
    this.panel = element(isPage ? "main" : "dialog", { class: "panel", "aria-label": labels.title });
    this.panel.append(
      this.header,
      this.scroller,
      element("div", { class: "notice" }, this.notice, this.retry),
      element("div", { class: "footer" }, this.input, button("send", labels.send, () => this.#submit())),
    );
  }

  /** `wasOpen` keeps the panel open over a reload, without taking the focus from the page. */
  #buildLauncher(wasOpen) {
    const close = button("close", "", () => this.panel.close());
    close.ariaLabel = this.#labels.close;
    this.header.append(close);
    this.launcher = button("launcher", "", () => {
      if (matchMedia(SMALL_SCREEN).matches) this.panel.showModal(); // It covers the page, so the focus must stay in it.
      else this.panel.show();
      wasOpen.set("yes");
      this.#markUnread(false);
      this.input.focus();
      this.#conversation.refresh();
    });
    this.#markUnread(false);
    this.panel.open = wasOpen.get() !== null;
    this.panel.addEventListener("close", () => {
      wasOpen.set(null);
      this.launcher.focus();
    });
    this.panel.addEventListener("keydown", (event) => {
      if (event.key === "Escape" && !this.#composes(event)) this.panel.close();
    });
  }

  #listenToInput() {
    this.input.addEventListener("compositionstart", () => (this.#isComposing = true));
    this.input.addEventListener("compositionend", () => (this.#isComposing = false));
    this.input.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.shiftKey || this.#composes(event)) return;
      event.preventDefault();
      this.#submit();
    });
    // The page can't see that the keys go to a text box, and would take them for its shortcuts.
    for (const type of ["keydown", "keypress", "keyup"]) {
      this.panel.addEventListener(type, (event) => event.stopPropagation());
    }
  }

  /** Safari ends a composition before the Enter that confirms it, and marks that key only by its code. */
  #composes(event) {
    return this.#isComposing || event.isComposing || event.keyCode === COMPOSING_KEY_CODE;
  }

  #submit() {
    const conversation = this.#conversation;
    const text = this.input.value.trim();
    // A yes that is typed again, for want of a reply, must not answer the question that follows.
    const isRepeat = text.toLowerCase() === conversation.outbox.at(-1)?.text.toLowerCase();
    const isHeldBack = conversation.isStuck && !isRepeat;
    if (!isHeldBack) this.input.value = "";
    if (isRepeat || isHeldBack) conversation.flush();
    else if (text) conversation.say(text);
    this.input.focus();
    this.#scrollToEnd();
  }

  /** For a button that goes away when pressed. On a touch screen, focus in the text box would raise the keyboard. */
  #act(action) {
    (matchMedia("(pointer: coarse)").matches ? this.scroller : this.input).focus();
    action();
    this.#scrollToEnd();
  }

  #scrollToEnd() {
    this.scroller.scrollTop = 0; // It is laid out in reverse.
  }

  #draw() {
    this.#drawMessages(this.#conversation);
    this.#drawControls(this.#conversation);
  }

  #drawMessages({ view, outbox, isSending }) {
    const labels = this.#labels;
    if (view.wants_secret) outbox.forEach((turn) => turn.is_button || this.#secrets.add(turn));
    const unanswered = outbox.map((turn) => ({ role: "user", text: this.#secrets.has(turn) ? HIDDEN : turn.text }));
    const messages = [{ role: "assistant", text: labels.greeting }, ...view.messages, ...unanswered];
    const isNews = update(this.log, messages, ({ role, text }) => role + text, (message) => this.#message(message));
    update(this.choices, outbox.length ? [] : view.buttons, (turn) => turn.message_id, (turn) => this.#choice(turn));
    update(this.typing, isSending && !view.handed_off ? [labels.typing] : [], String, forScreenReaders);
    if (this.launcher && isNews && this.#wasHandedOff && !this.panel.open) this.#markUnread(true);
    this.#wasHandedOff = view.handed_off;
  }

  #drawControls({ view, isSending, isStuck, problem }) {
    const notice = this.#labels[problem] ?? (view.handed_off ? this.#labels.handoff : null);
    update(this.notice, notice ? [notice] : [], String, (text) => element("span", {}, text));
    this.notice.parentNode.classList.toggle("problem", problem !== null);
    this.retry.hidden = !isStuck;
    this.restart.hidden = view.messages.length === 0;
    this.restart.disabled = isSending;
    this.input.classList.toggle("secret", view.wants_secret);
    this.input.spellcheck = !view.wants_secret; // Some browsers check spelling on a server.
  }

  #message({ role, text, parts = [text] }) {
    const bubbles = parts.map((part) => element("p", { dir: "auto" }, part));
    return element("div", { class: role }, forScreenReaders(this.#labels[role]), ...bubbles);
  }

  #choice(turn) {
    return button("choice", turn.text, (event) => {
      // The second half of a double click may land on the next question's button.
      if (event.detail < 2) this.#act(() => this.#conversation.send(turn));
    });
  }

  #markUnread(isUnread) {
    this.launcher.classList.toggle("unread", isUnread);
    this.launcher.ariaLabel = isUnread ? this.#labels.unread : this.#labels.open;
  }
}

/** The script tag's `data-` attributes replace the labels of the same names. */
function startWidget(script, { language, labels, style }) {
  const isPage = "page" in script.dataset;
  const widget = new Widget(new URL(".", script.src).href, { ...labels, ...script.dataset }, isPage);
  const host = element("dialog-chat", {});
  const root = host.attachShadow({ mode: "open" });
  root.adoptedStyleSheets = [new CSSStyleSheet()]; // Unlike a style element, it passes a strict security policy.
  root.adoptedStyleSheets[0].replaceSync(style);
  root.append(widget.panel, widget.launcher ?? "");
  for (const child of root.children) child.lang = language;
  const attach = () => {
    document.body.append(host);
    widget.start();
    if (isPage) widget.input.focus();
  };
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", attach);
  else attach();
}
