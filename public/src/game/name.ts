import { MAX_NAME_BYTES, MAX_NAME_GRAPHEMES } from "../protocol.ts";

/** A typed name, cut to fit a message and rid of half characters. The server judges the rest. */
export function trimName(typed: string) {
  return typed
    .trim()
    .slice(0, 300)
    .replace(/\p{Surrogate}/gu, "");
}

/** The page's engine cannot count letters, and Firefox 121 has no `Intl.Segmenter`. */
export const isTooLong = (name: string) =>
  [...name.replace(/\u200d\p{Extended_Pictographic}|[\p{M}\p{Cf}\p{Emoji_Modifier}]/gu, "")].length >
  MAX_NAME_GRAPHEMES;

/** Whether the engine and the server are sure to accept a name. */
export const isSafeName = (name: string) =>
  /[\p{L}\p{N}\p{Emoji_Presentation}]/u.test(name.replace(/\p{Default_Ignorable_Code_Point}/gu, "")) &&
  !isTooLong(name) &&
  new Blob([name]).size <= MAX_NAME_BYTES;

/** What is stored for a player at this device who gave no name. */
export const defaultName = (number: number) => `Player ${number}`;

/** 0 for any other name. Games stored before format 8 have it in the language of their day. */
export const defaultNumberOf = (name: string) => Number(name.match(/^(?:Player|اللاعب|Joueur) ([12])$/)?.[1] ?? 0);

/** No script stacks more marks on a letter than this. Any more would reach into the lines around it. */
export const limitMarks = (name: string) => name.replace(/((?:\p{M}\p{Cf}*){3})(?:\p{M}\p{Cf}*)+/gu, "$1");

/** Whether a reader could take one name for the other. */
export const readAlike = (one: string, other: string) => plain(one) === plain(other);

/** Every draw asks about the same few names. */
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
