import type { KeyValueStore, Unchecked } from "./stores.ts";

/** Later formats only add fields, which are kept as they are found. */
const FORMAT = 5;

/**
 * A stored list, latest first. An item that the browser's storage refuses is kept in the tab's. Other tabs change the
 * list too, so it is read afresh each time.
 */
export class StoredList<Item extends { id: string }> {
  #key;
  #browser;
  #tab;
  #isValid;
  #prune;

  /** `prune` returns the items that are worth keeping. */
  constructor(
    key: string,
    { browser, tab }: { browser: KeyValueStore; tab: KeyValueStore },
    isValid: (item: Unchecked) => boolean,
    prune: (items: Item[]) => Item[] = (items) => items,
  ) {
    this.#key = key;
    this.#browser = browser;
    this.#tab = tab;
    this.#isValid = isValid;
    this.#prune = prune;
  }

  get all() {
    const refused = this.#read(this.#tab);
    return [...refused, ...this.#read(this.#browser).filter((item) => !refused.some(({ id }) => id === item.id))];
  }

  find(id: string) {
    return this.all.find((item) => item.id === id);
  }

  /** Adds or replaces an item. Returns whether it will outlast the tab. */
  put(item: Item) {
    const kept = this.#write(this.#browser, [item, ...this.#without(this.#browser, item)]);
    const refused = this.#without(this.#tab, item);
    if (!kept) this.#write(this.#tab, [item, ...refused]);
    else if (refused.length < this.#read(this.#tab).length) this.#write(this.#tab, refused);
    return kept;
  }

  /** Changes an item that exists. Returns whether the change will outlast the tab. */
  update(id: string, changes: Partial<Item>) {
    const item = this.find(id);
    return item ? this.put({ ...item, ...changes }) : false;
  }

  /** Adds the items that it lacks. `combine` settles an item that both have. Returns whether all could be stored. */
  merge(items: Item[], combine: (own: Item, other: Item) => Item = (own) => own) {
    const others = new Map(items.map((item) => [item.id, item]));
    const own = this.all.map((item) => {
      const other = others.get(item.id);
      others.delete(item.id);
      return other ? combine(item, other) : item;
    });
    return !items.length || this.#write(this.#browser, [...own, ...others.values()]);
  }

  #without(store: KeyValueStore, item: Item) {
    return this.#read(store).filter(({ id }) => id !== item.id);
  }

  #read(store: KeyValueStore): Item[] {
    const items = store.read(this.#key)?.items;
    return (Array.isArray(items) ? items : []).filter((item) => typeof item?.id === "string" && this.#isValid(item));
  }

  #write(store: KeyValueStore, items: Item[]) {
    return Boolean(store.write(this.#key, { format: FORMAT, items: this.#prune(items) }));
  }
}
