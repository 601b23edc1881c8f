// What an address starts, and how that ends.

import { GameList } from "../features/home/game-list.ts";
import type { Search } from "../features/matchmaking/search.ts";
import type { Services, Shell } from "../ports.ts";
import type { Parts } from "./lazy-modules.ts";
import type { Route } from "./router.ts";
import type { Dialog, Place } from "./state.ts";
import { sessionOf } from "./state.ts";

export function placeAt(
  route: Route,
  { room, gathering, local, demo }: Parts["loaded"],
  shell: Shell,
  services: Services,
): Place {
  switch (route.kind) {
    case "room": {
      if (!room) return { kind: "loading", route, part: "room" };
      // Telling a chat app's browser takes a library, which home does not load.
      const offerCarry = () => room.isInApp() && services.offerCarry();
      return {
        kind: "room",
        session: new room.Session(route.code, shell, { ...services, offerCarry }, route.watchOnly),
      };
    }
    case "gathering":
      if (!gathering) return { kind: "loading", route, part: "gathering" };
      return { kind: "gathering", stay: new gathering.GatheringStay(route.code, shell, services, route.watchOnly) };
    case "local":
      if (!room || !local) return { kind: "loading", route, part: local ? "room" : "local" };
      return { kind: "room", session: local.openLocal(route.id, shell, services) };
    case "find":
      return room ? { kind: "find" } : { kind: "loading", route, part: "room" };
    case "demo":
      if (!demo) return { kind: "loading", route, part: "demo" };
      return { kind: "demo", lesson: new demo.DemoLesson(shell), room: route.room };
    case "home":
      return { kind: "home", games: new GameList(shell, services) };
    case "lost":
      return { kind: "lost" };
  }
}

/** The search for a stranger that goes on at a place, which may be the last place's. */
export function searchAt(
  place: Place,
  last: Search | null,
  { room }: Parts["loaded"],
  shell: Shell,
  services: Services,
) {
  const code = sessionOf(place)?.code ?? null;
  const wanted = place.kind === "find" || (code && room?.Search.goesOnIn(services.tab, code));
  const search = last && !last.ended ? last : room && wanted ? new room.Search(shell, services) : null;
  search?.goOnIn(code);
  return search;
}

/** The place in a gathering whose matches the player is to be called to, from here. */
export function attendedFrom(place: Place, { seats }: Services) {
  const held =
    place.kind === "gathering" || (place.kind === "loading" && "code" in place.route) ? undefined : seats.attending;
  const session = sessionOf(place);
  return session?.watchOnly || session?.code === held?.code ? undefined : held;
}

/** For a place that is on screen. */
export function start(place: Place, route: Route, { engine }: Services) {
  if (route.kind === "local") engine.start();
  if (place.kind === "room") place.session.start(route.kind === "room" ? route.offered : null);
  else if (place.kind === "gathering") place.stay.start();
  else if (place.kind === "home") place.games.refresh();
}

export function end(owner: Dialog | Place | null) {
  if (owner?.kind === "room") owner.session.end();
  else if (owner?.kind === "gathering") owner.stay.end();
  else if (owner?.kind === "home") owner.games.end();
  else if (owner?.kind === "demo") owner.lesson.end();
  else if (owner && "order" in owner) owner.order.end();
}
