// Which feature shows each route.

import { openHome } from "../features/home/index.ts";
import type { Search } from "../features/matchmaking/index.ts";
import type { Controller } from "../ports/controller.ts";
import type { Page } from "../ports/page.ts";
import type { Services } from "../ports/services.ts";
import { missingNotice, notFoundNotice, waitingNotice } from "../ui/notice.ts";
import type { LazyModules, LoadedModules, ModuleName } from "./lazy-modules.ts";
import type { Route } from "./router.ts";

export function modulesFor({ kind }: Pick<Route, "kind">): ModuleName[] {
  if (kind === "home" || kind === "notFound") return [];
  if (kind === "demo" || kind === "move") return [kind];
  return kind === "find" || kind === "room" ? ["room"] : ["room", kind];
}

/** Stands in for a feature whose files have not loaded. */
export function loadingController(route: Route, page: Page, { failed }: LazyModules): Controller {
  const hasFailed = () => modulesFor(route).some((name) => failed.has(name));
  return {
    screen: () => (hasFailed() ? missingNotice(page) : waitingNotice("code" in route ? "connecting" : "loading")),
  };
}

/** Undefined until the route's modules have loaded. */
export function controllerFor(
  route: Route,
  page: Page,
  services: Services,
  loaded: LoadedModules,
  search: () => Search | null,
): Controller | undefined {
  if (modulesFor(route).some((name) => !loaded[name])) return undefined;
  switch (route.kind) {
    case "home":
      return openHome(page, services, route.play);
    case "notFound":
      return { screen: () => notFoundNotice(page) };
    case "find":
      return loaded.room?.openSearch(page, search);
    case "room":
      return loaded.room?.openRoom(route, page, services);
    case "party":
      return loaded.party?.openParty(route, page, services);
    case "hide":
      return loaded.hide?.openHide(page, services);
    case "rivals":
      return loaded.rivals?.openRivals(page, services);
    case "move":
      return loaded.move?.openMove(page, services);
    case "solo":
      return loaded.solo?.openPractice(route.id, page, services);
    case "daily":
      return loaded.daily?.openDaily(route.id, page, services);
    case "voyage":
      return loaded.voyage?.openVoyage(route.id, page, services);
    case "two-players":
      return loaded["two-players"]?.openTwoPlayers(route.id, page, services);
    case "demo":
      return loaded.demo?.openDemo(route.room, page);
  }
}
