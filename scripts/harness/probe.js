// A server whose objects are counted from outside.
export const PROBED = { args: ["tests/support/probe-worker.js"] };

/** @param {string} url @returns {Promise<Record<string, any>>} by object */
export const allCounts = async (url) => (await fetch(`${url}/api/probe`)).json();

/** @param {string} url @param {string} name a room's code, or "queue" */
export const countsOf = async (url, name) => (await allCounts(url))[name];
