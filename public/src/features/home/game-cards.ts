// The open games: one row on home, and a dialog that lists them all.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { localAddress } from "../../game/address.ts";
import { defaultNumberOf, limitMarks } from "../../game/name.ts";
import { fleetCells } from "../../game/sea.ts";
import { betweenPeople } from "../../game/seats.ts";
import { hitsOf, opponentOf } from "../../game/view.ts";
import { ageText } from "../../i18n/age.ts";
import { dateText } from "../../i18n/dates.ts";
import { nameOf } from "../../i18n/names.ts";
import { isKey, type Phrase, t, tHtml } from "../../i18n/words.ts";
import type { Page } from "../../ports/page.ts";
import { SEAS } from "../../protocol.ts";
import { dayOf, kindOf, type LocalGame } from "../../storage/local-games.ts";
import { fraction, hitScore } from "../../ui/controls.ts";
import { stackedDialog } from "../../ui/dialog.ts";
import { icon } from "../../ui/icons.ts";
import { type Card, type GameList, isYourMove, type SeatCard } from "./game-list.ts";

/** Who the game is with. */
function titleOf({ saved, view }: SeatCard): Phrase {
  if (saved.challenge) return saved.opponent ? ["challenge.of", { name: saved.opponent }] : ["challenge.yours"];
  if (saved.gathering) return ["party.title"];
  const opponent = view?.you ? opponentOf(view) : null;
  if (opponent?.bot) return ["home.resumeLevel", { level: t(`level.${opponent.bot}`) }];
  if (saved.practice) return ["home.resumePractice"];
  const name = opponent?.aliased ? nameOf(opponent) : view?.you ? opponent?.name : saved.opponent;
  return name ? ["home.resumeWith", { name: limitMarks(name) }] : ["home.resumeFriend"];
}

/** The line that tells one game's card from another's. */
function describe(card: SeatCard) {
  const { view, changedAt } = card;
  const title = html`<small class="name">${tHtml(...titleOf(card))}</small>`;
  if (view?.you && view.guest?.bot) return html`${title}${fraction(view.host.hits.length, fleetCells(view.sea))}`;
  return html`${title}<small class="age">${ageText(changedAt)}</small>`;
}

function scoreOf(card: Card) {
  const view = "saved" in card ? card.view : undefined;
  return view?.you && betweenPeople(view) && view.phase !== "placing" ? hitScore(hitsOf(view)) : nothing;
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
    return {
      ...saved,
      name: t(...titleOf(card)),
      timed: view?.due_in,
      about: describe(card),
      open: () => page.resume(saved),
    };
  }
  const { id, dismissed, card: { level, hits = 0, fleetCells: whole = fleetCells(SEAS.classic) } = {} } = card.local;
  const name = localName(card.local);
  const about = html`<small class="name">${name}</small>${level ? fraction(hits, whole) : nothing}`;
  return { code: id, dismissed, name, timed: null, about, open: () => page.go(localAddress(id)) };
}

const daysLeftOf = (card: Card) => "saved" in card && card.daysLeft;

function expiry(card: Card) {
  const count = daysLeftOf(card);
  return count ? html`<small class="expiry">${t("game.expires", { count })}</small>` : nothing;
}

const isDismissed = (card: Card) => ("saved" in card ? card.saved : card.local).dismissed;

/** Keyed, so that a press never passes to another game as answers reorder them. */
const forCard = (card: Card, content: unknown) => keyed("saved" in card ? card.saved.token : card.local.id, content);

/** It stays to undo the dismissal, so it keeps the focus. */
function dismissButton(page: Page, games: GameList, card: Card) {
  const { code, name, dismissed } = detailsOf(page, card);
  return forCard(
    card,
    html`<button type="button" class="tool" aria-label=${t(dismissed ? "home.restore" : "home.dismiss", { game: name })}
    @click=${() => games.setDismissed({ code }, !dismissed)}>${icon(dismissed ? "undo" : "close")}</button>`,
  );
}

function gameCard(page: Page, card: Card, tool: unknown) {
  const { status } = card;
  const { code, dismissed, timed, about, open } = detailsOf(page, card);
  const count = ("saved" in card && card.newResults) || 0;
  const yours = !dismissed && isYourMove(status);
  const content = dismissed
    ? html`<p class="muted">${t("home.dismissed")}</p>`
    : html`<button type="button" class="resume" @click=${open}>${icon(yours ? "target" : "anchor")}
      <span><b><span>${t(`game.${status}`, { count })}${timed ? ` · ${t("clock.running")}` : nothing}</span> ${scoreOf(card)}</b><span>${about}</span>${expiry(card)}</span></button>`;
  return html`<div class="game ${yours ? "yours" : ""}" data-code=${code} data-status=${dismissed ? "dismissed" : status}>${forCard(card, content)}${tool}</div>`;
}

/** It has a dot if a game that the row does not show waits for the player, or will soon be deleted. */
function allGamesButton(page: Page, open: Card[]) {
  const urgent = open.slice(1).some((card) => isYourMove(card.status) || daysLeftOf(card));
  const label = [t("home.games"), open.length, ...(urgent ? [t("home.games.urgent")] : [])].join(t("comma"));
  return html`<button type="button" class="tool all-games ${urgent ? "dotted" : ""}" aria-label=${label}
    @click=${() => page.showDialog("games")}>${icon("cards")}${open.length}</button>`;
}

/** The most urgent game, and the way to any others. */
export function gamesRow(page: Page, games: GameList) {
  const open = games.cards.filter((card) => !isDismissed(card));
  const first = open[0] ?? games.cards[0];
  if (!first) return nothing;
  return gameCard(page, first, games.cards.length > 1 ? allGamesButton(page, open) : dismissButton(page, games, first));
}

/** The card of the first game that waits for the player, if there is one. */
export function nextGameCard(page: Page, games: GameList) {
  const next = games.cards.find((card) => isYourMove(card.status));
  return next && gameCard(page, next, nothing);
}

export const gamesDialog = (page: Page, games: GameList) =>
  stackedDialog(
    "home.games",
    games.cards.map((card) => gameCard(page, card, dismissButton(page, games, card))),
  );
