// What this browser remembers of its player.
import { browserMemory } from "./browser/storage.js";

/** @typedef {"ar" | "en"} Language */
/** @typedef {{ language: Language, name: string, sound: boolean, cover: boolean, aim: boolean, reactions: boolean }} Settings */

/** @param {unknown} value @returns {value is Language} */
const isLanguage = (value) => value === "ar" || value === "en";

/** @template {keyof Settings} K @param {K} key @param {Settings[K]} fallback @returns {Settings[K]} */
function saved(key, fallback) {
  const value = browserMemory.read(key);
  return typeof value === typeof fallback ? value : fallback;
}

/** @returns {Settings} */
export function loadSettings() {
  const asked = new URLSearchParams(location.search).get("lang");
  const spoken = navigator.languages.map((tag) => tag.split("-")[0]);
  return {
    language: [asked, browserMemory.read("language"), ...spoken].find(isLanguage) ?? "ar",
    name: saved("name", ""),
    sound: saved("sound", true),
    cover: saved("cover", false),
    aim: saved("aim", false),
    reactions: saved("reactions", true),
  };
}
