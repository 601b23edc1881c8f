/** @type {Map<string, Promise<unknown>>} */
const asked = new Map();

/** Resolves once the sheet applies. Sheets cascade in the order in which they were first asked for. @param {string} path */
export function loadStyles(path) {
  const applied =
    asked.get(path) ??
    new Promise((onload, onerror) => {
      document.head.append(
        Object.assign(document.createElement("link"), { rel: "stylesheet", href: path, onload, onerror }),
      );
    });
  asked.set(path, applied);
  return applied;
}
