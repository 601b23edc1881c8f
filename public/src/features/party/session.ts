import { newToken } from "../../browser/random.ts";
import { Scope } from "../../browser/scope.ts";
import type { Gathering, Message } from "../../game/decode.ts";
import { sendableName } from "../../game/name.ts";
import type { Problem } from "../../i18n/problems.ts";
import { problemOf } from "../../i18n/problems.ts";
import type { Key } from "../../i18n/words.ts";
import { Invitation } from "../../net/invitation.ts";
import type { Outage } from "../../net/transport.ts";
import { isFinal } from "../../net/transport.ts";
import type { Services, Shell } from "../../ports.ts";
import type { GatheringCommand } from "../../protocol.ts";
import { readTabRecord, useTokenInTab } from "../../storage/tab-record.ts";
import { PRESENCE_MS, Session } from "../room/session.ts";
import type { Outside } from "../room/stage.ts";
import { firstStage } from "../room/stage.ts";
import { NO_STORAGE } from "../room/storage.ts";
import { isStillIn, playerOf } from "./bracket.ts";
import { BracketPages } from "./bracket-pages.ts";
import { GatheringLine } from "./connection.ts";
import { narrateGathering, startEndedFriendly, tellOfCall } from "./narration.ts";
import { Usher } from "./player-navigator.ts";
import { GatheringKeeper } from "./storage.ts";
import { Director } from "./tv-match-picker.ts";

/** A call this soon would replace the news that a friendly has ended, so it repeats that. */
const NEWS_MS = 5000;

/** Whether a view shows that a command happened, or that it no longer matters. */
function isSettledBy(command: GatheringCommand, view: Gathering) {
  switch (command.type) {
    case "enter":
      return view.you !== null;
    case "remove":
      return !playerOf(view, command.player);
    case "restore":
      return !view.removed.includes(command.player);
    case "door":
      return view.door_open === command.open;
    case "finish":
      return view.edition !== command.edition || view.phase !== "playing";
    case "start":
      return view.edition !== command.edition;
    case "friendly":
      return command.want === (view.offer === view.you || view.your_room !== null);
    case "claim":
      return view.you !== null || view.claims.some(({ yours }) => yours);
    case "admit":
      return !view.claims.some(({ ticket }) => ticket === command.ticket);
    case "appoint":
    case "invite":
    case "sync":
      return false;
  }
}

/** One stay at a gathering. Its rooms open inside it, so the address and the token never change. */
export class GatheringStay {
  code;
  watchOnly;
  pages;
  invitation: Invitation;
  usher: Usher;
  director: Director;
  view: Gathering | null = null;
  /** The command whose outcome is not known yet. */
  pending: GatheringCommand | null = null;
  /** A visitor who has asked for a place has gone back to the name's field. */
  claimSetAside = false;
  /** The player whom the dialog asks about, since going costs them a match. */
  toRemove = 0;
  #friendlyEndedAt = 0;
  #inDoubt: ((view: Gathering) => void) | null = null;
  #scope = new Scope();
  #keeper;
  #line;
  #shell;

  constructor(code: string, shell: Shell, services: Services, watchOnly: boolean) {
    this.code = code;
    this.watchOnly = watchOnly;
    this.#shell = shell;
    this.#keeper = new GatheringKeeper(code, watchOnly ? NO_STORAGE : services);
    this.#line = new GatheringLine(code, this.#scope, services, {
      onMessage: (message) => this.#hear(message),
      onDown: (outage) => this.#goDown(outage),
      onUnknown: () => shell.suspectUpdate(),
      pass: () => this.invitation.pass,
      isVisible: () => shell.visible,
      room: () => this.usher.session ?? this.director.session,
    });
    this.invitation = new Invitation(code, this.#scope, shell, services, {
      request: (command) => this.#line.request(command),
      mayOpen: () => Boolean(this.view?.you || this.view?.organiser),
    });
    this.pages = new BracketPages(this.#scope, () => this.usher.session || shell.redraw());
    // Home has one card for the gathering, and none for its rooms. Its pass opens them all.
    const passes = { find: () => this.invitation.pass, offer() {}, remember() {} };
    const inside = { ...services, seats: NO_STORAGE.seats, passes, offerCarry: () => false };
    this.usher = new Usher(this.#scope, {
      open: (room) => {
        if (readTabRecord(services.tab, room).token !== this.token) useTokenInTab(services.tab, room, this.token);
        return new Session(room, shell, inside);
      },
      isVisible: () => shell.visible,
      onWaiting: () => shell.play("matched"),
      onMove: (visit, called) => {
        this.#keeper.keep({ visit });
        this.#keepPlace();
        this.#afterMove();
        shell.showDialog(null);
        if (called && this.view) tellOfCall(shell, this.view, Date.now() - this.#friendlyEndedAt < NEWS_MS);
      },
    });
    this.director = new Director(this.#scope, {
      open: (room) => new Session(room, shell, inside, true),
      onMove: () => this.#afterMove(),
    });
  }

  get token() {
    return this.#line.token;
  }

  get outage() {
    return this.#line.outage;
  }

  get otherPlaces() {
    return this.#keeper.places.filter(({ token, player, seat }) => token !== this.token && (player || seat === "host"));
  }

  /** Whether it shows the gathering to a room full of people, and not to one player. */
  get isBigScreen() {
    return this.watchOnly || Boolean(this.view?.organiser && !this.view.you);
  }

  /** What stands in for the gathering's screens while they cannot be shown. */
  get outside(): Outside | null {
    const { view, outage } = this;
    if (outage && isFinal(outage)) return { kind: "closed", outage, was: firstStage("watching") };
    if (!view) return { kind: "connecting", stance: "watching", outage: outage ?? "lost" };
    return view.phase === "unknown" ? { kind: "outdated", stance: "watching" } : null;
  }

  /** Whether the gathering has yet to overtake a dialog. */
  dialogStands(kind: string) {
    const { view } = this;
    if (kind === "players") return Boolean(view?.organiser);
    if (kind === "start") return Boolean(view?.organiser) && view?.phase !== "playing";
    if (kind === "finish") return Boolean(view?.organiser) && view?.phase === "playing";
    return true;
  }

  /** Says whether it must be confirmed first. */
  askToRemove(player: number) {
    this.toRemove = player;
    return Boolean(this.view && isStillIn(this.view, player));
  }

  start() {
    this.#scope.every(PRESENCE_MS, () => {
      if (this.#shell.visible && (this.watchOnly || this.view?.organiser)) this.#line.request({ type: "sync" });
    });
    this.#line.connect(this.#keeper.offer ?? this.#keeper.token);
  }

  end() {
    this.invitation.follow(false);
    this.#scope.end();
    this.#line.stop();
    this.usher.session?.end();
    this.director.session?.end();
  }

  /** Comes back after being pushed out. */
  reconnect() {
    this.#line.connect(this.token);
    this.#shell.redraw();
  }

  /** Moves this tab to another of the browser's places or, with none given, makes it a new visitor's. */
  switchTo(token?: string) {
    this.view = null;
    this.#keeper.keep({ visit: null, apart: !token });
    this.director.follow(null);
    this.#line.connect(token ?? newToken());
    this.#shell.showDialog(null);
  }

  /**
   * Sends one command at a time, and says whether it happened.
   * @param report how to show a failure
   */
  async send(command: GatheringCommand, report: (problem: Problem) => void = (problem) => this.#shell.toast(problem)) {
    if (this.pending) return false;
    const kind = this.outage === "spent" ? "spent" : "offline";
    const problem: Problem | null = this.outage ? { kind } : await this.#deliver(command);
    if (problem) report(problem);
    return !problem;
  }

  async enter(typed: string, report: (problem: Problem) => void) {
    const name = sendableName(typed);
    if (!this.view?.organiser) this.#keeper.notePlace(this.token, { name });
    const entered = await this.send({ type: "enter", name }, report);
    if (entered) this.#shell.saveSettings({ name });
    return entered;
  }

  async claim(player: number) {
    this.#keeper.notePlace(this.token);
    if (await this.send({ type: "claim", player })) this.setClaimAside(false);
  }

  setClaimAside(aside: boolean) {
    this.claimSetAside = aside;
    this.#shell.redraw();
  }

  async #deliver(command: GatheringCommand): Promise<Problem | null> {
    this.pending = command;
    this.#shell.redraw();
    const reply = await this.#scope.guard(this.#line.request(command));
    const happened =
      reply ?? isSettledBy(command, await this.#scope.guard(new Promise((judge) => (this.#inDoubt = judge))));
    this.pending = null;
    this.#keepPlace();
    this.#shell.redraw();
    if (reply?.type === "refused") return problemOf(reply.refusal);
    return happened ? null : { kind: "lost", shot: false };
  }

  #hear(message: Message) {
    // It expired while this page slept, and its code is now a room's.
    if (message.type === "state")
      return this.#shell.go(`/${this.watchOnly ? "tv" : "r"}/${this.code}`, { replace: true });
    if (message.type === "invitation") this.invitation.hear(message);
    if (message.type !== "gathering") return;
    const [before, { view }] = [this.view, message];
    if (!before && !this.#judgeOffer(view)) return;
    this.view = view;
    this.#inDoubt?.(view);
    this.#keepPlace();
    if (before && startEndedFriendly(before, view)) this.#friendlyEndedAt = Date.now();
    this.director.follow(this.isBigScreen ? view : null);
    this.usher.follow(view, before ? null : this.#keeper.visit);
    if (view.edition !== before?.edition) this.pages.turnTo(null);
    if (before) narrateGathering(this.#shell, before, view, Boolean(this.usher.session));
    this.#shell.redraw();
  }

  /** Says whether the token in use stands. A private link's does only if it has a place. */
  #judgeOffer(view: Gathering) {
    if (this.#keeper.offer === null) return true;
    const own = this.#keeper.places.find(({ token }) => token === this.#keeper.token);
    const player = view.organiser && own?.player !== view.you && playerOf(view, own?.player ?? null);
    if (player) this.#takeRole(player.id);
    else if (view.you || view.organiser) this.#keeper.dropOffer();
    else this.#keepOwnToken("device.stale");
    return !player && Boolean(view.you || view.organiser);
  }

  /** A player who opens the organiser's link keeps their own place. If the link drops, its next view tries again. */
  async #takeRole(player: number) {
    if (this.pending) return;
    this.pending = { type: "appoint", player };
    const reply = await this.#scope.guard(this.#line.request(this.pending));
    this.pending = null;
    if (reply) this.#keepOwnToken(reply.type === "gathering" ? "gather.appointed" : "refused.unknown");
  }

  #keepOwnToken(news: Key) {
    this.#keeper.dropOffer();
    this.#line.connect(this.#keeper.token);
    this.#shell.toast({ kind: "news", phrase: [news], lasting: true });
  }

  #keepPlace() {
    if (this.view && !this.pending) this.#keeper.follow(this.token, this.view, this.usher.answered);
  }

  #afterMove() {
    this.#line.resume();
    // This draws the page too.
    this.pages.turnTo(null);
  }

  #goDown(outage: Outage) {
    if (outage === "noRoom") this.#keeper.forgetPlace(this.token);
    // A deploy drops sockets.
    this.#shell.suspectUpdate();
    this.#shell.redraw();
  }
}
