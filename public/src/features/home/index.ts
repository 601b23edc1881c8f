// Home: the ways into a game, and the games under way. It is part of the first script.

import { html, nothing } from "lit-html";
import { MOVE_ADDRESS, type QuickStart, RIVALS_ADDRESS } from "../../game/address.ts";
import { languageShown, t } from "../../i18n/words.ts";
import type { Controller } from "../../ports/controller.ts";
import type { Page } from "../../ports/page.ts";
import type { Services } from "../../ports/services.ts";
import { button, iconButton } from "../../ui/controls.ts";
import { credit } from "../../ui/credit.ts";
import { noticesButton } from "../../ui/notice-buttons.ts";
import { GameCreator, openOrToast } from "../new-game/index.ts";
import { gamesDialog } from "./game-cards.ts";
import { GameList } from "./game-list.ts";
import { homeScreen, togetherDialog } from "./view.ts";

export { nextGameCard } from "./game-cards.ts";
export { rivalCard } from "./rival-card.ts";
export { GameList };

export function openHome(page: Page, services: Services, play?: QuickStart): Controller {
  const games = new GameList(page, services);
  const creator = new GameCreator(page, services);
  const toRivals = () => page.go(RIVALS_ADDRESS);
  return {
    async start() {
      games.refresh();
      if (play === "computer") openOrToast(page, await creator.createPractice("medium"));
      else if (play) page.showDialog(play);
    },
    end() {
      games.end();
      creator.end();
    },
    screen: () => ({ name: "home", content: homeScreen(page, games, creator) }),
    bar: () => ({
      back: services.results.all.length ? iconButton("chart", "rivals.title", toRivals) : nothing,
      title: nothing,
    }),
    menu: () => ({
      actions: [noticesButton(page), button(t("move.title"), () => page.go(MOVE_ADDRESS), { icon: "phone" })],
      footer: html`<a class="button quiet" href="/${languageShown()}/">${t("about.link")}</a>${credit()}`,
    }),
    waiting: () => games.waiting,
    dialog: (kind) => (kind === "games" ? gamesDialog(page, games) : togetherDialog(page)),
    watchDialog: (kind) => () => kind !== "games" || games.cards.length > 0,
    onStorageChange: () => games.relist(),
    onWake: () => games.refresh(),
  };
}
