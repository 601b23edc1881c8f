// Home's cards: one for each saved seat, with its status from the server, and one for each game on the device.

import { Scope } from "../../browser/scope.ts";
import { today } from "../../game/days.ts";
import { finishedHunts, ownResult } from "../../game/party-table.ts";
import { betweenPeople, hasNoResult, tookNoPart, waitsForOpponent } from "../../game/seats.ts";
import { opponentOf, type View } from "../../game/view.ts";
import { t } from "../../i18n/words.ts";
import { decode, isReadable } from "../../net/decode.ts";
import type { RoomTimes } from "../../net/http.ts";
import type { Page } from "../../ports/page.ts";
import type { Services } from "../../ports/services.ts";
import { DAY_MS, type PartyView } from "../../protocol.ts";
import { latestFirst, recordGame } from "../../storage/history.ts";
import { dailyId, dailyStatus, isBegun, kindOf, type LocalGame, voyageStars } from "../../storage/local-games.ts";
import { type SavedSeat, wasSeated } from "../../storage/saved-seats.ts";

/** A stray Back must not cost a player the review or the rematch. */
const RESULT_OFFERED_MS = 10 * 60 * 1000;
/** A friend may have offered a rematch since. Each fetch is a billed request, so older results are not checked. */
const MAX_RESULTS_CHECKED = 10;
/** The wait doubles after each poll, so a page that is left open soon costs almost nothing. */
const FIRST_POLL_MS = 15_000;
/** A request with no answer most likely never left the phone, so it was not billed. */
const UNANSWERED_RETRY_MS = 4000;
const WARNING_DAYS = 7;

/** Cards are ordered by these, and then by when they were last played. */
const RANKS = {
  ...{ yourTurn: 0, place: 0, asked: 0, rematch: 0, yourMatch: 0 },
  ...{ theirTurn: 1, theyPlace: 1, rematchSent: 1, claimSent: 1, atParty: 1, checking: 1, unchecked: 1 },
  ...{ newResults: 0, hunt: 1, challenge: 3 },
  ...{ practice: 2, result: 3, champion: 3, removed: 3, noGuest: 4 },
};

type Status = keyof typeof RANKS;
/** `changedAt` is when the game last changed, or else when this browser last had it open. */
export type SeatCard = {
  saved: SavedSeat;
  status: Status;
  changedAt: number;
  view?: View;
  daysLeft?: number;
  newResults?: number;
};
export type Card = SeatCard | { local: LocalGame; status: Status };

export const isYourMove = (status: Status) => RANKS[status] === 0;

const justEnded = ({ seenAt }: { seenAt: number }) => Math.abs(Date.now() - seenAt) < RESULT_OFFERED_MS;

/** A match with a stranger that was never really played. It gets no card. */
const wasNeverPlayed = (view: View) =>
  hasNoResult(view) || (tookNoPart(view) && (view.phase === "over" || !opponentOf(view)?.online));

/** Null for a game that gets no card. */
function statusOf(saved: SavedSeat, view: View): Status | null {
  if (!view.you) return view.claim?.yours ? "claimSent" : wasSeated(saved) || saved.claiming ? "removed" : null;
  if (!view.guest) return "noGuest";
  const waiting = waitsForOpponent(view);
  if (view.claim && view.claim.seat !== view.you) return "asked";
  if (view.phase === "over") {
    if (betweenPeople(view) && opponentOf(view)?.rematch) return "rematch";
    return waiting ? "rematchSent" : !saved.over || justEnded(saved) ? "result" : null;
  }
  if (view.guest.bot) return "practice";
  if (view.phase === "placing") return waiting ? "theyPlace" : "place";
  return waiting ? "theirTurn" : "yourTurn";
}

/** An organiser keeps the card of a finished party, since they may start another edition days later. */
function partyStatus(saved: SavedSeat, { you, organiser, your_room, claims, phase }: PartyView): Status | null {
  if (your_room) return "yourMatch";
  if (claims.length) return organiser ? "asked" : "atParty";
  if (!you && !organiser) return null;
  return phase !== "over" ? "atParty" : organiser || !saved.over || justEnded(saved) ? "champion" : null;
}

/** An author keeps the card until they close the challenge, and a hunter until they have finished. */
function challengeCard(saved: SavedSeat, view: PartyView): Pick<SeatCard, "status" | "newResults"> | null {
  const { you, organiser, claims, phase } = view;
  const newResults = organiser ? finishedHunts(view).length - (saved.resultsSeen ?? 0) : 0;
  if (claims.length && phase !== "over") return { status: organiser ? "asked" : "claimSent" };
  if (newResults > 0) return { status: "newResults", newResults };
  if (!you && !organiser) return null;
  if (phase !== "over" && !ownResult(view)) return { status: organiser ? "challenge" : "hunt" };
  return !saved.over || justEnded(saved) ? { status: "result" } : null;
}

/** Today's puzzle has its own button, and needs a card only while it is under way. The voyage has its map. */
function localStatus(game: LocalGame): Status | null {
  const { id, card } = game;
  if (!card || !kindOf(id) || kindOf(id) === "voyage") return null;
  if (kindOf(id) === "daily" && (!isBegun(game) || (card.over && id === dailyId(today())))) return null;
  return !card.over ? "practice" : justEnded(game) ? "result" : null;
}

/** Games with people who are elsewhere come first. */
const rankOf = (card: Card) =>
  Math.max(RANKS[card.status], "local" in card || card.saved.practice ? RANKS.practice : 0);

const lastPlayed = (card: Card) => ("local" in card ? card.local : card.saved).seenAt;

export class GameList {
  cards: Card[] = [];
  /** The server's last answer for each token. */
  #answers = new Map<string, View | PartyView | "checking" | "unchecked">();
  /** By each room's code. */
  #times = new Map<string, RoomTimes | null>();
  /** A dismissed card stays until home is left, so that the player can undo that. */
  #undoable = new Set<string>();
  /** The latest request for each token. An earlier one may still be hanging on a dead network. */
  #requests = new Map<string, unknown>();
  /** The code of a game to leave out. */
  #except = "";
  #scope = new Scope();
  #cancelPoll = () => {};
  #page;
  #services;

  constructor(page: Page, services: Services) {
    this.#page = page;
    this.#services = services;
  }

  get daily() {
    return dailyStatus(this.#services);
  }

  get voyageStars() {
    return voyageStars(this.#services);
  }

  get results() {
    return latestFirst(this.#services.results.all);
  }

  /** The codes of the games that wait for the player. Undefined until the server has answered for all. */
  get waiting() {
    if (this.cards.some(({ status }) => status === "checking" || status === "unchecked")) return undefined;
    return this.cards.flatMap((card) => ("saved" in card && isYourMove(card.status) ? card.saved.code : []));
  }

  /** Every kind of game leaves a seat or a record on the device, and a saved name outlasts both. */
  get hasNeverPlayed() {
    const { seats, games, tab } = this.#services;
    return !this.#page.settings.name && !games.all.length && !seats.oneInEachRoom(tab).length;
  }

  /** Fetches every game, and then polls those that a friend is still playing, with backoff. */
  refresh(pollMs = FIRST_POLL_MS) {
    const first = pollMs === FIRST_POLL_MS;
    for (const saved of this.#games()) if (first || !(saved.practice || saved.over)) this.#fetchView(saved);
    this.#cancelPoll();
    this.#cancelPoll = this.#scope.after(pollMs, () => this.#page.visible && this.refresh(2 * pollMs));
    this.relist();
  }

  /** Fetches every game but one, once. */
  recheck(except: string) {
    this.#except = except;
    this.#answers.clear();
    this.relist();
  }

  /** Rebuilds the cards from storage, which another tab may have changed. */
  relist() {
    const games = this.#games();
    for (const saved of games) if (!this.#answers.has(saved.token)) this.#fetchView(saved);
    const cards = [...games.flatMap((saved) => this.#cardOf(saved) ?? []), ...this.#localCards()];
    this.cards = cards.sort((a, b) => rankOf(a) - rankOf(b) || lastPlayed(b) - lastPlayed(a));
    this.#page.redraw();
  }

  /** The seat is kept, so the room's link still leads to it. */
  setDismissed({ code }: { code: string }, dismissed: boolean) {
    this.#undoable.add(code);
    if (kindOf(code)) this.#services.games.update(code, { dismissed });
    else this.#services.seats.update((saved) => saved.code === code, { dismissed });
    if (dismissed) this.#page.announce(t("home.dismissed"));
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
      .filter(({ code, dismissed }) => code !== this.#except && (!dismissed || this.#undoable.has(code)));
    const results = games
      .filter((saved) => saved.over && (!saved.practice || justEnded(saved)))
      .slice(0, MAX_RESULTS_CHECKED);
    return games.filter((saved) => !saved.over || results.includes(saved));
  }

  #cardOf(saved: SavedSeat): Card | null {
    const answer = this.#answers.get(saved.token) ?? "checking";
    const times = this.#times.get(saved.code);
    const days = Math.ceil(((times?.expiresAt ?? Number.NaN) - Date.now()) / DAY_MS);
    const daysLeft = days <= WARNING_DAYS ? Math.max(1, days) : undefined;
    const known = { saved, daysLeft, changedAt: times?.changedAt || saved.seenAt };
    if (typeof answer === "string") return saved.over && !justEnded(saved) ? null : { ...known, status: answer };
    if ("edition" in answer && answer.format === "challenge") {
      const card = challengeCard(saved, answer);
      return card && { ...known, ...card };
    }
    if ("edition" in answer) {
      const status = partyStatus(saved, answer);
      return status && { ...known, status };
    }
    const status = statusOf(saved, answer);
    return status && { ...known, status, view: answer };
  }

  async #fetchView(saved: SavedSeat) {
    const [{ code, token }, { http, seats, passes }] = [saved, this.#services];
    if (!this.#answers.has(token)) this.#answers.set(token, "checking");
    const request = http.fetchView(code, token, passes.find(code), this.#scope.signal);
    const isLatest = () => this.#requests.get(token) === request;
    this.#requests.set(token, request);
    const answer = await this.#scope.guard(request);
    if (!answer && !isLatest()) return;
    if (!answer)
      this.#scope.after(UNANSWERED_RETRY_MS, () => isLatest() && this.#page.visible && this.#fetchView(saved));
    const message = answer?.type && isReadable(answer) ? decode(answer) : undefined;
    if (answer?.type && !message) this.#page.checkForUpdate();
    // A closed code gives `no_room` to a token with no seat, so it says nothing of the browser's other tokens.
    if (answer?.reason === "no_room" || (message?.type === "state" && wasNeverPlayed(message.view)))
      seats.forget((other) => other.code === code && other.token === token);
    // A game that ended while the player was away must not be lost with its room.
    if (message?.type === "state") recordGame(this.#services, message.view, answer?.changedAt || undefined);
    this.#times.set(code, answer);
    this.#answers.set(token, message && "view" in message ? message.view : "unchecked");
    this.relist();
  }
}
