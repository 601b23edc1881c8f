// Every language that the page speaks, by its BCP 47 code. Each is fetched when it is first wanted.

export const LANGUAGES = {
  ar: { name: "العربية", dir: "rtl", load: () => import("./ar.ts") },
  en: { name: "English", dir: "ltr", load: () => import("./en.ts") },
  fr: { name: "Français", dir: "ltr", load: () => import("./fr.ts") },
};

/** @typedef {keyof typeof LANGUAGES} Language */

/** @param {unknown} code @returns {code is Language} */
export const isLanguage = (code) => typeof code === "string" && Object.hasOwn(LANGUAGES, code);
