/** The timers and requests of one owner, which all end together. */
export class Scope {
  #ended = new AbortController();
  #timers = new Set<ReturnType<typeof setTimeout>>();

  /** For listeners and fetches. */
  get signal() {
    return this.#ended.signal;
  }

  /** Gives a function that cancels it. */
  after(delay: number, action: () => void) {
    if (this.signal.aborted) return () => {};
    const cancel = () => {
      clearTimeout(timer);
      this.#timers.delete(timer);
    };
    const timer = setTimeout(() => {
      cancel();
      action();
    }, delay);
    this.#timers.add(timer);
    return cancel;
  }

  every(period: number, action: () => void) {
    this.after(period, () => {
      this.every(period, action);
      action();
    });
  }

  /** Follows `work`, unless the scope ends first. Then it never settles, so nothing after an `await` of it runs. */
  async guard<T>(work: Promise<T>): Promise<T> {
    const result = await work;
    return this.signal.aborted ? new Promise(() => {}) : result;
  }

  end() {
    this.#ended.abort();
    for (const timer of this.#timers) clearTimeout(timer);
  }
}
