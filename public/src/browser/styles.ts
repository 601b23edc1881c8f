const requests = new Map<string, Promise<unknown>>();

/** Resolves once the stylesheet applies. Stylesheets cascade in the order in which they were first requested. */
export function loadStyles(path: string) {
  const applied =
    requests.get(path) ??
    new Promise((onload, onerror) => {
      document.head.append(
        Object.assign(document.createElement("link"), { rel: "stylesheet", href: path, onload, onerror }),
      );
    });
  requests.set(path, applied);
  return applied;
}
