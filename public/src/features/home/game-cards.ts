// The open games: one row on home, and a dialog that lists them all.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { localAddress } from "../../game/address.ts";
import { defaultNumberOf, limitMarks } from "../../game/name.ts";
import { fleetCells } from "../../game/sea.ts";
import { opponentOf } from "../../game/view.ts";
import { dateText } from "../../i18n/daily-phrases.ts";
import { nameOf } from "../../i18n/names.ts";
import { isKey, t, tHtml } from "../../i18n/words.ts";
import type { Page } from "../../ports/page.ts";
import { SEAS } from "../../protocol.ts";
import { dayOf, kindOf, type LocalGame } from "../../storage/local-games.ts";
import { fraction, roomCode } from "../../ui/controls.ts";
import { stackedDialog } from "../../ui/dialog.ts";
import { icon } from "../../ui/icons.ts";
import { type Card, type GameList, isYourMove, type SeatCard } from "./game-list.ts";

/** The line that tells one game's card from another's. */
function describe({ saved, view }: SeatCard) {
  if (saved.challenge)
    return html`<small class="name">${saved.opponent ? tHtml("challenge.of", { name: saved.opponent }) : t("challenge.yours")}</small>${roomCode(saved.code)}`;
  if (saved.gathering) return html`<small class="name">${t("party.title")}</small>${roomCode(saved.code)}`;
  const opponent = view?.you ? opponentOf(view) : null;
  if (view && opponent?.bot)
    return html`<small class="name">${t("computer")} · ${t(`level.${opponent.bot}`)}</small>${fraction(view.host.hits.length, fleetCells(view.sea))}`;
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
    html`<button type="button" class="tool" aria-label=${t(dismissed ? "home.restore" : "home.dismiss", { code: name })}
    @click=${() => games.setDismissed({ code }, !dismissed)}>${icon(dismissed ? "undo" : "close")}</button>`,
  );
}

function gameCard(page: Page, card: Card, tool: unknown) {
  const { status } = card;
  const { dismissed, timed, about, open } = detailsOf(page, card);
  const count = ("saved" in card && card.newResults) || 0;
  const yours = !dismissed && isYourMove(status);
  const content = dismissed
    ? html`<p class="muted">${t("home.dismissed")}</p>`
    : html`<button type="button" class="resume" @click=${open}>${icon(yours ? "target" : "anchor")}
      <span><b>${t(`game.${status}`, { count })}${timed ? ` · ${t("clock.running")}` : nothing}</b><span>${about}</span>${expiry(card)}</span></button>`;
  return html`<div class="game ${yours ? "yours" : ""}" data-status=${dismissed ? "dismissed" : status}>${forCard(card, content)}${tool}</div>`;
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

export const gamesDialog = (page: Page, games: GameList) =>
  stackedDialog(
    "home.games",
    games.cards.map((card) => gameCard(page, card, dismissButton(page, games, card))),
  );
