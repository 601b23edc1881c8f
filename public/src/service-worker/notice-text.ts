// The words of a notice. The worker holds them in every language, since it cannot load a file when a push wakes it.

import { limitMarks } from "../game/name.ts";
import ar from "../i18n/notices/ar.ts";
import en from "../i18n/notices/en.ts";
import fr from "../i18n/notices/fr.ts";
import type { Notice } from "../protocol.ts";

type Words = Partial<Record<string, string>>;

const LOCALES: Record<string, Words> = { ar, en, fr };

/** A later server may send an event that this worker has no words for. */
export function wordNotice({ event, name, score, won, shots }: Notice, lang = "ar") {
  const words: Words = LOCALES[lang] ?? ar;
  const values: Record<string, unknown> = {
    name: `\u2068${limitMarks(name ?? "")}\u2069`,
    mine: score?.[0],
    theirs: score?.[1],
    shots,
  };
  const text = (key: string) => words[`push.${key}`]?.replace(/\{(\w+)\}/g, (_, blank) => `${values[blank]}`);
  const what = event === "over" && won !== null ? (won ? "won" : "lost") : event;
  const details = [
    name && text(event === "result" ? "hunter" : "opponent"),
    score && text("score"),
    shots && text("shots"),
  ];
  return {
    title: text(what) ?? text("other") ?? "",
    body: details.filter(Boolean).join(" · "),
    lang,
    dir: lang === "ar" ? ("rtl" as const) : ("ltr" as const),
  };
}
