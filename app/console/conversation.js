import { ADMIN_TOKEN, API_KEY, randomId, request } from "./api.js";
import { localTime } from "./words.js";

const STORED = "conversation";
const KEPT_TURNS = 50;
const MASK = "•";

const mayHaveRun = ({ status }) => [0, 401, 403, 408, 429].includes(status) || status >= 500;

/** A reply masks a secret everywhere but in its state and call, which therefore must not be shown or kept. */
function concealed(text, reply, secrets) {
  const characters = Array.from(text);
  for (const { slot, start, end, value } of reply.spans) {
    if (!value.includes(MASK)) continue;
    secrets.add(slot);
    characters.fill(MASK, start, end);
  }
  for (const { slot, values } of reply.acts) if (values.join().includes(MASK)) secrets.add(slot);
  for (const values of [reply.state.slots, reply.api_call?.parameters ?? {}]) {
    for (const slot of secrets) if (Object.hasOwn(values, slot)) values[slot] = MASK.repeat(4);
  }
  return { text: characters.join(""), reply };
}

/** The tab's conversation. A message stays `pending`, through reloads too, until it is known whether it ran. */
export class Conversation {
  constructor() {
    const { turns = [], pending, secrets, ended } = JSON.parse(sessionStorage.getItem(STORED)) ?? {};
    Object.assign(this, { turns, pending, ended, secrets: new Set(secrets) });
  }

  get latest() {
    return this.ended ? undefined : this.turns.at(-1)?.reply;
  }

  begin(text) {
    this.pending = {
      text,
      turn_id: randomId(),
      now: localTime(),
      session_id: this.latest?.session_id,
      after_turn: this.latest?.turn,
    };
    this.#save();
  }

  /** Sends the pending message. Under its one id it runs once, however often it is sent. */
  async settle(signal) {
    const secret = sessionStorage.getItem(ADMIN_TOKEN) || sessionStorage.getItem(API_KEY);
    try {
      const { data, headers } = await request("POST", "turn", { json: this.pending, secret, signal });
      signal.throwIfAborted();
      this.#add(this.pending.text, data, headers.get("Server-Timing"));
    } catch (error) {
      if (signal.aborted || mayHaveRun(error)) throw error;
      this.pending = undefined;
      this.ended ||= error.status === 404;
      if (error.report?.reply) this.#add("", error.report.reply);
      this.#save();
      if (error.status === 404) throw new Error("This conversation has expired. Your next message starts a new one.");
      throw error.report?.reply
        ? new Error(
            "The conversation went on in another tab, so your message was not sent. Read the latest reply first.",
          )
        : error;
    }
  }

  restart() {
    Object.assign(this, { turns: [], pending: undefined, ended: false, secrets: new Set() });
    this.#save();
  }

  #add(text, reply, timing) {
    this.turns.push({ ...concealed(text, reply, this.secrets), timing });
    Object.assign(this, { pending: undefined, ended: false });
    this.#save();
  }

  #save() {
    const { turns, pending, ended, secrets } = this;
    // Rows are the bulk of a reply, and the browser's store is small.
    const kept = turns.slice(-KEPT_TURNS).map(({ reply, ...turn }) => ({
      ...turn,
      reply: { ...reply, api_result: reply.api_result && { ...reply.api_result, rows: [] } },
    }));
    sessionStorage.setItem(STORED, JSON.stringify({ turns: kept, pending, ended, secrets: [...secrets] }));
  }
}

/** A rehearsal with one service, live or not. The server keeps nothing of it, so each turn carries the state. */
export class Trial {
  turns = [];
  secrets = new Set();

  constructor(path) {
    this.path = path;
  }

  get latest() {
    return this.turns.at(-1)?.reply;
  }

  begin(text) {
    this.pending = { text, now: localTime(), memory: this.latest?.memory };
  }

  async settle(signal) {
    try {
      const { data } = await request("POST", this.path, { json: this.pending, signal });
      signal.throwIfAborted();
      this.turns.push(concealed(this.pending.text, data, this.secrets));
    } finally {
      if (!signal.aborted) this.pending = undefined;
    }
  }

  restart() {
    Object.assign(this, { turns: [], pending: undefined });
  }
}
