/** The timers and requests of one owner, such as a session or a dialog. After `end`, none of them runs. */
export class Scope {
  #ended = new AbortController();
  #timers = new Set<ReturnType<typeof setTimeout>>();

  /** Aborts at `end`. Pass it to listeners and fetches. */
  get signal() {
    return this.#ended.signal;
  }

  /** Like `setTimeout`, but returns a function that cancels it. */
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

  /** Resolves as `work` does, unless the scope has ended. Then it never settles, so nothing after `await` runs. */
  async guard<T>(work: Promise<T>): Promise<T> {
    const result = await work;
    return this.signal.aborted ? new Promise(() => {}) : result;
  }

  end() {
    this.#ended.abort();
    for (const timer of this.#timers) clearTimeout(timer);
  }
}
