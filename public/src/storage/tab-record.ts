// What a tab keeps of its stay in a room, through a refresh. This is a stored format.

import { isToken, newToken } from "../browser/random.ts";
import type { Stance } from "../features/room/stage.ts";
import type { Draft } from "../game/draft.ts";
import { readDraft } from "../game/draft.ts";
import type { Memory } from "./stores.ts";

export interface TabRecord {
  token: string;
  draft: Draft;
  /** The one that the draft was made for. */
  round: number;
  stance: Stance;
  /** The one that is open. */
  review?: { round: number; step: number };
}

/** Format 1 has flags for the other three. */
const LATER_STANCES: Stance[] = ["waiting", "reclaiming", "removed"];

/** With none stored, it has a new token. */
export function readTabRecord(tab: Memory, code: string): TabRecord {
  const saved = tab.read(`room:${code}`);
  const firstKind = saved?.watching === true ? "watching" : saved?.inviting === false ? "playing" : "inviting";
  return {
    token: isToken(saved?.token) ? saved.token : newToken(),
    draft: readDraft(saved?.draft),
    round: typeof saved?.round === "number" ? saved.round : 0,
    stance: LATER_STANCES.includes(saved?.stance) ? saved.stance : firstKind,
    review: [saved?.review?.round, saved?.review?.step].every(Number.isInteger) ? saved.review : undefined,
  };
}

export function writeTabRecord(tab: Memory, code: string, { stance, ...rest }: TabRecord) {
  const flags = { inviting: stance === "inviting", watching: stance === "watching" };
  tab.write(`room:${code}`, { ...rest, ...flags, stance: LATER_STANCES.find((later) => later === stance) });
}

/** Makes this tab speak with `token` when it next enters the room. */
export function useTokenInTab(tab: Memory, code: string, token: string) {
  writeTabRecord(tab, code, { ...readTabRecord(tab, code), token, review: undefined });
}

/** A private link's token, from when it leaves the address bar until the server has judged it. */
export const readOffer = (tab: Memory, code: string): string | null =>
  [tab.read(`offered:${code}`)].find(isToken) ?? null;

export function writeOffer(tab: Memory, code: string, token: string | null) {
  if (token !== readOffer(tab, code)) tab.write(`offered:${code}`, token ?? false);
}

/** Back must not lead to a room whose game has gone on on the device. */
export const noteMoved = (tab: Memory, code: string, id: string) => tab.write(`moved:${code}`, id);

export const movedTo = (tab: Memory, code: string): string | undefined =>
  [tab.read(`moved:${code}`)].find((id) => typeof id === "string");
