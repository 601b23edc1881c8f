// The browser's storage may be blocked, full or corrupt. Callers validate what they read, and never mutate it.

const PREFIX = "sufun:";

/** What storage holds. Its reader must check each part that it uses. */
// biome-ignore lint/suspicious/noExplicitAny: `unknown` would need a cast before each of those checks
export type Unchecked = any;

export type KeyValueStore = { read: (key: string) => Unchecked; write: (key: string, value: unknown) => unknown };

function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

function jsonIn(area: () => Storage) {
  /** A cache, since one shot on the device reads the list of games several times. */
  const parsed = new Map<string, { text: string; value: unknown }>();
  function parse(key: string) {
    const text = area().getItem(PREFIX + key) ?? "";
    if (text !== parsed.get(key)?.text) parsed.set(key, { text, value: JSON.parse(text) });
    return parsed.get(key)?.value;
  }
  return {
    read: (key: string): Unchecked => attempt(() => parse(key)),
    /** Undefined removes the key. Returns whether it worked. */
    write: (key: string, value: unknown) =>
      attempt(() => {
        if (value === undefined) area().removeItem(PREFIX + key);
        else area().setItem(PREFIX + key, JSON.stringify(value));
        return true;
      }) ?? false,
  };
}

/** Shared by all tabs, and kept when the browser closes. */
export const browserStore = jsonIn(() => localStorage);

const session = jsonIn(() => sessionStorage);

/** The values that `sessionStorage` refused. They are held here too, since another history entry's may be stale. */
const inPage = new Map<string, unknown>();

/** For this tab alone. Where storage is blocked, as in some in-app browsers, `history.state` survives a refresh. */
export const tabStore = {
  read: (key: string): Unchecked => inPage.get(key) ?? history.state?.[key] ?? session.read(key),
  write(key: string, value: unknown) {
    if (session.write(key, value) && !inPage.has(key) && history.state?.[key] === undefined) return;
    inPage.set(key, value);
    // Safari rate-limits changes to the history.
    if (JSON.stringify(history.state?.[key]) === JSON.stringify(value)) return;
    attempt(() => history.replaceState({ ...history.state, [key]: value }, ""));
  },
  /** Copies the fallback values into the history entry that the tab has just moved to. */
  carryOver() {
    if (inPage.size) attempt(() => history.replaceState({ ...history.state, ...Object.fromEntries(inPage) }, ""));
  },
};

/** Asks the browser not to evict this site's storage. Firefox is skipped, since it would prompt the player. */
export function persistStorage() {
  if (!navigator.userAgent.includes("Firefox/")) navigator.storage?.persist?.().catch(() => {});
}
