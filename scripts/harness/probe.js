// A server whose objects are counted from outside.
export const PROBED = { args: ["tests/support/probe-worker.js"] };

/** @param {string} url @param {string} name a room's code, or "queue" */
export const countsOf = async (url, name) => (await (await fetch(`${url}/api/probe`)).json())[name];
