/** @import { Memory } from "./stores.ts" */

/** Gives a function that says yes at most once in this browser's life. @param {string} key @param {Memory} memory */
export const onceInBrowser = (key, memory) => () => {
  if (memory.read(key)) return false;
  memory.write(key, true);
  return true;
};
