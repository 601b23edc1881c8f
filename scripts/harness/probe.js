// A server whose objects are counted from outside.
export const PROBED = { args: ["tests/support/probe-worker.js"] };

/** @param {string} url @returns {Promise<Record<string, any>>} by object */
export const allCounts = async (url) => (await fetch(`${url}/api/probe`)).json();

/** The name of the queue's object. */
export const QUEUE = "queue-me";

/** @param {string} url @param {string} name a room's code, or `QUEUE` */
export const countsOf = async (url, name) => (await allCounts(url))[name];
