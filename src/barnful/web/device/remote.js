// A worker with Python in it, as the page sees it. It starts on demand, and again after it has died.

import { Refused } from "../core/refused.js";

/** @import { Details, Trouble } from "../core/refused.js" */
/** @typedef {"asleep" | "starting" | "ready" | "missing" | "broken" | "crashing"} Condition */

const BEAT_MS = 1000;
const BEATS_TO_START = 120; // Without a single byte arriving, or an answer.

export class Remote {
  /** @type {Condition} */
  condition = "asleep";
  /** How much of its download is here, from 0 to 1. */
  share = 0;
  /** @type {(news: any) => void} */
  onNews = () => {};
  /** @type {Set<() => void>} Called when the two above change. */
  watchers = new Set();

  /** @type {Worker | undefined} */
  #worker;
  /** @type {Promise<void> | undefined} */
  #started;
  /** @type {Map<number, { resolve: (result: any) => void, reject: (error: Refused) => void }>} */
  #calls = new Map();
  #numbers = 0;
  #silentBeats = 0;
  #pulse = 0;

  /**
   * @param {URL} script @param {number} patience how many seconds of silence mean that it has died
   * @param {Promise<unknown>} mayStart
   */
  constructor(script, patience, mayStart) {
    this.script = script;
    this.patience = patience;
    this.mayStart = mayStart;
  }

  /** Whether it must not be started, since that would crash the page. */
  isBarred = () => false;

  start() {
    if (!this.#started && this.isBarred()) {
      this.#become("crashing");
      return Promise.reject(new Refused("crashing"));
    }
    this.#started ??= this.#start();
    return this.#started;
  }

  /** @param {string} name @param {unknown[]} values */
  async call(name, ...values) {
    await this.start();
    return this.#post(name, values);
  }

  async #start() {
    this.#become("starting");
    await this.mayStart;
    try {
      this.#worker = new Worker(this.script, { type: "module" });
      this.#worker.onmessage = ({ data }) => this.#receive(data);
      // A script that did not arrive gives a bare event.
      this.#worker.onerror = (event) => this.#stop(event instanceof ErrorEvent ? "broken" : "missing");
      // A worker that the system kills says nothing. Beats are counted, not time, since a page can be frozen.
      this.#silentBeats = 0;
      this.#pulse = setInterval(() => this.#beat(), BEAT_MS);
      await this.#post("start", []);
    } catch (error) {
      const why = error instanceof Refused && error.code === "missing" ? "missing" : "broken";
      if (this.condition === "starting") this.#stop(why);
      throw new Refused(why);
    }
    this.#become("ready");
  }

  #beat() {
    if (document.hidden) return;
    if (++this.#silentBeats > (this.condition === "ready" ? this.patience : BEATS_TO_START)) {
      this.#stop(this.share < 1 ? "missing" : "broken");
    } else if (this.condition === "ready") this.#worker?.postMessage({});
  }

  /** @param {string} name @param {unknown[]} values @returns {Promise<any>} */
  #post(name, values) {
    const number = ++this.#numbers;
    return new Promise((resolve, reject) => {
      if (!this.#worker) throw new Refused("broken");
      this.#calls.set(number, { resolve, reject });
      this.#worker.postMessage({ number, name, values });
    });
  }

  /** @param {{ number: number, result: unknown, refused?: Trouble, details?: Details, news?: any, crashed?: true }} data */
  #receive({ number, result, refused, details, news, crashed }) {
    this.#silentBeats = 0;
    const call = this.#calls.get(number);
    this.#calls.delete(number);
    if (crashed) this.#stop("broken");
    else if (news?.share) this.#become(this.condition, news.share);
    else if (news) this.onNews(news);
    else if (refused) call?.reject(new Refused(refused, details));
    else call?.resolve(result);
  }

  /** @param {"missing" | "broken"} why */
  #stop(why) {
    clearInterval(this.#pulse);
    if (this.#worker) this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker?.terminate();
    this.#worker = this.#started = undefined;
    for (const call of this.#calls.values()) call.reject(new Refused(why));
    this.#calls.clear();
    // One that has run before is no cause for alarm until its successor fails to start.
    this.#become(this.condition === "ready" ? "asleep" : why);
  }

  /** @param {Condition} condition */
  #become(condition, share = this.share) {
    [this.condition, this.share] = [condition, share];
    for (const watcher of [...this.watchers]) watcher();
  }
}
