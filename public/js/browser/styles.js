/** Resolves once the sheet applies. @param {string} path @returns {Promise<unknown>} */
export const loadStyles = (path) =>
  new Promise((onload, onerror) => {
    document.head.append(
      Object.assign(document.createElement("link"), { rel: "stylesheet", href: path, onload, onerror }),
    );
  });
