/** A typed name, cut to fit a message and rid of half characters. The server judges the rest. @param {string} typed */
export function sendableName(typed) {
  return typed
    .trim()
    .slice(0, 300)
    .replace(/\p{Surrogate}/gu, "");
}

const MOST_LETTERS = 20;

/** The page's engine cannot count letters, and Firefox 121 has no `Intl.Segmenter`. @param {string} name */
export const isTooLong = (name) =>
  [...name.replace(/\u200d\p{Extended_Pictographic}|[\p{M}\p{Cf}\p{Emoji_Modifier}]/gu, "")].length > MOST_LETTERS;

/** What is stored for a player at this device who gave no name. @param {number} number */
export const defaultName = (number) => `Player ${number}`;

/** 0 for any other name. Games stored before format 8 have it in the language of their day. @param {string} name */
export const defaultNumberOf = (name) => Number(name.match(/^(?:Player|اللاعب|Joueur) ([12])$/)?.[1] ?? 0);

/** No script stacks more marks on a letter than this. Any more would reach into the lines around it. @param {string} name */
export const withinItsLine = (name) => name.replace(/((?:\p{M}\p{Cf}*){3})(?:\p{M}\p{Cf}*)+/gu, "$1");

/** Whether a reader could take one name for the other. @param {string} one @param {string} other */
export const readAlike = (one, other) => plain(one) === plain(other);

/** Every draw asks about the same few names. @type {Map<string, string>} */
const plainNames = new Map();

/** @param {string} name */
function plain(name) {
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
