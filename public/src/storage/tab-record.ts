// What a tab keeps of its stay in a room, through a refresh. This is a stored format.

import { isToken, newToken } from "../browser/random.ts";
import type { Draft } from "../game/draft.ts";
import { readDraft } from "../game/draft.ts";
import type { KeyValueStore } from "./stores.ts";

/**
 * What a tab is doing that the server does not know, and so all of a stage that a refresh must keep.
 * An inviting host may be holding the screen up to the guest. With a stranger, an inviting player has not seen them yet.
 * Of those with no seat, a `watching` tab stays a big screen, and a `waiting` one watches until a seat is free.
 */
export type Intent = "inviting" | "playing" | "watching" | "waiting" | "reclaiming" | "removed";

export interface TabRecord {
  token: string;
  draft: Draft;
  /** The one that the draft was made for. */
  round: number;
  intent: Intent;
  /** The one that is open. */
  review?: { round: number; step: number };
}

/** These are stored by name, as `stance`. The other three are stored as two flags. */
const NAMED_INTENTS: Intent[] = ["waiting", "reclaiming", "removed"];

/** With none stored, it has a new token. */
export function readTabRecord(tab: KeyValueStore, code: string): TabRecord {
  const saved = tab.read(`room:${code}`);
  const firstKind = saved?.watching === true ? "watching" : saved?.inviting === false ? "playing" : "inviting";
  return {
    token: isToken(saved?.token) ? saved.token : newToken(),
    draft: readDraft(saved?.draft),
    round: typeof saved?.round === "number" ? saved.round : 0,
    intent: NAMED_INTENTS.includes(saved?.stance) ? saved.stance : firstKind,
    review: [saved?.review?.round, saved?.review?.step].every(Number.isInteger) ? saved.review : undefined,
  };
}

export function writeTabRecord(tab: KeyValueStore, code: string, { intent, ...rest }: TabRecord) {
  const flags = { inviting: intent === "inviting", watching: intent === "watching" };
  tab.write(`room:${code}`, { ...rest, ...flags, stance: NAMED_INTENTS.find((named) => named === intent) });
}

/** Makes this tab speak with `token` when it next enters the room. */
export function useTokenInTab(tab: KeyValueStore, code: string, token: string) {
  writeTabRecord(tab, code, { ...readTabRecord(tab, code), token, review: undefined });
}

/** A private link's token, from when it leaves the address bar until the server has judged it. */
export const readOffer = (tab: KeyValueStore, code: string): string | null =>
  [tab.read(`offered:${code}`)].find(isToken) ?? null;

export function writeOffer(tab: KeyValueStore, code: string, token: string | null) {
  if (token !== readOffer(tab, code)) tab.write(`offered:${code}`, token ?? false);
}
