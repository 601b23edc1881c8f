// The browser's storage may be blocked, full, or full of rubbish. Callers check what they read, and never alter it.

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
  /** A shot on the device reads its list of games several times. */
  const parsed = new Map<string, { text: string; value: unknown }>();
  function parse(key: string) {
    const text = area().getItem(PREFIX + key) ?? "";
    if (text !== parsed.get(key)?.text) parsed.set(key, { text, value: JSON.parse(text) });
    return parsed.get(key)?.value;
  }
  return {
    read: (key: string): Unchecked => attempt(() => parse(key)),
    /** Says whether it worked. */
    write: (key: string, value: unknown) =>
      attempt(() => area().setItem(PREFIX + key, JSON.stringify(value)) ?? true) ?? false,
  };
}

/** Shared by the browser's tabs, and kept. */
export const browserStore = jsonIn(() => localStorage);

const session = jsonIn(() => sessionStorage);

/** Another history entry holds what was true in its time, or nothing. */
const inPage = new Map<string, unknown>();

/** This tab's own. Where storage is blocked, the history entry holds it through a refresh. */
export const tabStore = {
  read: (key: string): Unchecked => inPage.get(key) ?? history.state?.[key] ?? session.read(key),
  write(key: string, value: unknown) {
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
export function persistStorage() {
  if (!navigator.userAgent.includes("Firefox/")) navigator.storage?.persist?.().catch(() => {});
}
