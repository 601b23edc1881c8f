type Watcher = { destroy(): void; onclose: () => void };

/** Handles Android's Back and the Escape key, for a screen that closes like a dialog. */
export class CloseRequest {
  #watcher: Watcher | undefined;

  /** With no handler, Back and Escape are left to the browser. */
  setHandler(close: (() => void) | undefined) {
    if (close && "CloseWatcher" in window) {
      this.#watcher = Object.assign(
        this.#watcher ?? new (window as unknown as { CloseWatcher: new () => Watcher }).CloseWatcher(),
        {
          onclose: close,
        },
      );
    } else {
      this.#watcher?.destroy();
      this.#watcher = undefined;
    }
  }
}
