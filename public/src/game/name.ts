import { MAX_NAME_BYTES, MAX_NAME_GRAPHEMES } from "../protocol.ts";

/** Cuts a typed name to fit a message, and drops lone surrogates. The server validates the rest. */
export function trimName(typed: string) {
  return typed
    .trim()
    .slice(0, 300)
    .replace(/\p{Surrogate}/gu, "");
}

/** Approximates a count of graphemes. The engine has no Unicode tables, and Firefox 121 has no `Intl.Segmenter`. */
export const isTooLong = (name: string) =>
  [...name.replace(/\u200d\p{Extended_Pictographic}|[\p{M}\p{Cf}\p{Emoji_Modifier}]/gu, "")].length >
  MAX_NAME_GRAPHEMES;

/** Whether both the engine and the server are sure to accept a name. */
export const isSafeName = (name: string) =>
  /[^\p{DI}\p{C}\p{M}\p{Z}\u2800\ufffc\u{1d159}\u{13441}\u{13442}]/u.test(name) &&
  !isTooLong(name) &&
  new Blob([name]).size <= MAX_NAME_BYTES;

/** What is stored for a player at this device who gave no name. */
export const defaultName = (number: number) => `Player ${number}`;

/** The number in a default name, or 0 for any other. Games stored before format 8 have the name translated. */
export const defaultNumberOf = (name: string) => Number(name.match(/^(?:Player|اللاعب|Joueur) ([12])$/)?.[1] ?? 0);

/** No script stacks more marks on a letter than this. Any more would reach into the lines around it. */
export const limitMarks = (name: string) => name.replace(/((?:\p{M}\p{Cf}*){3})(?:\p{M}\p{Cf}*)+/gu, "$1");

/** Whether a reader could take one name for the other. */
export const areLookalikes = (one: string, other: string) => plain(one) === plain(other);

/** A cache, since every draw compares the same few names. */
const plainNames = new Map<string, string>();

function plain(name: string) {
  if (!plainNames.has(name))
    plainNames.set(
      name,
      name
        .normalize("NFKD")
        .replace(/[\p{M}\p{Cf}\s\u0640]/gu, "")
        .toLowerCase(),
    );
  return plainNames.get(name);
}
