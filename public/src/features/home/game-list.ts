// Home's cards: each game that this browser has a seat in, as the server says it stands, and each that the device runs.

import { Scope } from "../../browser/scope.ts";
import { standingToday, today } from "../../game/days.ts";
import type { Gathering, View } from "../../game/decode.ts";
import { readMessage } from "../../game/decode.ts";
import { betweenPeople, hasNoResult, tookNoPart, waitsForOpponent } from "../../game/seats.ts";
import { opponentOf } from "../../game/view.ts";
import { t } from "../../i18n/words.ts";
import type { Services, Shell } from "../../ports.ts";
import type { LocalGame } from "../../storage/local-games.ts";
import { dailyId, kindOf } from "../../storage/local-games.ts";
import type { HeldSeat } from "../../storage/saved-seats.ts";
import { wasSeated } from "../../storage/saved-seats.ts";

/** A stray Back must not cost a player the review or the rematch. */
const RESULT_OFFERED_MS = 10 * 60 * 1000;
/** A friend may have offered a rematch since. Each look is a billed request, so older results get none. */
const RESULTS_LOOKED_AT = 10;
/** Each wait is twice the last, so a page that is left open soon costs nothing. */
const FIRST_LOOK_AGAIN_MS = 15_000;
/** A look that got no answer most likely never left the phone, so it cost nothing. */
const UNANSWERED_RETRY_MS = 4000;
const DAY_MS = 24 * 60 * 60 * 1000;
const WARNING_DAYS = 7;

/** Cards are ordered by these, and then by when they were last played. */
const RANKS = {
  ...{ yourTurn: 0, place: 0, asked: 0, rematch: 0, yourMatch: 0 },
  ...{ theirTurn: 1, theyPlace: 1, rematchSent: 1, claimSent: 1, gathered: 1, checking: 1, unchecked: 1 },
  ...{ practice: 2, result: 3, champion: 3, removed: 3, noGuest: 4 },
};

export type Status = keyof typeof RANKS;
export type SeatCard = { held: HeldSeat; status: Status; view?: View; daysLeft?: number };
export type Card = SeatCard | { local: LocalGame; status: Status };

export const isYourMove = (status: Status) => RANKS[status] === 0;

const justEnded = ({ seenAt }: { seenAt: number }) => Math.abs(Date.now() - seenAt) < RESULT_OFFERED_MS;

/** A match with a stranger that came to nothing leaves no trace. */
const cameToNothing = (view: View) =>
  hasNoResult(view) || (tookNoPart(view) && (view.phase === "over" || !opponentOf(view)?.online));

/** Null for a game that is worth no card. */
function statusOf(held: HeldSeat, view: View): Status | null {
  if (!view.you) return view.claim?.yours ? "claimSent" : wasSeated(held) || held.claiming ? "removed" : null;
  if (!view.guest) return "noGuest";
  const waiting = waitsForOpponent(view);
  if (view.claim && view.claim.seat !== view.you) return "asked";
  if (view.phase === "over") {
    if (betweenPeople(view) && opponentOf(view)?.rematch) return "rematch";
    return waiting ? "rematchSent" : !held.over || justEnded(held) ? "result" : null;
  }
  if (view.guest.bot) return "practice";
  if (view.phase === "placing") return waiting ? "theyPlace" : "place";
  if (view.phase === "battle") return waiting ? "theirTurn" : "yourTurn";
  return "unchecked";
}

/** An organiser may want another edition days later. */
function gatheringStatus(held: HeldSeat, { you, organiser, your_room, claims, phase }: Gathering): Status | null {
  if (your_room) return "yourMatch";
  if (claims.length) return organiser ? "asked" : "gathered";
  if (!you && !organiser) return null;
  return phase !== "over" ? "gathered" : organiser || !held.over || justEnded(held) ? "champion" : null;
}

/** Today's sea has its own button, and needs a card only while it is under way. */
function localStatus(game: LocalGame): Status | null {
  const { id, card } = game;
  if (!card || !kindOf(id)) return null;
  if (kindOf(id) === "daily" && (!card.shots || (card.over && id === dailyId(today())))) return null;
  return !card.over ? "practice" : justEnded(game) ? "result" : null;
}

/** Games with people who are elsewhere come first. */
const rankOf = (card: Card) => Math.max(RANKS[card.status], "local" in card || card.held.practice ? RANKS.practice : 0);

const lastPlayed = (card: Card) => ("local" in card ? card.local : card.held).seenAt;

export class GameList {
  cards: Card[] = [];
  /** By token. */
  #answers: Map<string, View | Gathering | "checking" | "unchecked"> = new Map();
  /** When each code's room will be deleted unless it changes. */
  #expiries: Map<string, number> = new Map();
  /** A card that is dismissed keeps its place for this visit, to be taken back. */
  #undoable: Set<string> = new Set();
  /** By token, the latest look. An earlier one may still be waiting on a dead link. */
  #looks: Map<string, unknown> = new Map();
  #scope = new Scope();
  #cancelLookAgain = () => {};
  #shell;
  #services;

  constructor(shell: Shell, services: Services) {
    this.#shell = shell;
    this.#services = services;
  }

  /** How the daily sea stands. */
  get daily() {
    return standingToday(this.#services.days.all);
  }

  /** Asks after every game, and now and then again after those that a friend is still in. */
  refresh(again = FIRST_LOOK_AGAIN_MS) {
    const first = again === FIRST_LOOK_AGAIN_MS;
    for (const held of this.#games()) if (first || !(held.practice || held.over)) this.#look(held);
    this.#cancelLookAgain();
    this.#cancelLookAgain = this.#scope.after(again, () => this.#shell.visible && this.refresh(2 * again));
    this.relist();
  }

  /** Follows what another tab has stored. */
  relist() {
    const games = this.#games();
    for (const held of games) if (!this.#answers.has(held.token)) this.#look(held);
    const cards = [...games.flatMap((held) => this.#cardOf(held) ?? []), ...this.#localCards()];
    this.cards = cards.sort((a, b) => rankOf(a) - rankOf(b) || lastPlayed(b) - lastPlayed(a));
    this.#shell.redraw();
  }

  /** The seat is kept, so the room's link still leads to it. */
  setDismissed({ code }: { code: string }, dismissed: boolean) {
    this.#undoable.add(code);
    if (kindOf(code)) this.#services.games.amend(code, { dismissed });
    else this.#services.seats.amend((held) => held.code === code, { dismissed });
    if (dismissed) this.#shell.announce(t("home.dismissed"));
    this.relist();
  }

  end() {
    this.#scope.end();
  }

  #localCards() {
    return this.#services.games.all.flatMap((local) => {
      const status = (!local.dismissed || this.#undoable.has(local.id)) && localStatus(local);
      return status ? { local, status } : [];
    });
  }

  #games() {
    const games = this.#services.seats
      .oneInEachRoom(this.#services.tab)
      .filter(({ code, dismissed }) => !dismissed || this.#undoable.has(code));
    const results = games
      .filter((held) => held.over && (!held.practice || justEnded(held)))
      .slice(0, RESULTS_LOOKED_AT);
    return games.filter((held) => !held.over || results.includes(held));
  }

  #cardOf(held: HeldSeat): Card | null {
    const answer = this.#answers.get(held.token) ?? "checking";
    if (typeof answer === "string") return held.over && !justEnded(held) ? null : { held, status: answer };
    const days = Math.ceil(((this.#expiries.get(held.code) ?? Number.NaN) - Date.now()) / DAY_MS);
    const daysLeft = days <= WARNING_DAYS ? Math.max(1, days) : undefined;
    if ("edition" in answer) {
      const status = gatheringStatus(held, answer);
      return status && { held, status, daysLeft };
    }
    const status = statusOf(held, answer);
    return status && { held, status, view: answer, daysLeft };
  }

  async #look(held: HeldSeat) {
    const [{ code, token }, { look, seats, passes }] = [held, this.#services];
    if (!this.#answers.has(token)) this.#answers.set(token, "checking");
    const asked = look(`/api/rooms/${code}`, token, passes.find(code), this.#scope.signal);
    const isLatest = () => this.#looks.get(token) === asked;
    this.#looks.set(token, asked);
    const answer = await this.#scope.guard(asked);
    if (!answer && !isLatest()) return;
    if (!answer) this.#scope.after(UNANSWERED_RETRY_MS, () => isLatest() && this.#shell.visible && this.#look(held));
    const message = answer?.type && readMessage(answer);
    // A closed code gives `no_room` to a token with no seat, so it says nothing of the browser's other tokens.
    if (answer?.reason === "no_room" || (message?.type === "state" && cameToNothing(message.view)))
      seats.forget((other) => other.code === code && other.token === token);
    this.#expiries.set(code, answer?.expiresAt);
    this.#answers.set(token, message && "view" in message ? message.view : "unchecked");
    this.relist();
  }
}
