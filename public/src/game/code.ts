// Reads a room code, and its pass, from whatever was typed or pasted.
import {
  MAX_CODE_DIGITS,
  MIN_CODE_DIGITS,
  PASS_DIGITS,
  SEGMENT_CHALLENGE,
  SEGMENT_ROOM,
  SEGMENT_TV,
} from "../protocol.ts";

const CODE_IN_LINK = new RegExp(`/(?:${SEGMENT_ROOM}|${SEGMENT_TV}|${SEGMENT_CHALLENGE})/(\\d+)(?![\\da-z])`, "gi");
const CODE_IN_WORDS = new RegExp(`(?:^|[^\\p{L}\\d])(\\d{${MIN_CODE_DIGITS},${MAX_CODE_DIGITS}})(?![\\p{L}\\d])`, "gu");
const PASS = `[0-9a-f]{${PASS_DIGITS}}`;

export type CodeFault = "empty" | "letters" | "short" | "long" | "zero" | "several";

/** Unicode lays every script's digits out from 0 to 9 in a row. */
function asciiDigit(digit: string) {
  const point = digit.codePointAt(0) ?? 0;
  let before = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint(point - before - 1))) before++;
  return String(before % 10);
}

function plainText(typed: string) {
  // Redirect pages wrap a link in percent escapes, and an address bar escapes other scripts' digits.
  const unescaped = typed.replace(/(%[0-9a-f]{2})+/gi, (escapes) => {
    const bytes = Uint8Array.from(escapes.split("%").slice(1), (hex) => Number.parseInt(hex, 16));
    return new TextDecoder().decode(bytes);
  });
  const visible = unescaped.replace(/[\p{Default_Ignorable_Code_Point}\p{M}]/gu, "");
  return visible.normalize("NFKC").replace(/\p{Nd}/gu, asciiDigit);
}

const distinct = (text: string, pattern: RegExp) => [
  ...new Set(Array.from(text.matchAll(pattern), (match) => match[1] ?? "")),
];

export function readCode(typed: string): { code: string; fault?: never } | { code?: never; fault: CodeFault } {
  const text = plainText(typed);
  const inLinks = distinct(text, CODE_IN_LINK);
  const inWords = distinct(text.replace(/\b(\d{3,4})[\s\p{Dash}](?=\d{3,4}\b)/gu, "$1"), CODE_IN_WORDS);
  const bare = text.replace(/[\s\p{P}\p{Dash}\p{Cc}\u0640\u2800]/gu, "");
  const found = inLinks.length ? inLinks : inWords.length > 1 || /\D/.test(bare) ? inWords : [bare];

  const [code] = found;
  if (code === undefined) return { fault: "letters" };
  if (found.length > 1) return { fault: "several" };
  if (!code) return { fault: "empty" };
  if (code.length < MIN_CODE_DIGITS) return { fault: "short" };
  if (code.length > MAX_CODE_DIGITS) return { fault: "long" };
  return code.startsWith("0") ? { fault: "zero" } : { code };
}

export const isPass = (value: unknown): value is string =>
  typeof value === "string" && new RegExp(`^${PASS}$`).test(value);

/** The pass in a link, or in a message that holds one. */
export const readPass = (typed: string) =>
  plainText(typed)
    .match(new RegExp(`[#&]pass=(${PASS})(?![0-9a-z])`, "i"))?.[1]
    ?.toLowerCase() ?? null;

export const passFragment = (pass: string | null) => (pass ? `#pass=${pass}` : "");
