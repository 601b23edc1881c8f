// The text that carries a player's games. It is a stored format: `stored` has the browser's own keys and values, so
// whatever reads an older browser's storage reads an older file too.

import type { Unchecked } from "../../storage/stores.ts";

/** Raise it when a file holds something that the release before would drop. */
const FORMAT = 2;
/** A browser's whole storage is smaller. */
export const MAX_ARCHIVE_BYTES = 8_000_000;

export type Stored = Record<string, Unchecked>;
export type ArchiveFault = "empty" | "damaged" | "huge" | "later";

/** It finds accidents, such as a chat app that changes a letter. Nothing here guards against the file's own author. */
const checksum = (stored: Stored) =>
  [...JSON.stringify(stored)].reduce((sum, letter) => (Math.imul(sum, 31) + (letter.codePointAt(0) ?? 0)) >>> 0, 0);

export const writeArchive = (stored: Stored) => JSON.stringify({ sufun: FORMAT, check: checksum(stored), stored });

export function readArchive(text: string): Stored | ArchiveFault {
  if (!text.trim()) return "empty";
  if (text.length > MAX_ARCHIVE_BYTES) return "huge";
  try {
    const { sufun, check, stored } = JSON.parse(text);
    if (sufun > FORMAT) return "later";
    return sufun >= 1 && stored instanceof Object && check === checksum(stored) ? stored : "damaged";
  } catch {
    return "damaged";
  }
}
