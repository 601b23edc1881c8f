// `getRandomValues` is the one part of Web Crypto that plain http has too.
import { TOKEN_DIGITS } from "../protocol.ts";

export function newToken() {
  return Array.from(crypto.getRandomValues(new Uint8Array(TOKEN_DIGITS / 2)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");
}

export const isToken = (value: unknown): value is string =>
  typeof value === "string" && value.length === TOKEN_DIGITS && /^[0-9a-f]+$/.test(value);

/** Like `Math.random`, but unpredictable enough to hide ships. */
export const secureRandom = () => (crypto.getRandomValues(new Uint32Array(1))[0] ?? 0) / 2 ** 32;
