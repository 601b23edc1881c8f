// The tab's history. Each dialog or review that is open has an entry of its own, so that Back closes it.
import { tabStore } from "../storage/stores.ts";

/**
 * An entry's `visit` is shared by all the entries of one stay at an address, and its `layers` counts
 * those under it. Closing by any other means leaves the entry, for the next dialog to use or for Back
 * to pass through: going back by script could overtake the player's next move.
 */
export class PageHistory {
  #visit = 0;
  #layers = 0;
  /** The visits that Back is not to return to, but that left entries behind. */
  #replaced = new Set<number>();

  /** @param app `closeTop` says whether anything was open */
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

  /** Takes up the current entry, under the address that it should show. */
  adoptEntry(address: string) {
    this.#visit = history.state?.visit ?? Math.random();
    this.#layers = history.state?.layers ?? 0;
    history.replaceState({ ...history.state, visit: this.#visit, layers: this.#layers }, "", address);
  }

  /**
   * For a change of address that can be done without. Chromium drops an entry's state if its address changes
   * during a reload, so one that stands in for blocked storage, and may hold a seat's token, is left alone.
   */
  replaceIfSafe(address: string) {
    if (Object.keys(history.state ?? {}).every((key) => key === "visit" || key === "layers")) this.adoptEntry(address);
  }

  /** @param replace Back is not to return to this one */
  go(address: string, replace: boolean) {
    if (replace && this.#layers) this.#replaced.add(this.#visit);
    history[replace || this.#layers ? "replaceState" : "pushState"](
      { ...history.state, visit: null, layers: 0 },
      "",
      address,
    );
  }

  /** @param open how many things Back should close */
  addLayers(open: number) {
    try {
      for (; this.#layers < open; this.#layers++) history.pushState({ ...history.state, layers: this.#layers + 1 }, "");
    } catch {
      // Safari rations changes to the history. The next draw tries again.
    }
  }
}
