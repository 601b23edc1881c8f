// Reads a room code, and its pass, from whatever was typed or pasted.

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
  const inLinks = distinct(text, /\/(?:r|tv)\/(\d+)(?![\da-z])/gi);
  const inWords = distinct(
    text.replace(/\b(\d{3,4})[\s\p{Dash}](?=\d{3,4}\b)/gu, "$1"),
    /(?:^|[^\p{L}\d])(\d{6,8})(?![\p{L}\d])/gu,
  );
  const bare = text.replace(/[\s\p{P}\p{Dash}\p{Cc}\u0640\u2800]/gu, "");
  const found = inLinks.length ? inLinks : inWords.length > 1 || /\D/.test(bare) ? inWords : [bare];

  const [code] = found;
  if (code === undefined) return { fault: "letters" };
  if (found.length > 1) return { fault: "several" };
  if (!code) return { fault: "empty" };
  if (code.length < 6) return { fault: "short" };
  if (code.length > 8) return { fault: "long" };
  return code.startsWith("0") ? { fault: "zero" } : { code };
}

export const isPass = (value: unknown): value is string => typeof value === "string" && /^[0-9a-f]{16}$/.test(value);

/** The pass in a link, or in a message that holds one. */
export const readPass = (typed: string) =>
  plainText(typed)
    .match(/[#&]pass=([0-9a-f]{16})(?![0-9a-z])/i)?.[1]
    ?.toLowerCase() ?? null;

/** What follows a room's path in its link. */
export const passFragment = (pass: string | null) => (pass ? `#pass=${pass}` : "");
