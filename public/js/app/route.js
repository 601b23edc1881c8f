import { readCode } from "../game/code.js";

/**
 * A room's `code` is empty if the address holds none, and `offered` is the token of a private link.
 * @typedef {{ kind: "home" } | { kind: "demo" } | { kind: "room", code: string, offered: string | null }} Route
 */

/** Where an address leads. @param {{ pathname: string, hash: string }} address @returns {Route} */
export function routeOf({ pathname, hash }) {
  if (!pathname.startsWith("/r/")) return { kind: pathname === "/demo" ? "demo" : "home" };
  return { kind: "room", code: readCode(pathname).code ?? "", offered: new URLSearchParams(hash.slice(1)).get("seat") };
}
