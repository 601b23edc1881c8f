import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { DEMO_ADDRESS, localAddress } from "../../game/address.ts";
import { defaultNumberOf, limitMarks } from "../../game/name.ts";
import { opponentOf } from "../../game/view.ts";
import { dateText } from "../../i18n/daily-phrases.ts";
import { nameOf } from "../../i18n/names.ts";
import { isKey, t, tHtml } from "../../i18n/words.ts";
import type { Page } from "../../ports/page.ts";
import { FLEET_CELLS } from "../../protocol.ts";
import { dayOf, kindOf, type LocalGame } from "../../storage/local-games.ts";
import { codeForm } from "../../ui/code-form.ts";
import { button, fraction, roomCode } from "../../ui/controls.ts";
import { icon } from "../../ui/icons.ts";
import { demoLink, playButtons, scene } from "../../ui/scene.ts";
import { type Card, type GameList, isYourMove, type SeatCard } from "./game-list.ts";

const MAX_UNFOLDED_CARDS = 3;

/** The line that tells one game's card from another's. */
function describe({ saved, view }: SeatCard) {
  if (saved.gathering) return html`<small class="name">${t("party.title")}</small>${roomCode(saved.code)}`;
  const opponent = view?.you ? opponentOf(view) : null;
  if (view && opponent?.bot)
    return html`<small class="name">${t("computer")} · ${t(`level.${opponent.bot}`)}</small>${fraction(view.host.hits.length, FLEET_CELLS)}`;
  if (saved.practice) return html`<small class="name">${t("home.resumePractice")}</small>`;
  const name = opponent?.aliased ? nameOf(opponent) : view?.you ? opponent?.name : saved.opponent;
  return html`<small class="name">${name ? tHtml("home.resumeWith", { name: limitMarks(name) }) : t("home.resumeFriend")}</small>${roomCode(saved.code)}`;
}

function localName({ id, card }: LocalGame) {
  const level = `level.${card?.level}`;
  if (kindOf(id) === "daily") return `${t("daily.title")} · ${dateText(dayOf(id))}`;
  if (isKey(level)) return `${t("computer")} · ${t(level)}`;
  const shown = (name: string) =>
    defaultNumberOf(name) ? t("twoPlayers.player", { number: defaultNumberOf(name) }) : limitMarks(name);
  const [one = "", other = ""] = card?.names.map(shown) ?? [];
  return t("party.pairing", { one, other });
}

function detailsOf(page: Page, card: Card) {
  if ("saved" in card) {
    const { saved, view } = card;
    return { ...saved, name: saved.code, timed: view?.due_in, about: describe(card), open: () => page.resume(saved) };
  }
  const { id, dismissed, card: { level, hits = 0 } = {} } = card.local;
  const name = localName(card.local);
  const about = html`<small class="name">${name}</small>${level ? fraction(hits, FLEET_CELLS) : nothing}`;
  return { code: id, dismissed, name, timed: null, about, open: () => page.go(localAddress(id)) };
}

function expiry(card: Card) {
  if (!("saved" in card) || !card.daysLeft) return nothing;
  return html`<small class="expiry">${t("game.expires", { count: card.daysLeft })}</small>`;
}

/** The button that dismisses a card stays to undo that, so it keeps the focus. */
function gameCard(page: Page, games: GameList, card: Card) {
  const { status } = card;
  const { code, name, dismissed, timed, about, open } = detailsOf(page, card);
  const yours = !dismissed && isYourMove(status);
  const content = dismissed
    ? html`<p class="muted">${t("home.dismissed")}</p>`
    : html`<button type="button" class="resume" @click=${open}>${icon(yours ? "target" : "anchor")}
      <span><b>${t(`game.${status}`)}${timed ? ` · ${t("clock.running")}` : nothing}</b><span>${about}</span>${expiry(card)}</span></button>`;
  return html`<div class="game ${yours ? "yours" : ""}" data-status=${dismissed ? "dismissed" : status}>${content}
    <button type="button" class="tool" aria-label=${t(dismissed ? "home.restore" : "home.dismiss", { code: name })}
      @click=${() => games.setDismissed({ code }, !dismissed)}>${icon(dismissed ? "undo" : "close")}</button>
  </div>`;
}

function gameCards(page: Page, games: GameList) {
  /** Keyed, so that a press never passes to another game as answers reorder them. */
  const list = (cards: Card[]) =>
    cards.map((card) => keyed("saved" in card ? card.saved.token : card.local.id, gameCard(page, games, card)));
  const [first, more] = [games.cards.slice(0, MAX_UNFOLDED_CARDS), games.cards.slice(MAX_UNFOLDED_CARDS)];
  const folded = html`<details><summary>${t("home.more")} <b>${more.length}</b></summary><div class="stack">${list(more)}</div></details>`;
  return html`${list(first)}${more.length ? folded : nothing}`;
}

export function homeScreen(page: Page, games: GameList) {
  const controls = html`${gameCards(page, games)}
    ${playButtons(page, games.daily)}
    ${codeForm(page)}
    <p class="links">${demoLink(page, DEMO_ADDRESS)} ${button(t("rules.title"), () => page.showDialog("rules"), { variant: "quiet", icon: "book" })}
      ${button(t("party.title"), () => page.showDialog("party"), { variant: "quiet", icon: "trophy" })}</p>`;
  return scene("home-screen", t("title"), t(page.online ? "tagline" : "home.offline"), controls);
}
