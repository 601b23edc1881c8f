/** A typed name, cut to fit a message and rid of half characters. The server judges the rest. @param {string} typed */
export function sendableName(typed) {
  return typed
    .trim()
    .slice(0, 300)
    .replace(/\p{Surrogate}/gu, "");
}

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
