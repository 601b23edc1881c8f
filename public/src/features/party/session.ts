import { newToken } from "../../browser/random.ts";
import { Scope } from "../../browser/scope.ts";
import { roomAddress, tvAddress } from "../../game/address.ts";
import { identityOf } from "../../game/identity.ts";
import type { Problem } from "../../i18n/problems.ts";
import type { Key } from "../../i18n/words.ts";
import { CommandChannel } from "../../net/command-channel.ts";
import type { Message } from "../../net/decode.ts";
import { Invitation } from "../../net/invitation.ts";
import { Subscriber } from "../../net/subscriber.ts";
import type { Outage } from "../../net/transport.ts";
import type { Page } from "../../ports/page.ts";
import type { Services } from "../../ports/services.ts";
import type { PartyCommand, PartyHunt, PartyView } from "../../protocol.ts";
import { NULL_STORAGE } from "../../storage/saved-seats.ts";
import { readTabRecord, useTokenInTab } from "../../storage/tab-record.ts";
import { PRESENCE_MS, RoomSession } from "../room/index.ts";
import { isStillIn } from "./bracket.ts";
import { BracketPager } from "./bracket-pager.ts";
import { Challenge } from "./challenge/challenge.ts";
import { narrateResult } from "./challenge/narration.ts";
import { isSettledBy } from "./commands.ts";
import { PartyConnection } from "./connection.ts";
import { OwnHunt } from "./hunt/own-hunt.ts";
import { narrateCall, narrateParty, startEndedFriendly } from "./narration.ts";
import { defaultPlan, type Plan } from "./plan.ts";
import { PlayerNavigator } from "./player-navigator.ts";
import { getsNotices, playerOf } from "./players.ts";
import { RaidSession } from "./raid/session.ts";
import { raidCall } from "./raid/standings.ts";
import { PartyStorage } from "./storage.ts";
import { TvMatchPicker } from "./tv-match-picker.ts";

/** A call to a match replaces the toast that says a friendly was ended. Within this time, it repeats that news. */
const NEWS_MS = 5000;

/** One visit to a party. Its rooms open inside it, so the address and the token never change. */
export class PartySession {
  readonly code;
  readonly watchOnly;
  view: PartyView | null = null;
  /** A visitor who claimed a player's name has gone back to choose another. */
  claimSetAside = false;
  /** The player whom the dialog asks about removing. */
  toRemove = 0;
  readonly pager;
  readonly ownHunt: OwnHunt;
  readonly raid: RaidSession;
  readonly challenge: Challenge;
  readonly invitation: Invitation;
  readonly playerNavigator: PlayerNavigator;
  readonly tvPicker: TvMatchPicker;
  readonly subscriber;
  #plan: Plan | null = null;
  #friendlyEndedAt = 0;
  #appointing = false;
  #scope = new Scope();
  #storage;
  #partyConnection: PartyConnection;
  #connection;
  #commands;
  #page;

  constructor(code: string, page: Page, services: Services, watchOnly: boolean) {
    const scope = this.#scope;
    this.code = code;
    this.watchOnly = watchOnly;
    this.#page = page;
    this.#storage = new PartyStorage(code, watchOnly ? NULL_STORAGE : services);
    this.#partyConnection = new PartyConnection(code, scope, page, services, {
      onMessage: (message) => this.#onMessage(message),
      onDown: (outage) => this.#onDown(outage),
      pass: () => this.invitation.pass,
      otherSocket: () => this.playerNavigator.room ?? this.tvPicker.room,
    });
    const { connection } = this.#partyConnection;
    this.#connection = connection;
    this.#commands = new CommandChannel(scope, { connection, isSettledBy, onChange: () => page.redraw() });
    this.invitation = new Invitation(code, scope, page, services, {
      request: (command) => connection.request(command),
      mayOpen: () => Boolean(this.view?.you || this.view?.organiser),
    });
    this.ownHunt = new OwnHunt(
      scope,
      page,
      connection,
      () => this.view?.format === "challenge" && narrateResult(page, this.view),
    );
    this.raid = new RaidSession(scope, page, connection, this.ownHunt);
    this.challenge = new Challenge(scope, page, connection);
    this.subscriber = new Subscriber(scope, page, services, connection);
    this.pager = new BracketPager(scope, () => this.playerNavigator.room || page.redraw());

    // The party's pass opens all its rooms. Home has one card for the party, so its rooms save no seat.
    const passes = { find: () => this.invitation.pass, offer() {}, remember() {} };
    const inParty = { ...services, seats: NULL_STORAGE.seats, passes };
    const badgeOf = (name: string) => this.view?.players.find((player) => player.name === name)?.badge;
    this.playerNavigator = new PlayerNavigator(scope, {
      open: (room) => {
        if (readTabRecord(services.tab, room).token !== this.token) useTokenInTab(services.tab, room, this.token);
        return new RoomSession(room, page, inParty, { badgeOf });
      },
      isVisible: () => page.visible,
      onWaiting: () => page.play("matched"),
      onMove: (visit, called) => {
        this.#storage.saveInTab({ visit });
        this.#saveSeat();
        this.#afterMove();
        page.showDialog(null);
        if (called && this.view) narrateCall(page, this.view, Date.now() - this.#friendlyEndedAt < NEWS_MS);
      },
    });
    this.tvPicker = new TvMatchPicker(scope, {
      open: (room) => new RoomSession(room, page, inParty, { watchOnly: true, badgeOf }),
      onMove: () => this.#afterMove(),
    });
  }

  get token() {
    return this.#partyConnection.token;
  }

  get outage() {
    return this.#connection.outage;
  }

  get pending() {
    return this.#commands.pending[0] ?? null;
  }

  /** This browser's other players and organisers in the party. */
  get otherSeats() {
    return this.#storage.seats.filter(({ token, player, seat }) => token !== this.token && (player || seat === "host"));
  }

  /** Whether it shows the party to everyone present, and not to one player. */
  get isTv() {
    return this.watchOnly || Boolean(this.view?.organiser && !this.view.you);
  }

  start() {
    this.#scope.every(PRESENCE_MS, () => {
      const { view } = this;
      // A raider needs to know who is online only to judge a claim, and a large party's view would double what their phone is sent.
      const showsPresence = this.watchOnly || (view?.organiser && (!raidCall(view) || view.claims.length > 0));
      if (this.#page.visible && showsPresence) this.#connection.request({ type: "sync" });
    });
    this.#partyConnection.connect(this.#storage.offer ?? this.#storage.token);
  }

  /** A challenge's author is away for most of it. A player needs a notice only once they leave the page. */
  updateSubscription() {
    this.subscriber.update(this.#tokenForNotices, !this.#page.visible || this.view?.format === "challenge");
  }

  get #tokenForNotices() {
    return this.view && getsNotices(this.view) ? this.token : null;
  }

  end() {
    this.subscriber.leave(this.#tokenForNotices);
    this.invitation.setShown(false);
    this.#scope.end();
    this.#connection.close();
    this.playerNavigator.room?.end();
    this.tvPicker.room?.end();
  }

  /** Reconnects after the server has replaced this socket with another. */
  reconnect() {
    this.#partyConnection.connect(this.token);
    this.#page.redraw();
  }

  /** Moves this tab to another of the browser's tokens. With none, it becomes a new visitor. */
  switchTo(token?: string) {
    this.view = null;
    this.#storage.saveInTab({ visit: null, apart: !token });
    this.tvPicker.onView(null);
    this.#page.setField("name", "");
    this.#partyConnection.connect(token ?? newToken());
    this.#page.showDialog(null);
  }

  /** Sends a command unless one is pending, and resolves with whether it happened. */
  async send(command: PartyCommand, onProblem = (problem: Problem) => this.#page.toast(problem)) {
    if (this.pending) return false;
    const { problem } = await this.#commands.send(command);
    this.#saveSeat();
    if (problem) onProblem(problem);
    return !problem;
  }

  async enter(typedName: string, onProblem: (problem: Problem) => void) {
    const { name, gender } = identityOf(this.#page, typedName);
    this.#storage.reserveSeat(this.token, name);
    const entered = await this.send({ type: "enter", name, gender: gender ?? undefined }, onProblem);
    if (entered) this.#page.saveSettings({ name, gender });
    return entered;
  }

  async claim(player: number) {
    this.#storage.reserveSeat(this.token);
    if (await this.send({ type: "claim", player })) this.setClaimAside(false);
  }

  /** What the organiser's start button would begin. */
  planFor(view: PartyView) {
    return this.#plan ?? defaultPlan(view);
  }

  choose(plan: Plan) {
    this.#plan = plan;
    this.#page.redraw();
  }

  setClaimAside(aside: boolean) {
    this.claimSetAside = aside;
    this.#page.redraw();
  }

  /** Returns whether the removal would cost a match, and so must be confirmed. */
  askToRemove(player: number) {
    this.toRemove = player;
    return Boolean(this.view && isStillIn(this.view, player));
  }

  #onMessage(message: Message) {
    if (message.type === "gathering") this.#onView(message.view);
    else if (message.type === "hunt" && "player" in message) this.#onHunt(message);
    else if (message.type === "race") this.raid.onRace(message);
    else if (message.type === "invitation") this.invitation.onMessage(message);
    // The party expired while this page slept, and its code is now a room's.
    else if (message.type === "state")
      this.#page.go((this.watchOnly ? tvAddress : roomAddress)(this.code), { replace: true });
  }

  #onView(view: PartyView) {
    const before = this.view;
    if (!before && !this.#keepsToken(view)) return;
    this.view = view;
    this.#commands.onView(view);
    this.#saveSeat();
    if (before && startEndedFriendly(before, view)) this.#friendlyEndedAt = Date.now();
    this.tvPicker.onView(this.isTv ? view : null);
    this.playerNavigator.onView(view, before ? null : this.#storage.visit);
    if (view.edition !== before?.edition) this.pager.showPart(null);
    this.subscriber.offerIf(getsNotices(view) && view.format === "challenge" && view.phase !== "over");
    if (view.format === "challenge") this.challenge.onView(before, view);
    else if (before) narrateParty(this.#page, before, view, Boolean(this.playerNavigator.room));
    // A visitor who has yet to enter is not shown the raid, and must not hear it.
    this.raid.onView(before, view.you || this.isTv ? view : null);
    this.#page.redraw();
  }

  /** A challenge's author is also sent the hunts that they ask to see. */
  #onHunt(hunt: PartyHunt) {
    if (hunt.player !== this.view?.you) return;
    this.ownHunt.onHunt(hunt);
    this.raid.poll();
    this.#page.redraw();
  }

  /** Checks a private link's token against its first view. It is kept only if it is a player's or the organiser's. */
  #keepsToken(view: PartyView) {
    if (this.#storage.offer === null) return true;
    const own = this.#storage.seats.find(({ token }) => token === this.#storage.token);
    // A challenge's author cannot hunt, so the two seats stay apart.
    const player =
      view.organiser && view.format !== "challenge" && own?.player !== view.you && playerOf(view, own?.player ?? null);
    if (player) this.#appoint(player.id);
    else if (view.you || view.organiser) this.#storage.dropOffer();
    else this.#useOwnToken("device.stale");
    return !player && Boolean(view.you || view.organiser);
  }

  /** A player who opens the organiser's link gains the role under their own token. A lost reply is retried. */
  async #appoint(player: number) {
    if (this.#appointing) return;
    this.#appointing = true;
    const reply = await this.#scope.guard(this.#connection.request({ type: "appoint", player }));
    this.#appointing = false;
    if (reply) this.#useOwnToken(reply.type === "gathering" ? "party.appointed" : "refused.other");
  }

  #useOwnToken(news: Key) {
    this.#storage.dropOffer();
    this.#partyConnection.connect(this.#storage.token);
    this.#page.toast({ kind: "news", phrase: [news], lasting: true });
  }

  #saveSeat() {
    const { view } = this;
    if (view && !this.pending)
      this.#storage.onView(this.token, view, raidCall(view) ?? this.playerNavigator.lastCalledTo, this.#page.visible);
  }

  #afterMove() {
    this.#partyConnection.resume();
    // This draws the page too.
    this.pager.showPart(null);
  }

  #onDown(outage: Outage) {
    if (outage === "noRoom") this.#storage.forgetSeat(this.token);
    this.#page.redraw();
  }
}
