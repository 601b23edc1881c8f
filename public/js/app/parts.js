// The screens that load on demand.

const IMPORTS = {
  room: () => import("../screens/room.js"),
  demo: () => import("../screens/demo.js"),
  rules: () => import("../screens/rules.js"),
};

/** @typedef {keyof typeof IMPORTS} PartName */

export class Parts {
  /** @type {{ [Name in PartName]?: Awaited<ReturnType<(typeof IMPORTS)[Name]>> }} */
  loaded = {};
  /** A browser may remember a failed import, so only a reload tries again. @type {Set<PartName>} */
  missing = new Set();
  /** @type {Set<PartName>} */
  #asked = new Set();
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** @param {PartName} name */
  async load(name) {
    if (this.#asked.has(name)) return;
    this.#asked.add(name);
    try {
      Object.assign(this.loaded, { [name]: await IMPORTS[name]() });
    } catch {
      this.missing.add(name);
    }
    this.#onChange();
  }
}
