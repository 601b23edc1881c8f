import { readdirSync, readFileSync } from "node:fs";
import { addWords, LANGUAGES, loadedWords } from "./page-modules.js";

const I18N = new URL("../../public/src/i18n/", import.meta.url);

/** The folders of strings that load with a feature. */
export const WORD_FOLDERS = readdirSync(I18N).filter((name) => !name.includes(".") && name !== "game");
for (const [code, { load, loadGame }] of Object.entries(LANGUAGES))
  addWords({ [code]: { ...(await load()).default, ...(await loadGame()).default } });
for (const folder of WORD_FOLDERS) await import(new URL(`${folder}/index.ts`, I18N));

/** Every language's strings, by its code. */
export const WORDS = { ...loadedWords };

export const table = (path) => JSON.parse(readFileSync(new URL(`../${path}.json`, import.meta.url))).cases;
