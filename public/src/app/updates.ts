// Reloads a page that a deploy has left behind.
import type { KeyValueStore } from "../storage/stores.ts";

const QUIET_MS = 5000;
const [FIRST_RETRY_MS, LAST_RETRY_MS] = [5000, 60_000];
/** If a reload brings the same page back, another must not follow at once. */
const BETWEEN_RELOADS_MS = 10 * 60 * 1000;
const LAST_RELOAD = "reloaded";

/** `stuck` is a page that lacks a file which it needs now. */
type PageStatus = "busy" | "quiet" | "stuck";

interface Site {
  /** The path of the script that is running, which has its hash in it. */
  script: string;
  /** The HTML now served, or null if it cannot be had. */
  fetchPage: () => Promise<string | null>;
  reload: () => void;
  tab: KeyValueStore;
}

export class Updates {
  #checkWanted = false;
  #status: PageStatus = "busy";
  /** Replaced to call off the look that is planned or under way. */
  #plan: { timer?: ReturnType<typeof setTimeout> } = {};
  #retry = FIRST_RETRY_MS;
  #site;

  constructor(site: Site) {
    this.#site = site;
  }

  /** Has the server asked, at the next quiet moment, whether there is a newer page. */
  requestCheck() {
    this.#checkWanted = true;
    // A page that has backed off tries again at once.
    if (this.#status === "stuck" && this.#retry > FIRST_RETRY_MS) this.#checkAfter(0);
    this.#retry = FIRST_RETRY_MS;
    this.setStatus(this.#status);
  }

  /** For each draw, since calm is counted from the last one. */
  setStatus(status: PageStatus) {
    if (status === "stuck" && this.#status === "stuck") return;
    this.#status = status;
    this.#checkAfter(status === "stuck" ? 0 : status === "quiet" && this.#checkWanted ? QUIET_MS : null);
  }

  /** Says whether it could. With no network, a reload would leave only the browser's error page. */
  async reloadIfReachable() {
    const reachable = (await this.#site.fetchPage()) !== null;
    if (reachable) this.#site.reload();
    return reachable;
  }

  /** @param delay null for never */
  #checkAfter(delay: number | null) {
    clearTimeout(this.#plan.timer);
    this.#plan = delay === null ? {} : { timer: setTimeout(() => this.#check(), delay) };
  }

  #retryIfStuck() {
    if (this.#status !== "stuck") return;
    this.#checkAfter(this.#retry);
    this.#retry = Math.min(LAST_RETRY_MS, 2 * this.#retry);
  }

  async #check() {
    const [plan, { script, fetchPage, reload, tab }] = [this.#plan, this.#site];
    const served = await fetchPage();
    if (plan !== this.#plan) return;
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
