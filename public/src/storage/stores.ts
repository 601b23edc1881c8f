// The browser's storage may be blocked, full, or full of rubbish. Callers check what they read, and never alter it.

const PREFIX = "sufun:";

/** @typedef {{ read: (key: string) => any, write: (key: string, value: unknown) => unknown }} Memory */

/** @template T @param {() => T} action @returns {T | undefined} */
function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** @param {() => Storage} area */
function jsonIn(area) {
  /** A shot on the device reads its list of games several times. @type {Map<string, { text: string, value: unknown }>} */
  const parsed = new Map();
  /** @param {string} key */
  function parse(key) {
    const text = area().getItem(PREFIX + key) ?? "";
    if (text !== parsed.get(key)?.text) parsed.set(key, { text, value: JSON.parse(text) });
    return parsed.get(key)?.value;
  }
  return {
    /** @param {string} key @returns {any} */
    read: (key) => attempt(() => parse(key)),
    /** Says whether it worked. @param {string} key @param {unknown} value */
    write: (key, value) => attempt(() => area().setItem(PREFIX + key, JSON.stringify(value)) ?? true) ?? false,
  };
}

/** Shared by the browser's tabs, and kept. */
export const browserMemory = jsonIn(() => localStorage);

const session = jsonIn(() => sessionStorage);

/** Another history entry holds what was true in its time, or nothing. @type {Map<string, unknown>} */
const inPage = new Map();

/** This tab's own. Where storage is blocked, the history entry holds it through a refresh. */
export const tabMemory = {
  /** @param {string} key @returns {any} */
  read: (key) => inPage.get(key) ?? history.state?.[key] ?? session.read(key),
  /** @param {string} key @param {unknown} value */
  write(key, value) {
    if (session.write(key, value) && !inPage.has(key) && history.state?.[key] === undefined) return;
    inPage.set(key, value);
    // Safari rations changes to the history.
    if (JSON.stringify(history.state?.[key]) === JSON.stringify(value)) return;
    attempt(() => history.replaceState({ ...history.state, [key]: value }, ""));
  },
  /** Brings up to date the entry that the tab has just moved to. */
  carryOver() {
    if (inPage.size) attempt(() => history.replaceState({ ...history.state, ...Object.fromEntries(inPage) }, ""));
  },
};

/** Asks the browser not to clear this site's storage when space is short. Firefox would ask the player, so it is left out. */
export function keepStorage() {
  if (!navigator.userAgent.includes("Firefox/")) navigator.storage?.persist?.().catch(() => {});
}
