/** The page's policy lets a script's address through only if it is one of the site's own files. */
const policy = /** @type {any} */ (globalThis).trustedTypes?.createPolicy("workers", {
  createScriptURL: (/** @type {string} */ path) => (/^\/(assets\/[\w-]+|sw)\.js$/.test(path) ? path : null),
});

/** @param {string} path @returns {string} */
export const trustedScript = (path) => policy?.createScriptURL(path) ?? path;

/** @param {string} path */
export const startWorker = (path) => new Worker(trustedScript(path));
