import { readdirSync, readFileSync } from "node:fs";
import { WORD_FOLDERS, WORDS } from "../support/inputs.js";
import { expect, test } from "./support.js";

const { ar, en } = WORDS;
const texts = (words) => Object.values(words).flatMap((entry) => (entry.other ? Object.values(entry) : entry));

test("every language has every key, every plural form that a game can need, and the same blanks", () => {
  const blanks = (entry) => [...new Set((entry.other ?? entry).match(/\{\w+\}/g))].sort();
  for (const [language, words] of Object.entries(WORDS)) {
    expect(Object.keys(words), language).toEqual(Object.keys(en));
    const plurals = new Intl.PluralRules(language);
    const forms = new Set(Array.from({ length: 201 }, (_, count) => plurals.select(count)));
    for (const [key, entry] of Object.entries(words)) {
      expect(blanks(entry), `${language} ${key}`).toEqual(blanks(en[key]));
      if (typeof en[key] === "string") expect(entry, key).toMatch(/\S/);
      else expect(new Set(Object.keys(entry)), key).toEqual(forms);
    }
  }
});

test("a string that loads with a feature is used only by that feature", async () => {
  const source = new URL("../../public/src/", import.meta.url);
  const read = (file) => readFileSync(new URL(file, source), "utf8");
  const files = readdirSync(source, { recursive: true }).filter((file) => /(?<!\b(ar|en|fr))\.ts$/.test(file));
  for (const folder of WORD_FOLDERS) {
    const keys = Object.keys((await import(new URL(`i18n/${folder}/en.ts`, source))).default);
    const loaders = files.filter((file) => read(file).includes(`i18n/${folder}/index.ts`));
    const outside = files.filter((file) => !loaders.some((loader) => file.startsWith(loader.replace("index.ts", ""))));
    expect(outside.filter((file) => keys.some((key) => read(file).includes(`"${key}"`)))).toEqual([]);
  }
});

test("every refusal and alias that the server has is worded", () => {
  const types = readFileSync(new URL("../../public/src/protocol.ts", import.meta.url), "utf8");
  for (const [type, prefix] of [
    ["Reason", "refused"],
    ["NameError", "name"],
    ["Alias", "alias"],
  ]) {
    const words = types.match(new RegExp(`type ${type} = (.*);`))[1].match(/\w+/g);
    expect(Object.keys(en)).toEqual(expect.arrayContaining(words.map((word) => `${prefix}.${word}`)));
  }
});

test("in Arabic, a name stands only where it needs no prefix, case ending or verb to agree with it", () => {
  const before = /(^|: |أنا |أنت |المضيف |الضيف |وبين )$/;
  const after = /^($|[:،؟.]| في )/;
  const inflected = texts(ar).filter((text) => {
    const [start, end] = text.split("{name}");
    return end !== undefined && !(before.test(start) && after.test(end));
  });
  expect(inflected).toEqual([]);
});

test("the Arabic keeps to the owner's terms, and nothing is called the enemy", () => {
  expect(texts(ar).filter((text) => /اللوحة|لوحتك|بحر|لمسة|هيكل|مائلة|ضلع|يُرجى|جارٍ/.test(text))).toEqual([]);
  expect(texts(en).filter((text) => /enemy/i.test(text))).toEqual([]);
});

test("no Arabic word on screen ends in a mark, which makes WebKitGTK draw the word off the line", () => {
  const endsInMark = (key) => texts([ar[key]]).some((text) => /[\u064b-\u0652](?![\u0621-\u0652])/.test(text));
  const sentToChats = ["share.sank", "share.won", "champion.shareOwn"];
  // These cannot be read without their marks, and hardly move.
  const needed = ["join.title", "demo.skip"];
  expect(new Set(Object.keys(ar).filter(endsInMark))).toEqual(new Set([...sentToChats, ...needed]));
});
