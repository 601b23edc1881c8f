import { html, nothing } from "lit-html";
import { DAILY_ADDRESS, DEMO_ADDRESS, FIND_ADDRESS, HIDE_ADDRESS, RIVALS_ADDRESS } from "../../game/address.ts";
import { rankFor } from "../../game/ranks.ts";
import { rivalsOf } from "../../game/rivals.ts";
import { type Key, t } from "../../i18n/words.ts";
import type { Page } from "../../ports/page.ts";
import { codeForm } from "../../ui/code-form.ts";
import { button } from "../../ui/controls.ts";
import { stackedDialog } from "../../ui/dialog.ts";
import type { IconName } from "../../ui/icons.ts";
import { demoLink, friendButton, scene } from "../../ui/scene.ts";
import type { GameCreator } from "../new-game/index.ts";
import { gamesRow } from "./game-cards.ts";
import type { GameList } from "./game-list.ts";
import { rivalCard } from "./rival-card.ts";

const twoLines = (title: Key, detail: Key) => html`<b>${t(title)}</b> <small>${t(detail)}</small>`;

/** The button has a dot until today's puzzle is played. */
function dailyButton(page: Page, { done, streak }: GameList["daily"]) {
  const note = streak ? html`<small>${t("daily.days", { count: streak })}</small>` : nothing;
  const label = html`${t("daily.title")}${done ? html` <span class="visually-hidden">${t("daily.done")}</span>` : nothing} ${note}`;
  return button(label, () => page.go(DAILY_ADDRESS), {
    variant: done ? "daily-sea" : "daily-sea dotted",
    icon: done ? "check" : "sun",
  });
}

/** Home has room for one card. With no open game, it is the last rival's. */
function topCard(page: Page, games: GameList, creator: GameCreator) {
  const [rival] = games.cards.length ? [] : rivalsOf(games.results);
  return rival ? rivalCard(page, creator, rival, () => page.go(RIVALS_ADDRESS)) : gamesRow(page, games);
}

export function homeScreen(page: Page, games: GameList, creator: GameCreator) {
  const rank = rankFor(games.voyageStars);
  const controls = html`${topCard(page, games, creator)}
    ${friendButton(page)}
    <div class="others">
      ${button(twoLines("home.party", "home.party.how"), () => page.showDialog("together"), { variant: "tile", icon: "trophy" })}
      ${button(twoLines("home.solo", rank ? `rank.${rank}` : "home.solo.how"), () => page.showDialog("solo"), { variant: page.online ? "tile" : "tile primary", icon: rank ? "rank" : "chip" })}
      ${dailyButton(page, games.daily)}
    </div>
    ${codeForm(page)}
    ${games.hasNeverPlayed ? demoLink(page, DEMO_ADDRESS, "home.demo") : nothing}`;
  return scene("home-screen", t("title"), t(page.online ? "tagline" : "home.offline"), controls);
}

/** The ways to play with other people, besides inviting a friend. */
export function togetherDialog(page: Page) {
  const option = (icon: IconName, title: Key, detail: Key, action: () => void) =>
    button(twoLines(title, detail), action, { variant: "option", icon });
  /** Those that need the server stay pressable since the network may return at any moment. */
  const onServer = (detail: Key) => (page.online ? detail : "home.needsNetwork");
  return stackedDialog("home.party", [
    option("trophy", "party.title", onServer("home.party.tournament"), () => page.showDialog("party")),
    option("covered", "challenge.title", onServer("challenge.how"), () => page.go(HIDE_ADDRESS)),
    option("tablet", "twoPlayers.title", "home.party.twoPlayers", () => page.showDialog("twoPlayers")),
    option("search", "home.find", onServer("home.party.stranger"), () => page.go(FIND_ADDRESS)),
  ]);
}
