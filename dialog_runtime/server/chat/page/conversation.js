// A visitor's conversation. The server holds it, and the browser stores only its token.

const TIMEOUT_MS = 90_000;
const EMPTY = { messages: [], buttons: [], answered: [], wants_secret: false, handed_off: false };

class Conversation {
  view = EMPTY;
  /** The turns that have had no reply yet, oldest first. */
  outbox = [];
  isSending = false;
  /** The name of the label that says what went wrong, if anything did. */
  problem = null;

  #base;
  #token;
  #tabs;
  #onChange;
  #onRefused;
  #version = 0;

  /** `onRefused` gets the text of a message that can never be sent as it is. */
  constructor(base, { onChange, onRefused }) {
    this.#base = base;
    this.#onChange = onChange;
    this.#onRefused = onRefused;
    this.#token = stored("localStorage", base);
    this.#tabs = new BroadcastChannel(base);
    this.#tabs.onmessage = ({ data: token }) => {
      this.#token.set(token); // Storage may reach this tab later than the message does.
      this.refresh();
    };
  }

  get isStuck() {
    return this.outbox.length > 0 && !this.isSending;
  }

  say(text) {
    this.send({ text, message_id: crypto.getRandomValues(new Uint32Array(4)).join("-") });
  }

  send(turn) {
    this.outbox.push(turn);
    this.flush();
  }

  /** Sends the outbox in order, up to a failure. A turn keeps its id, so the bot acts on it only once. */
  async flush() {
    if (this.isSending) return;
    this.isSending = true;
    this.problem = null;
    try {
      while (this.outbox.length) {
        this.#onChange();
        await this.#deliver(this.outbox[0]);
      }
    } catch (error) {
      this.problem = error.status === 429 ? "limited" : "failed";
    }
    this.isSending = false;
    this.#onChange();
  }

  /** Fetches what has been said in another tab, by a person or by the backend. */
  async refresh() {
    if (this.isSending) return;
    const version = ++this.#version;
    const isLatest = () => version === this.#version && !this.isSending;
    try {
      const view = await this.#ifBegun("GET");
      if (!isLatest()) return;
      const wasStuck = this.isStuck;
      this.#show(view);
      if (this.problem === "offline" || (wasStuck && !this.isStuck)) this.problem = null;
    } catch {
      if (isLatest()) this.problem ??= "offline";
    }
    this.#onChange();
  }

  async restart() {
    try {
      await this.#ifBegun("DELETE");
      this.#share(null);
      this.outbox = [];
      this.problem = null;
      this.#show(EMPTY);
    } catch {
      this.problem = "offline";
    }
    this.#onChange();
  }

  async #deliver(turn) {
    let view;
    try {
      view = await this.#post(turn);
      this.#share(view.token);
    } catch (error) {
      if (![410, 413, 422].includes(error.status)) throw error;
      view = await this.#ifBegun("GET");
      this.problem = turn.is_button ? "stale" : "long";
      if (!turn.is_button) this.#onRefused(turn.text);
    }
    this.outbox.shift();
    this.#show(view);
  }

  async #post(turn) {
    if (this.#token.get()) {
      try {
        return await this.#request("POST", "turns", turn);
      } catch (error) {
        if (error.status !== 401) throw error;
      }
    }
    this.#token.set((await this.#request("POST", "sessions")).token);
    return this.#request("POST", "turns", turn);
  }

  /** Asks for nothing before the first message, or once the token has expired. */
  async #ifBegun(method) {
    try {
      return this.#token.get() ? await this.#request(method, "conversation") : EMPTY;
    } catch (error) {
      if (error.status !== 401) throw error;
      return EMPTY;
    }
  }

  async #request(method, path, body) {
    const token = this.#token.get();
    const response = await fetch(this.#base + path, {
      method,
      headers: token ? { Authorization: `Bearer ${token}` } : {},
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    if (response.status === 401 && token === this.#token.get()) this.#token.set(null);
    if (!response.ok) throw Object.assign(new Error(response.statusText), { status: response.status });
    return response.status === 204 ? EMPTY : response.json();
  }

  #share(token) {
    this.#token.set(token);
    this.#tabs.postMessage(token);
  }

  #show(view) {
    this.#version++; // A refresh that is still under way would bring an older view.
    this.view = view;
    this.outbox = this.outbox.filter((turn) => !view.answered.includes(turn.message_id));
  }
}

/** A value in `localStorage` or `sessionStorage`, or in memory where the browser forbids them. */
function stored(area, key) {
  let unsaved = null;
  return {
    get() {
      try {
        return unsaved ?? window[area].getItem(key);
      } catch {
        return null;
      }
    },
    set(value) {
      try {
        if (value === null) window[area].removeItem(key);
        else window[area].setItem(key, value);
        unsaved = null;
      } catch {
        unsaved = value;
      }
    },
  };
}
