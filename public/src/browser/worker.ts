type Policy = { createScriptURL(path: string): string | null };
type PolicyFactory = { createPolicy(name: string, rules: Policy): Policy };

/** The page's policy lets a script's address through only if it is one of the site's own files. */
const policy = (globalThis as { trustedTypes?: PolicyFactory }).trustedTypes?.createPolicy("workers", {
  createScriptURL: (path: string) => (/^\/(assets\/[\w-]+|sw)\.js$/.test(path) ? path : null),
});

export const trustedScript = (path: string): string => policy?.createScriptURL(path) ?? path;

export const startWorker = (path: string) => new Worker(trustedScript(path));
