import { passFragment, readCode, readPass } from "../game/code.ts";

/**
 * A room's `code` is empty if the address holds none, and `offered` is the token of a private link.
 * Only the server can say that a code is a `gathering`'s. A local game with no `id` is the daily sea.
 * The demo's `room` is the one to go back to. `path` is how the address should be spelt.
 */
export type Route = { path: string } & (
  | { kind: "home" | "find" | "lost" }
  | { kind: "demo"; room: string | null }
  | { kind: "local"; id: string | null }
  | { kind: "room" | "gathering"; code: string; pass: string | null; offered: string | null; watchOnly: boolean }
);

/** Where an address leads. `exists` in the Worker gives each its status. */
export function routeOf({ pathname, search, hash }: { pathname: string; search: string; hash: string }): Route {
  const [first, ...rest] = pathname.toLowerCase().split("/").filter(Boolean);
  if (!first) return { kind: "home", path: "/" };
  if (first === "find" && !rest.length) return { kind: "find", path: "/find" };
  if (first === "daily" && !rest.length) return { kind: "local", path: "/daily", id: null };
  if (first === "local" && rest.length === 1) return { kind: "local", path: `/local/${rest[0]}`, id: rest[0] ?? "" };
  if (first === "demo" && !rest.length) {
    const room = readCode(new URLSearchParams(search).get("room") ?? "").code ?? null;
    return { kind: "demo", path: room ? `/demo?room=${room}` : "/demo", room };
  }

  const named = first === "r" || first === "tv";
  const bare = !rest.length && !/[a-z]/.test(first.replace(/%../g, ""));
  const code = (named ? readCode(`/r/${rest.join("/")}`).code : bare && readCode(first).code) || "";
  // Two slashes in front would name another site.
  const asTyped = pathname.replace(/^\/+/, "/");
  if (!named && !code) return { kind: "lost", path: asTyped };
  const watchOnly = first === "tv";
  const offered = watchOnly ? null : new URLSearchParams(hash.slice(1)).get("seat");
  const pass = readPass(hash);
  const path = code ? `/${watchOnly ? "tv" : "r"}/${code}${passFragment(pass)}` : asTyped;
  return { kind: "room", path, code, pass, offered, watchOnly };
}
