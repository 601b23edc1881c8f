/** Android's Back and the Escape key, for something that closes as a dialog does but is none. */
export class CloseRequest {
  /** @type {{ destroy(): void, onclose: () => void } | undefined} */
  #watcher;

  /** @param {(() => void) | null} close null while there is nothing to close */
  leadsTo(close) {
    if (close && "CloseWatcher" in window) {
      this.#watcher = Object.assign(this.#watcher ?? new /** @type {any} */ (window).CloseWatcher(), {
        onclose: close,
      });
    } else {
      this.#watcher?.destroy();
      this.#watcher = undefined;
    }
  }
}
