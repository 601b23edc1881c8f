/** A typed name, cut to fit a message and rid of half characters. The server judges the rest. @param {string} typed */
export function sendableName(typed) {
  return typed
    .trim()
    .slice(0, 300)
    .replace(/\p{Surrogate}/gu, "");
}
