const asked = new Map<string, Promise<unknown>>();

/** Resolves once the sheet applies. Sheets cascade in the order in which they were first asked for. */
export function loadStyles(path: string) {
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
