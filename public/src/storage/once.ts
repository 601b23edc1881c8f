import type { Memory } from "./stores.ts";

/** Gives a function that says yes at most once in this browser's life. */
export const onceInBrowser = (key: string, memory: Memory) => () => {
  if (memory.read(key)) return false;
  memory.write(key, true);
  return true;
};
