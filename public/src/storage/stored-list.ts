import type { Memory } from "./stores.ts";

/** Later formats only add fields, which are kept as they are found. */
const FORMAT = 5;

/**
 * A stored list, latest first. What the browser refuses to keep stays with the tab. Other tabs change the list too, so it
 * is read afresh each time.
 */
export class Shelf<Item extends { id: string }> {
  #key;
  #memory;
  #tab;
  #isWhole;
  #prune;

  /** @param prune gives those worth keeping */
  constructor(
    key: string,
    { memory, tab }: { memory: Memory; tab: Memory },
    isWhole: (item: any) => boolean,
    prune: (items: Item[]) => Item[] = (items) => items,
  ) {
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

  find(id: string) {
    return this.all.find((item) => item.id === id);
  }

  /** Says whether it will outlast the tab. */
  put(item: Item) {
    const kept = this.#write(this.#memory, [item, ...this.#without(this.#memory, item)]);
    const refused = this.#without(this.#tab, item);
    if (!kept) this.#write(this.#tab, [item, ...refused]);
    else if (refused.length < this.#read(this.#tab).length) this.#write(this.#tab, refused);
    return kept;
  }

  /** The same, for one that is there. */
  amend(id: string, changes: Partial<Item>) {
    const item = this.find(id);
    return item ? this.put({ ...item, ...changes }) : false;
  }

  #without(place: Memory, item: Item) {
    return this.#read(place).filter(({ id }) => id !== item.id);
  }

  #read(place: Memory): Item[] {
    const items = place.read(this.#key)?.items;
    return (Array.isArray(items) ? items : []).filter((item) => typeof item?.id === "string" && this.#isWhole(item));
  }

  #write(place: Memory, items: Item[]) {
    return Boolean(place.write(this.#key, { format: FORMAT, items: this.#prune(items) }));
  }
}
