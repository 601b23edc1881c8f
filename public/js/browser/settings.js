// What this browser remembers of its player. Each setting is stored under its own name.
/** @import { Memory } from "./storage.js" */

/** @typedef {"ar" | "en"} Language */
/** @typedef {{ language: Language, name: string, sound: boolean, cover: boolean, aim: boolean, reactions: boolean }} Settings */

/** @param {unknown} value @returns {value is Language} */
const isLanguage = (value) => value === "ar" || value === "en";

/**
 * @param {Memory} memory @param {string | null} asked the language that the address names
 * @param {readonly string[]} spoken the browser's languages
 * @returns {Settings}
 */
export function loadSettings(memory, asked, spoken) {
  /** @template {keyof Settings} K @param {K} key @param {Settings[K]} fallback @returns {Settings[K]} */
  function saved(key, fallback) {
    const value = memory.read(key);
    return typeof value === typeof fallback ? value : fallback;
  }
  return {
    language: [asked, memory.read("language"), ...spoken.map((tag) => tag.split("-")[0])].find(isLanguage) ?? "ar",
    name: saved("name", ""),
    sound: saved("sound", true),
    cover: saved("cover", false),
    aim: saved("aim", false),
    reactions: saved("reactions", true),
  };
}

/** @param {Memory} memory @param {Partial<Settings>} changes */
export function storeSettings(memory, changes) {
  for (const [key, value] of Object.entries(changes)) memory.write(key, value);
}
