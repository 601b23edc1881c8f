// Reloads the page after a deploy, or when a file that it needs is missing.
// A check is requested after a dropped socket, on a return to the front and every five minutes. It runs at the next
// quiet moment: five seconds without a draw, on a screen where a reload loses nothing. It fetches the HTML first, so
// the page never reloads while offline.
import type { KeyValueStore } from "../storage/stores.ts";

const QUIET_MS = 5000;
const [FIRST_RETRY_MS, MAX_RETRY_MS] = [5000, 60_000];
/** If a reload brings the same page back, another must not follow at once. */
const BETWEEN_RELOADS_MS = 10 * 60 * 1000;
const LAST_RELOAD = "reloaded";

/** A `stuck` page lacks a file that it needs now, or has met a later protocol. */
type PageStatus = "busy" | "quiet" | "stuck";

interface UpdatesOptions {
  /** The path of the script that is running, which has its hash in it. */
  script: string;
  /** The HTML that is served now, or null if the request failed. */
  fetchPage: () => Promise<string | null>;
  reload: () => void;
  tab: KeyValueStore;
}

export class Updates {
  #checkWanted = false;
  #status: PageStatus = "busy";
  /** Replacing this cancels the check that is scheduled or running. */
  #scheduled: { timer?: ReturnType<typeof setTimeout> } = {};
  #retry = FIRST_RETRY_MS;
  #options;

  constructor(options: UpdatesOptions) {
    this.#options = options;
  }

  /** Asks the server, at the next quiet moment, whether it has a newer page. */
  requestCheck() {
    this.#checkWanted = true;
    // A page that has backed off tries again at once.
    if (this.#status === "stuck" && this.#retry > FIRST_RETRY_MS) this.#checkAfter(0);
    this.#retry = FIRST_RETRY_MS;
    this.setStatus(this.#status);
  }

  /** Call this at each draw, since the quiet time counts from the last one. */
  setStatus(status: PageStatus) {
    if (status === "stuck" && this.#status === "stuck") return;
    this.#status = status;
    this.#checkAfter(status === "stuck" ? 0 : status === "quiet" && this.#checkWanted ? QUIET_MS : null);
  }

  /** Resolves with whether it reloaded. With no network, a reload would leave only the browser's error page. */
  async reloadIfReachable() {
    const reachable = (await this.#options.fetchPage()) !== null;
    if (reachable) this.#options.reload();
    return reachable;
  }

  /** A null `delay` only cancels. */
  #checkAfter(delay: number | null) {
    clearTimeout(this.#scheduled.timer);
    this.#scheduled = delay === null ? {} : { timer: setTimeout(() => this.#check(), delay) };
  }

  #retryIfStuck() {
    if (this.#status !== "stuck") return;
    this.#checkAfter(this.#retry);
    this.#retry = Math.min(MAX_RETRY_MS, 2 * this.#retry);
  }

  async #check() {
    const [scheduled, { script, fetchPage, reload, tab }] = [this.#scheduled, this.#options];
    const served = await fetchPage();
    if (scheduled !== this.#scheduled) return;
    const stuck = this.#status === "stuck";
    if (served === null) return this.#retryIfStuck();
    this.#checkWanted = false;
    const outdated = !served.includes(script);
    if (!outdated && !stuck) return;

    const [cause, last] = [`${script} ${outdated ? "outdated" : "incomplete"}`, tab.read(LAST_RELOAD)];
    const triedLately = last?.cause === cause && Date.now() - Number(last.at) < BETWEEN_RELOADS_MS;
    if (triedLately) return this.#retryIfStuck();
    tab.write(LAST_RELOAD, { cause, at: Date.now() });
    reload();
  }
}
