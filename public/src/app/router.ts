import {
  challengeAddress,
  DAILY_ADDRESS,
  demoAddress,
  FIND_ADDRESS,
  HIDE_ADDRESS,
  localAddress,
  MOVE_ADDRESS,
  QUICK_STARTS,
  type QuickStart,
  RIVALS_ADDRESS,
  roomAddress,
  tvAddress,
  VOYAGE_ADDRESS,
} from "../game/address.ts";
import { passFragment, readCode, readPass } from "../game/code.ts";
import {
  SEGMENT_CHALLENGE,
  SEGMENT_DAILY,
  SEGMENT_DEMO,
  SEGMENT_FIND,
  SEGMENT_HIDE,
  SEGMENT_LOCAL,
  SEGMENT_MOVE,
  SEGMENT_RIVALS,
  SEGMENT_ROOM,
  SEGMENT_TV,
  SEGMENT_VOYAGE,
} from "../protocol.ts";
import { kindOf } from "../storage/local-games.ts";

/** `path` is the address in its standard spelling. */
export type Route = { path: string } & (
  | { kind: "home"; play?: QuickStart }
  | { kind: "find" | "hide" | "rivals" | "move" | "notFound" }
  | { kind: "demo"; room: string | null }
  // With no `id`, it is today's puzzle or the voyage's map.
  | { kind: "daily" | "voyage"; id: string | null }
  | { kind: "solo" | "two-players"; id: string }
  // An address gives `room`, and the server's first message may turn that into `party`.
  // `code` is empty if the address has no valid one, and `offered` is the token of a private link.
  | { kind: "room" | "party"; code: string; pass: string | null; offered: string | null; watchOnly: boolean }
);

const LOCAL_ROUTES = { practice: "solo", pair: "two-players", daily: "daily", voyage: "voyage" } as const;

/** Parses an address. The Worker must agree on which addresses exist, so both are tested on the same cases. */
export function routeOf({ pathname, search, hash }: Pick<Location, "pathname" | "search" | "hash">): Route {
  const [first, ...rest] = pathname.toLowerCase().split("/").filter(Boolean);
  const [id] = rest;
  const query = new URLSearchParams(search);
  if (!first) return { kind: "home", path: "/", play: QUICK_STARTS.find((start) => start === query.get("play")) };
  if (first === SEGMENT_FIND && !id) return { kind: "find", path: FIND_ADDRESS };
  if (first === SEGMENT_HIDE && !id) return { kind: "hide", path: HIDE_ADDRESS };
  if (first === SEGMENT_RIVALS && !id) return { kind: "rivals", path: RIVALS_ADDRESS };
  if (first === SEGMENT_MOVE && !id) return { kind: "move", path: MOVE_ADDRESS };
  if (first === SEGMENT_DAILY && !id) return { kind: "daily", path: DAILY_ADDRESS, id: null };
  if (first === SEGMENT_VOYAGE && !id) return { kind: "voyage", path: VOYAGE_ADDRESS, id: null };
  if (first === SEGMENT_LOCAL && id && rest.length === 1)
    return { kind: LOCAL_ROUTES[kindOf(id) ?? "practice"], path: localAddress(id), id };
  if (first === SEGMENT_DEMO && !id) {
    const room = readCode(query.get("room") ?? "").code ?? null;
    return { kind: "demo", path: demoAddress(room), room };
  }

  const watchOnly = first === SEGMENT_TV;
  const prefixed = watchOnly || first === SEGMENT_ROOM || first === SEGMENT_CHALLENGE;
  const bare = !id && !/[a-z]/.test(first.replace(/%../g, ""));
  const code = (prefixed ? readCode(roomAddress(rest.join("/"))).code : bare && readCode(first).code) || "";
  // A path that began with two slashes would name another site.
  const asTyped = pathname.replace(/^\/+/, "/");
  if (!prefixed && !code) return { kind: "notFound", path: asTyped };
  const offered = watchOnly ? null : new URLSearchParams(hash.slice(1)).get("seat");
  const pass = readPass(hash);
  const address = watchOnly ? tvAddress : first === SEGMENT_CHALLENGE ? challengeAddress : roomAddress;
  const path = code ? address(code) + passFragment(pass) : asTyped;
  return { kind: "room", path, code, pass, offered, watchOnly };
}
