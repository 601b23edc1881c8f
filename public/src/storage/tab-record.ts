// What a tab keeps of a room through a refresh. Each tab has its own token, so two tabs can play each other. This is a
// stored format.

import { isToken, newToken } from "../browser/random.ts";
import type { Draft } from "../game/draft.ts";
import type { KeyValueStore } from "./stores.ts";

/**
 * What a tab is doing that the server does not know. It is the only part of a stage that a refresh must keep. An
 * `inviting` host may be holding the screen up to the guest, and an `inviting` player has not yet seen their stranger.
 * With no seat, a `watching` tab stays a watcher, and a `waiting` one watches until a seat is free.
 */
export type Intent = "inviting" | "playing" | "watching" | "waiting" | "reclaiming" | "removed";

export interface TabRecord {
  token: string;
  draft: Draft;
  /** The round that the draft was made for. */
  round: number;
  intent: Intent;
  /** The review that is open. */
  review?: { round: number; step: number };
}

/** These are stored by name, as `stance`. The other three are stored as two flags. */
const NAMED_INTENTS: Intent[] = ["waiting", "reclaiming", "removed"];

/** A draft from the browser's storage, which may hold anything. Only `isLegal` knows whether it fits a sea. */
export function readDraft(saved: { ships?: unknown; across?: unknown } | undefined): Draft {
  const ships = saved?.ships;
  const wellFormed = Array.isArray(ships) && ships.every((ship) => typeof ship === "string");
  return wellFormed ? { ships, across: saved?.across !== false } : { ships: [], across: true };
}

/** If nothing is stored, the record has a new token. */
export function readTabRecord(tab: KeyValueStore, code: string): TabRecord {
  const saved = tab.read(`room:${code}`);
  const fromFlags = saved?.watching === true ? "watching" : saved?.inviting === false ? "playing" : "inviting";
  return {
    token: isToken(saved?.token) ? saved.token : newToken(),
    draft: readDraft(saved?.draft),
    round: typeof saved?.round === "number" ? saved.round : 0,
    intent: NAMED_INTENTS.includes(saved?.stance) ? saved.stance : fromFlags,
    review: [saved?.review?.round, saved?.review?.step].every(Number.isInteger) ? saved.review : undefined,
  };
}

export const hasTabRecord = (tab: KeyValueStore, code: string) => Boolean(tab.read(`room:${code}`));

export function writeTabRecord(tab: KeyValueStore, code: string, { intent, ...rest }: TabRecord) {
  const flags = { inviting: intent === "inviting", watching: intent === "watching" };
  tab.write(`room:${code}`, { ...rest, ...flags, stance: NAMED_INTENTS.find((named) => named === intent) });
}

/** Makes this tab use `token` when it next enters the room. */
export function useTokenInTab(tab: KeyValueStore, code: string, token: string) {
  writeTabRecord(tab, code, { ...readTabRecord(tab, code), token, review: undefined });
}

/** Makes this tab ask for a rematch as it next enters the room, if `round` is still the last. */
export const planRematch = (tab: KeyValueStore, code: string, round: number) => tab.write(`again:${code}`, round);

/** Returns the round that `planRematch` named, once. */
export function takeRematchPlan(tab: KeyValueStore, code: string): unknown {
  const round = tab.read(`again:${code}`);
  if (round) planRematch(tab, code, 0);
  return round;
}

/** A private link's token, from when it leaves the address bar until the server has judged it. */
export const readOffer = (tab: KeyValueStore, code: string): string | null =>
  [tab.read(`offered:${code}`)].find(isToken) ?? null;

export function writeOffer(tab: KeyValueStore, code: string, token: string | null) {
  if (token !== readOffer(tab, code)) tab.write(`offered:${code}`, token ?? false);
}
