// What an address starts, and how that ends.
/** @import { Search } from "../features/matchmaking/search.ts" */
/** @import { Services, Shell } from "../ports.ts" */
/** @import { Parts } from "./lazy-modules.ts" */
/** @import { Route } from "./router.ts" */
/** @import { Dialog, Place } from "./state.ts" */
import { GameList } from "../features/home/game-list.ts";
import { sessionOf } from "./state.ts";

/** @param {Route} route @param {Parts["loaded"]} loaded @param {Shell} shell @param {Services} services @returns {Place} */
export function placeAt(route, { room, gathering, local, demo }, shell, services) {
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

/**
 * The search for a stranger that goes on at a place, which may be the last place's.
 * @param {Place} place @param {Search | null} last @param {Parts["loaded"]} loaded @param {Shell} shell @param {Services} services
 */
export function searchAt(place, last, { room }, shell, services) {
  const code = sessionOf(place)?.code ?? null;
  const wanted = place.kind === "find" || (code && room?.Search.goesOnIn(services.tab, code));
  const search = last && !last.ended ? last : room && wanted ? new room.Search(shell, services) : null;
  search?.goOnIn(code);
  return search;
}

/** The place in a gathering whose matches the player is to be called to, from here. @param {Place} place @param {Services} services */
export function attendedFrom(place, { seats }) {
  const held =
    place.kind === "gathering" || (place.kind === "loading" && "code" in place.route) ? undefined : seats.attending;
  const session = sessionOf(place);
  return session?.watchOnly || session?.code === held?.code ? undefined : held;
}

/** For a place that is on screen. @param {Place} place @param {Route} route @param {Services} services */
export function start(place, route, { engine }) {
  if (route.kind === "local") engine.start();
  if (place.kind === "room") place.session.start(route.kind === "room" ? route.offered : null);
  else if (place.kind === "gathering") place.stay.start();
  else if (place.kind === "home") place.games.refresh();
}

/** @param {Dialog | Place | null} owner */
export function end(owner) {
  if (owner?.kind === "room") owner.session.end();
  else if (owner?.kind === "gathering") owner.stay.end();
  else if (owner?.kind === "home") owner.games.end();
  else if (owner?.kind === "demo") owner.lesson.end();
  else if (owner && "order" in owner) owner.order.end();
}
