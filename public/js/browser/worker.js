/** The page's policy lets a script's address through only if it is one of the site's own files. */
const policy = /** @type {any} */ (globalThis).trustedTypes?.createPolicy("workers", {
  createScriptURL: (/** @type {string} */ path) => (/^\/assets\/[\w-]+\.js$/.test(path) ? path : null),
});

/** @param {string} path */
export const startWorker = (path) => new Worker(policy?.createScriptURL(path) ?? path);
