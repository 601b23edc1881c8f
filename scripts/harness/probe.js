// Options for a server behind tests/support/probe-worker.js, which counts what each object does.
export const PROBED = { args: ["tests/support/probe-worker.js"] };

/** @param {string} url @returns {Promise<Record<string, any>>} by object */
export const allCounts = async (url) => (await fetch(`${url}/api/probe`)).json();

/** The name of the queue's object. */
export const QUEUE = "queue-me";

/** The name of the stats object. */
export const STATS = "tally";

/** @param {string} url @param {string} name a room's code, or `QUEUE` */
export const countsOf = async (url, name) => (await allCounts(url))[name];
