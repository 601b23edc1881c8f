// The tab's history. Each dialog or review that is open has an entry of its own, so that Back closes it.
import { tabStore } from "../storage/stores.ts";

/**
 * Each entry has a `visit`, shared by all entries of one visit to an address, and `layers`, the number of those under
 * it. Closing a dialog without Back leaves its entry, for the next dialog to reuse or for Back to skip: going back by
 * script could race with the player's next navigation.
 */
export class PageHistory {
  #visit = 0;
  #layers = 0;
  /** Visits that Back must skip, but whose entries are still in the history. */
  #replaced = new Set<number>();

  /** `closeTop` closes the topmost layer, and returns whether there was one. */
  constructor({ onMove, closeTop }: { onMove: () => void; closeTop: () => boolean }) {
    addEventListener("popstate", () => {
      tabStore.carryOver();
      if (this.#replaced.has(history.state?.visit)) {
        if (history.state.layers) return history.go(-history.state.layers);
        // There may be no earlier entry to go on to.
        history.replaceState({ ...history.state, visit: null }, "", "/");
      }
      if (history.state?.visit !== this.#visit) return onMove();
      const wentBack = history.state.layers < this.#layers;
      this.#layers = history.state.layers;
      if (wentBack && !closeTop()) history.go(-1 - this.#layers);
    });
  }

  /** Makes the current entry this page's visit, and sets its address. */
  adoptEntry(address: string) {
    this.#visit = history.state?.visit ?? Math.random();
    this.#layers = history.state?.layers ?? 0;
    history.replaceState({ ...history.state, visit: this.#visit, layers: this.#layers }, "", address);
  }

  /**
   * Changes the address, unless the entry stands in for blocked storage and so may hold a seat's token. Chromium drops
   * an entry's state if its address changes during a reload.
   */
  replaceIfSafe(address: string) {
    if (Object.keys(history.state ?? {}).every((key) => key === "visit" || key === "layers")) this.adoptEntry(address);
  }

  /** With `replace`, Back will not return to the current address. */
  go(address: string, replace: boolean) {
    if (replace && this.#layers) this.#replaced.add(this.#visit);
    history[replace || this.#layers ? "replaceState" : "pushState"](
      { ...history.state, visit: null, layers: 0 },
      "",
      address,
    );
  }

  /** Adds entries until there is one for each of the `open` layers. */
  addLayers(open: number) {
    try {
      for (; this.#layers < open; this.#layers++) history.pushState({ ...history.state, layers: this.#layers + 1 }, "");
    } catch {
      // Safari rate-limits changes to the history. The next draw tries again.
    }
  }
}
