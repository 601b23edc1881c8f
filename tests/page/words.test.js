import { readdirSync, readFileSync } from "node:fs";
import { cellText, t, useLanguage, useReader } from "../../public/src/i18n/words.ts";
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
      if (typeof en[key] !== "string") expect(new Set(Object.keys(entry)), key).toEqual(forms);
      else if (typeof entry === "string") expect(entry, key).toMatch(/\S/);
      else {
        expect(["male,female,other", "youMale,youFemale,other"], key).toContain(String(Object.keys(entry)));
        for (const form of Object.values(entry)) expect(blanks(form), key).toEqual(blanks(en[key]));
      }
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

test("the first script names no string that loads later", async () => {
  const seen = new Map();
  (function walk(url) {
    if (seen.has(url.href) || !url.href.endsWith(".ts")) return;
    seen.set(url.href, readFileSync(url, "utf8"));
    for (const [, path] of seen.get(url.href).matchAll(/^(?:im|ex)port (?!type )(?:[^;]*? from )?"(\.[^"]+)";/gm))
      walk(new URL(path, url));
  })(new URL("../../public/src/main.ts", import.meta.url));
  const source = [...seen.values()].join("");
  const first = (await import("../../public/src/i18n/en.ts")).default;
  // A key with no dot is a plain word too, so it counts only where it is looked up.
  const isNamed = (key) => source.includes(key.includes(".") ? `"${key}"` : `t("${key}"`);
  expect(isNamed("home.friend")).toBe(true);
  expect(Object.keys(en).filter((key) => !(key in first) && isNamed(key))).toEqual([]);
});

/** Words `key` in Arabic, for a reader with these settings. */
function inArabic(context, reader, key, values) {
  useLanguage("ar", ar);
  useReader({ gender: null, arabicColumns: false, ...reader });
  context.after(() => {
    useLanguage("en", en);
    useReader({ gender: null, arabicColumns: false });
  });
  return t(key, values).replace(/[\u2068\u2069]/g, "");
}

test("a verb agrees with the player who is named, never with the reader, and is avoided if they have not said", (context) => {
  const title = (gender) => inArabic(context, { gender: "male" }, "join.title", { name: "نور", gender });
  expect(["female", "male", undefined].map(title)).toEqual(["نور تتحدّاك!", "نور يتحدّاك!", "جاءك تحدٍّ من نور!"]);
});

test("news of the reader agrees with the reader", (context) => {
  const news = (gender) => inArabic(context, { gender }, "result.youSank", { ship: "المدمّرة" });
  expect(["female", "male", null].map(news)).toEqual(["أغرقتِ المدمّرة!", "أغرقتَ المدمّرة!", "المدمّرة في القاع!"]);
});

test("Arabic columns change every coordinate, and no player's name", (context) => {
  const values = { name: "B2", cell: "E10", result: "إصابة" };
  expect(inArabic(context, {}, "say.shot", values)).toBe("ضربة B2 في E10: إصابة");
  expect(inArabic(context, { arabicColumns: true }, "say.shot", values)).toBe("ضربة B2 في هـ10: إصابة");
  expect(cellText("A1-C1, J10")).toBe("أ1-ج1, ي10");
});

test("no string spells out a coordinate or a column, which the reader may see in other letters", () => {
  const all = Object.values(WORDS).flatMap(texts);
  expect(all.filter((text) => /\b[A-J]\d|(column|colonne|العمود) [A-J]\b/.test(text))).toEqual([]);
});

test("in Arabic, a name is never a label before a colon", () => {
  // A reaction is a quotation.
  expect(Object.keys(ar).filter((key) => texts([ar[key]]).some((text) => text.startsWith("{name}:")))).toEqual([
    "react.from",
  ]);
});

test("the Arabic keeps to the owner's terms, and nothing is called the enemy", () => {
  expect(texts(ar).filter((text) => /اللوحة|لوحتك|بحر(?!ية|وف)|لمسة|هيكل|مائلة|ضلع|يُرجى|جارٍ/.test(text))).toEqual([]);
  expect(texts(en).filter((text) => /enemy/i.test(text))).toEqual([]);
});

test("a round is only ever one sea of a raid, or a stage of a tournament", () => {
  for (const words of Object.values(WORDS)) {
    const keys = Object.keys(words).filter((key) =>
      /جول[ةا]|\brounds?\b|\bmanches?\b/i.test(texts([words[key]]).join()),
    );
    expect(keys.filter((key) => !/^(raid|plan|award|stage|about|next\.bye|rules\.raid)/.test(key))).toEqual([]);
  }
});
