/** Handles Android's Back and the Escape key, for a screen that closes like a dialog. */
export class CloseRequest {
  #watcher: CloseWatcher | undefined;

  /** With no handler, Back and Escape are left to the browser. */
  setHandler(close: (() => void) | undefined) {
    if (close && "CloseWatcher" in window) {
      this.#watcher ??= new CloseWatcher();
      this.#watcher.onclose = close;
    } else {
      this.#watcher?.destroy();
      this.#watcher = undefined;
    }
  }
}
