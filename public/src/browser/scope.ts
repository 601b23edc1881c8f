/** The timers and requests of one owner, which all end together. */
export class Scope {
  #ended = new AbortController();
  /** @type {Set<ReturnType<typeof setTimeout>>} */
  #timers = new Set();

  /** For listeners and fetches. */
  get signal() {
    return this.#ended.signal;
  }

  /** Gives a function that cancels it. @param {number} delay @param {() => void} action */
  after(delay, action) {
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

  /** @param {number} period @param {() => void} action */
  every(period, action) {
    this.after(period, () => {
      this.every(period, action);
      action();
    });
  }

  /**
   * Follows `work`, unless the scope ends first. Then it never settles, so nothing after an `await` of it runs.
   * @template T @param {Promise<T>} work @returns {Promise<T>}
   */
  async guard(work) {
    const result = await work;
    return this.signal.aborted ? new Promise(() => {}) : result;
  }

  end() {
    this.#ended.abort();
    for (const timer of this.#timers) clearTimeout(timer);
  }
}
