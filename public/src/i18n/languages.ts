// Every language that the page speaks, by its BCP 47 code. Each is fetched when it is first wanted.

export const LANGUAGES = {
  ar: { name: "العربية", dir: "rtl", load: () => import("./ar.ts") },
  en: { name: "English", dir: "ltr", load: () => import("./en.ts") },
  fr: { name: "Français", dir: "ltr", load: () => import("./fr.ts") },
};

export type Language = keyof typeof LANGUAGES;

export const isLanguage = (code: unknown): code is Language =>
  typeof code === "string" && Object.hasOwn(LANGUAGES, code);
