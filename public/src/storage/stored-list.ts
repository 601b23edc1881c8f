/** @import { Memory } from "./stores.ts" */

/** Later formats only add fields, which are kept as they are found. */
const FORMAT = 5;

/**
 * A stored list, latest first. What the browser refuses to keep stays with the tab. Other tabs change the list too, so it
 * is read afresh each time.
 * @template {{ id: string }} Item
 */
export class Shelf {
  #key;
  #memory;
  #tab;
  #isWhole;
  #prune;

  /**
   * @param {string} key @param {{ memory: Memory, tab: Memory }} storage @param {(item: any) => boolean} isWhole
   * @param {(items: Item[]) => Item[]} [prune] gives those worth keeping
   */
  constructor(key, { memory, tab }, isWhole, prune = (items) => items) {
    this.#key = key;
    this.#memory = memory;
    this.#tab = tab;
    this.#isWhole = isWhole;
    this.#prune = prune;
  }

  get all() {
    const refused = this.#read(this.#tab);
    return [...refused, ...this.#read(this.#memory).filter((item) => !refused.some(({ id }) => id === item.id))];
  }

  /** @param {string} id */
  find(id) {
    return this.all.find((item) => item.id === id);
  }

  /** Says whether it will outlast the tab. @param {Item} item */
  put(item) {
    const kept = this.#write(this.#memory, [item, ...this.#without(this.#memory, item)]);
    const refused = this.#without(this.#tab, item);
    if (!kept) this.#write(this.#tab, [item, ...refused]);
    else if (refused.length < this.#read(this.#tab).length) this.#write(this.#tab, refused);
    return kept;
  }

  /** The same, for one that is there. @param {string} id @param {Partial<Item>} changes */
  amend(id, changes) {
    const item = this.find(id);
    return item ? this.put({ ...item, ...changes }) : false;
  }

  /** @param {Memory} place @param {Item} item */
  #without(place, item) {
    return this.#read(place).filter(({ id }) => id !== item.id);
  }

  /** @param {Memory} place @returns {Item[]} */
  #read(place) {
    const items = place.read(this.#key)?.items;
    return (Array.isArray(items) ? items : []).filter((item) => typeof item?.id === "string" && this.#isWhole(item));
  }

  /** @param {Memory} place @param {Item[]} items */
  #write(place, items) {
    return Boolean(place.write(this.#key, { format: FORMAT, items: this.#prune(items) }));
  }
}
