/** Android's Back and the Escape key, for something that closes as a dialog does but is none. */
export class CloseRequest {
  #watcher: { destroy(): void; onclose: () => void } | undefined;

  /** @param close null while there is nothing to close */
  leadsTo(close: (() => void) | null) {
    if (close && "CloseWatcher" in window) {
      this.#watcher = Object.assign(this.#watcher ?? new (window as any).CloseWatcher(), {
        onclose: close,
      });
    } else {
      this.#watcher?.destroy();
      this.#watcher = undefined;
    }
  }
}
