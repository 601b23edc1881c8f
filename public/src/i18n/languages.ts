// Every language that the page speaks, by its BCP 47 code. Each is fetched when it is first wanted, in two parts: `load`
// gives what the first script shows, and `loadGame` what the games share.

export const LANGUAGES = {
  ar: {
    name: "العربية",
    dir: "rtl",
    asksGender: true,
    load: () => import("./ar.ts"),
    loadGame: () => import("./game/ar.ts"),
  },
  en: {
    name: "English",
    dir: "ltr",
    asksGender: false,
    load: () => import("./en.ts"),
    loadGame: () => import("./game/en.ts"),
  },
  fr: {
    name: "Français",
    dir: "ltr",
    asksGender: false,
    load: () => import("./fr.ts"),
    loadGame: () => import("./game/fr.ts"),
  },
};

export type Language = keyof typeof LANGUAGES;

export const isLanguage = (code: unknown): code is Language =>
  typeof code === "string" && Object.hasOwn(LANGUAGES, code);
