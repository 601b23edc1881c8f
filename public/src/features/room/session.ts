import { Moments } from "../../board/shot-effects.ts";
import { isToken } from "../../browser/random.ts";
import { Scope } from "../../browser/scope.ts";
import { clockFired, timesPlayedFor } from "../../game/clock.ts";
import type { Message, View } from "../../game/decode.ts";
import { SHIP_TYPES } from "../../game/fleet.ts";
import { sendableName } from "../../game/name.ts";
import { betweenPeople, hasSecond, mayAbandon, ownSide, withStranger } from "../../game/seats.ts";
import { attackBy, other } from "../../game/view.ts";
import type { Problem } from "../../i18n/problems.ts";
import { problemOf } from "../../i18n/problems.ts";
import { Outbox } from "../../net/command-channel.ts";
import { Invitation } from "../../net/invitation.ts";
import type { Outage } from "../../net/transport.ts";
import { isFinal } from "../../net/transport.ts";
import type { Services, Shell } from "../../ports.ts";
import type { Cell, Command, Emoji, Seat } from "../../protocol.ts";
import { countResult, kindOf } from "../../storage/local-games.ts";
import type { HeldSeat } from "../../storage/saved-seats.ts";
import { keepsStrangerWaiting, Stranger } from "../matchmaking/stranger.ts";
import { RoomOrder } from "../new-game/game-creator.ts";
import { tapFires } from "./battle/firing.ts";
import { SeatLine } from "./connection.ts";
import { Countdown } from "./countdown.ts";
import { narrate } from "./narration.ts";
import type { StageEvent } from "./next-stage.ts";
import { nextStage } from "./next-stage.ts";
import { Pacer } from "./pacer.ts";
import { FleetEditor } from "./placing/fleet-editor.ts";
import { Reactions } from "./reactions.ts";
import { Matters } from "./seats/seat-alerts.ts";
import type { Stance } from "./stage.ts";
import { firstStage, stanceOf, viewOf } from "./stage.ts";
import { Keeper, NO_STORAGE } from "./storage.ts";
import { practiceOf, Takeover } from "./takeover.ts";

/** A phone that dies says nothing, so only asking shows that the opponent has gone. */
export const PRESENCE_MS = 15_000;
/** The server takes 9 s to miss a stranger who has yet to fire, and they are to be missed within 15. */
const STRANGER_PRESENCE_MS = 4000;
const REVIEW_STEP_MS = 900;

/** One stay in a room. Once it has ended, no timer or reply of its own does anything more. */
export class Session {
  code;
  local;
  watchOnly;
  stage;
  reactions;
  countdown;
  stranger;
  moments;
  invitation;
  order;
  editor;
  matters;
  takeover;
  /** Why the transport is down, or null while it is live. */
  outage: Outage | null = "lost";
  /** This browser's seats in the room under other tokens, as of the last view. */
  otherSeats: HeldSeat[] = [];
  #scope = new Scope();
  #pacer = new Pacer(this.#scope, (view, before) => this.#show(view, before));
  #outbox = new Outbox(
    this.#scope,
    (command) => this.#line.request(command),
    () => this.#shell.redraw(),
  );
  #cancelReviewStep = () => {};
  /** The review that a refresh closed, until it is open again. */
  #reviewToRestore;
  #keeper: Keeper;
  #line;
  #records;
  #shell;

  /** @param watchOnly it knows nothing of this browser's seats, and can never take one */
  constructor(code: string, shell: Shell, services: Services, watchOnly: boolean = false) {
    const storage = watchOnly ? NO_STORAGE : services;
    this.#keeper = new Keeper(code, storage, () => this.token);
    const { record } = this.#keeper;
    this.code = code;
    /** What it is, if the device runs it. */
    this.local = kindOf(code);
    this.watchOnly = watchOnly;
    this.stage = firstStage(watchOnly ? "watching" : record.stance);
    this.reactions = new Reactions(this.#scope, shell);
    this.countdown = new Countdown(this.#scope, shell, (view) => {
      // A fleet that lacks only its confirming is better than a random one.
      if (view.phase === "placing" && this.editor.draft.ships.length === SHIP_TYPES.length) this.lock(view);
    });
    this.stranger = new Stranger(this.#scope, shell, services.tab, {
      request: (command) => this.#line.request(command),
      forgetSeat: () => this.#keeper.forgetSeat(),
    });
    this.moments = new Moments(this.#scope, shell);
    this.invitation = new Invitation(code, this.#scope, shell, services, {
      request: (command) => this.#line.request(command),
      mayOpen: () => Boolean(this.view?.you),
    });
    /** For the room that may follow this one. */
    this.order = new RoomOrder(shell, services);
    this.editor = new FleetEditor(record, shell, {
      isFrozen: () => Boolean(this.pending),
      onEdit: () => {
        this.#keeper.amendSeat({ placing: this.editor.saved });
        this.#commit();
      },
    });
    this.matters = new Matters(shell, services.offerCarry);
    this.takeover = new Takeover(code, this.#scope, shell, services);
    this.#reviewToRestore = record.review;
    this.#records = services.records;
    this.#shell = shell;
    this.#line = new SeatLine(
      code,
      record.token,
      { ...services, ...storage },
      {
        onMessage: (message) => this.#hear(message),
        onDown: (outage) => this.#goDown(outage),
        onUnknown: () => shell.suspectUpdate(),
        onSettled: (changed) => this.#settle(changed),
        pass: () => this.invitation.pass,
        isAway: (hiddenMs) => keepsStrangerWaiting(this.view, hiddenMs),
        isWatching: () => ["watching", "removed"].includes(stanceOf(this.stage)),
      },
    );
  }

  /** What is on screen, which trails the server while shots play out. */
  get view() {
    return viewOf(this.stage);
  }

  get token() {
    return this.#line.token;
  }

  /** The host ejected this browser, and nobody has taken the seat since. */
  get turnedOut() {
    return Boolean(this.view && this.#keeper.isTurnedOut(this.view));
  }

  /** The editor of the fleet that is on screen. */
  get editing() {
    return this.stage.kind === "placing" ? this.editor : null;
  }

  /** The first command whose outcome is not known yet. */
  get pending() {
    return this.#outbox.commands[0] ?? null;
  }

  /** Only a salvo has more than one. */
  get shotsPending() {
    return this.#outbox.commands.filter((command) => command.type === "fire");
  }

  /** Whether it holds anything, beyond its stage, that a refresh would lose. */
  get busy() {
    return Boolean(this.pending) || this.order.busy || this.reactions.picking || this.#line.onTrial;
  }

  /** @param inAddress the token in a private link */
  start(inAddress: string | null) {
    if (!this.code) return this.#dispatch({ type: "down", outage: "noRoom" });
    if (!this.local) {
      this.#scope.every(PRESENCE_MS, () => this.#askWhoIsOnline(betweenPeople));
      this.#scope.every(STRANGER_PRESENCE_MS, () => this.#askWhoIsOnline(mayAbandon));
    }
    const offered = inAddress ?? this.#keeper.offer;
    if (offered === null) return this.#line.connect(this.token);
    const withOwnToken = () => {
      this.#keeper.dropOffer();
      this.#shell.toast({ kind: "news", phrase: ["device.stale"] });
      this.#line.connect(this.token);
    };
    if (!isToken(offered)) return withOwnToken();
    this.#line.connect(offered, withOwnToken);
  }

  end() {
    this.putAway();
    this.invitation.follow(false);
    this.#scope.end();
    this.#line.stop();
    this.order.end();
  }

  /** The page has gone out of sight, and may come back with no network. */
  putAway() {
    const lastSeen = practiceOf(this.#pacer.latest);
    if (lastSeen) this.#keeper.amendSeat({ lastSeen });
  }

  /** For each view of a round that is over, before it is shown. */
  noteResult(view: View) {
    countResult(this.#records, this.code, view);
  }

  /** Takes up the ships that another tab has placed for this seat. */
  followOtherTabs() {
    if (this.stage.kind !== "placing" || this.pending) return;
    if (this.editor.adoptIfNewer(this.#keeper.seat?.placing)) this.#commit();
  }

  /** The player says that the second browser is theirs, and is not asked again. Says whether that stands. */
  async acceptSecond({ round, can_undo }: View) {
    if (can_undo && !(await this.send({ type: "confirm", round }))) return false;
    this.#keeper.amendSeat({ secondAccepted: true });
    return true;
  }

  /** The player has read that this round followed an undo, and is not told again. */
  acknowledgeUndo(view: View) {
    this.#keeper.amendSeat({ undoSeenIn: view.round });
    this.matters.follow(view, true);
  }

  /** Comes back after being pushed out, or moves to another of this browser's seats. */
  reconnect(token = this.token) {
    this.outage = "lost";
    this.#line.connect(token);
    this.#dispatch({ type: "reconnect" });
  }

  choose(stance: Stance) {
    if (this.watchOnly) return;
    if (stance === "playing") this.#keeper.forgetRemoval();
    this.#dispatch({ type: "choose", stance });
  }

  /**
   * Sends one command at a time, which is pending until its outcome is known. Gives the reply if it succeeded.
   * @param report how to show a failure
   */
  async send(command: Command, report: (problem: Problem) => void = (problem) => this.#shell.toast(problem)) {
    return this.pending ? null : this.#deliver(command, report);
  }

  async join({ round }: View, typed: string, report: (problem: Problem) => void) {
    const name = sendableName(typed);
    const seated = await this.#askForSeat({ type: "join", round, name }, { seat: "guest", name }, report);
    if (seated) this.#shell.saveSettings({ name });
  }

  claim(view: View, seat: Seat) {
    const names = { name: view[seat]?.name ?? "", opponent: view[other(seat)]?.name };
    this.#askForSeat({ type: "claim", round: view.round, seat }, { seat, ...names, claiming: true, second: true });
  }

  lock({ round }: View) {
    this.send({ type: "lock", round, fleet: this.editor.draft.ships });
  }

  /** A shot that the turn is sure of does not wait for the one before it. */
  fire(at: Cell) {
    if (this.stage.kind !== "battle") return;
    if (ownSide(this.stage.view)?.auto) return this.takeHelm(this.stage.view);
    const [{ view, aimed }, ahead] = [this.stage, this.shotsPending];
    const turn = Math.max(view.turn, (ahead.at(-1)?.turn ?? 0) + 1);
    const joinsSalvo = ahead.length > 0 && view.to_move === view.you && turn < view.turn + (view.shots_left ?? 0);
    if (!view.to_move || (this.pending && !joinsSalvo) || ahead.some((shot) => shot.at === at)) return;
    if (view.to_move !== view.you) return this.#shell.toast({ kind: "refused", reason: "not_your_turn" });
    const aim = () => this.#dispatch({ type: "aim", at });
    if (!tapFires(this.#shell, attackBy(view, view.to_move), at, aimed, aim)) return;
    if (!this.outage) this.moments.launch(view.to_move, at);
    this.#deliver({ type: "fire", round: view.round, turn, at }, (problem) => {
      // Behind a shot that won, or one that was refused and has been reported, there is nothing to tell.
      const moot = joinsSalvo && problem.kind === "refused" && ["wrong_phase", "stale"].includes(problem.reason);
      if (!moot) this.#shell.toast(problem);
    });
  }

  takeHelm({ round }: View) {
    this.send({ type: "helm", round });
  }

  /** While the link is down, the open picker would only hide that. */
  pickReaction(picking: boolean) {
    if (picking && this.outage) this.#shell.toast({ kind: "offline" });
    else this.reactions.setPicking(picking);
  }

  /** Not through `send`: a reaction must never hold up a shot. */
  async react(emoji: Emoji) {
    this.reactions.setPicking(false);
    const reply = await this.#scope.guard(this.#line.request({ type: "react", emoji }));
    if (reply?.type !== "react")
      this.#shell.toast(reply?.type === "refused" ? problemOf(reply.refusal) : { kind: "offline" });
  }

  async openReview(view: View, step = 1) {
    const reply = await this.send({ type: "review", round: view.round });
    this.#reviewToRestore = undefined;
    this.moments.justEnded = false;
    if (reply?.type !== "review") return;
    const shots = reply.shots.map((shot) => ({ ...shot, byClock: clockFired(view[shot.by], shot.at) }));
    this.#dispatch({ type: "openReview", round: reply.round, shots, step });
  }

  closeReview() {
    this.#dispatch({ type: "closeReview" });
  }

  /** Goes to a shot of the review, counted from 1, and may play on from there. */
  seek(step: number, playOn = false) {
    this.#cancelReviewStep();
    this.#dispatch({ type: "seek", step, playOn });
    this.#cancelReviewStep = this.#scope.after(REVIEW_STEP_MS, () => {
      if (this.stage.kind === "review" && this.stage.playing) this.seek(this.stage.step + 1, true);
    });
  }

  async #deliver(command: Command, report: (problem: Problem) => void) {
    if (this.outage) {
      if (this.outage === "spent") report({ kind: "spent" });
      else if (!this.takeover.answerMove()) report({ kind: "offline" });
      return null;
    }
    const playedFor = timesPlayedFor(this.#pacer.latest);
    const reply = await this.#outbox.send(command);
    if (reply && reply.type !== "refused") return reply;
    // The clock came first, and the player is told of that.
    if (timesPlayedFor(this.#pacer.latest) > playedFor && ["fire", "lock"].includes(command.type)) return null;
    if (reply?.refusal.resumes_at) this.takeover.offerNow(practiceOf(this.#pacer.latest));
    report(reply ? problemOf(reply.refusal) : { kind: "lost", shot: command.type === "fire" });
    return null;
  }

  /** The seat is noted before it is asked for: if the reply is lost and the tab closed, it can still be found. */
  async #askForSeat(
    command: Command,
    seat: Omit<HeldSeat, "code" | "token" | "seenAt">,
    report?: (problem: Problem) => void,
  ) {
    if (this.pending) return null;
    if (!this.outage) this.#keeper.noteSeat(seat);
    const reply = await this.send(command, report);
    if (!reply && !this.view?.claim?.yours) this.#keeper.forgetSeat();
    return reply;
  }

  #askWhoIsOnline(isWanted: (view: View) => boolean) {
    // A pending command's reply will tell as much, and a `sync` behind a review would make the server rush it.
    if (this.#shell.visible && this.view && isWanted(this.view) && !this.pending) this.#line.request({ type: "sync" });
  }

  #settle(otherToken: boolean) {
    this.#keeper.dropOffer();
    this.#keeper.putBackOnHome();
    // A draft belongs to the seat that it was made in.
    if (otherToken) this.editor.clear();
    this.editor.restore(this.#keeper.seat?.placing);
  }

  #hear(message: Message) {
    if (message.type === "react") this.reactions.show(message.reaction, this.view);
    if (message.type === "invitation") this.invitation.hear(message);
    if (message.type === "gathering") this.#takeUpGathering();
    if (message.type !== "state") return;
    const { view } = message;
    // On a live link each change has its own message, and a shot changes no seat. Storage would only slow its frame.
    const onlyAShot = !this.outage && view.phase === "battle" && view.turn === (this.view?.turn ?? 0) + 1;
    if (!onlyAShot) this.#followSeats(view);
    // Whoever comes back was not stalling.
    if (this.outage && this.#shell.visible && ownSide(view)?.auto)
      this.#line.request({ type: "helm", round: view.round });
    this.outage = null;
    this.takeover.withdraw();
    if (view.winner) this.noteResult(view);
    this.#outbox.hear(view);
    this.countdown.follow(view);
    if (!this.#pacer.take(view)) this.#shell.redraw();
    this.stranger.stopWaiting();
    if (this.stage.kind === "meeting") this.stranger.waitFor(view);
  }

  /** The gathering opens a socket of its own. With the pass, that is not a second try at the code. */
  async #takeUpGathering() {
    if (!this.invitation.pass) await this.#scope.guard(this.#line.request({ type: "invite", open: false }));
    this.#shell.takeUpGathering();
  }

  #followSeats(view: View) {
    // A seat that is being asked for has been noted already.
    if (view.you || (this.pending?.type !== "join" && this.pending?.type !== "claim")) this.#keeper.follow(view);
    this.otherSeats = this.#keeper.otherSeats;
  }

  #show(view: View, before: View | null) {
    const [{ lost, admitted }, review] = [this.#keeper.takeNews(), before ? undefined : this.#reviewToRestore];
    if (view.round !== before?.round) this.reactions.picking = false;
    this.editor.catchUp(view);
    this.matters.follow(view, Boolean(view.undone_by) && this.#keeper.seat?.undoSeenIn === view.round);
    const [wait, meeting] = [this.moments.follow(before, view), this.stage.kind === "meeting"];
    const halfPlaced = this.editor.draft.ships.length > 0;
    // Only placing can wait for a stranger, so no shot has to read storage for this.
    const met = view.phase === "placing" && withStranger(view) && this.#keeper.seat?.metIn === view.round;
    this.#dispatch({ type: "view", view, halfPlaced, met, holdsOtherSeat: this.otherSeats.length > 0, lost });
    narrate(this.#shell, before, view, { watching: this.stage.kind === "watch", meeting, wait });
    const secondAccepted = hasSecond(view) && !view.can_undo && Boolean(this.#keeper.seat?.secondAccepted);
    this.matters.raise(before, view, { justAdmitted: admitted || Boolean(before?.claim?.yours), secondAccepted });
    if (review?.round === view.round && view.phase === "over") this.openReview(view, review.step);
  }

  #goDown(outage: Outage) {
    if (outage === "noRoom") this.#keeper.forgetSeat();
    this.outage = outage;
    this.stranger.stopWaiting();
    if (isFinal(outage)) this.countdown.stop();
    if (isFinal(outage) || this.local) this.takeover.withdraw();
    else
      this.takeover.goDown(
        this.view ? practiceOf(this.#pacer.latest) : this.#keeper.seat?.lastSeen,
        Boolean(this.pending),
      );
    this.reactions.picking = false;
    // A deploy drops sockets.
    this.#shell.suspectUpdate();
    this.#dispatch({ type: "down", outage });
  }

  #dispatch(event: StageEvent) {
    this.stage = nextStage(this.stage, event);
    this.#commit();
  }

  /** Keeps what a refresh needs, and draws. */
  #commit() {
    const [{ stage, view }, { draft, round }] = [this, this.editor];
    const review = stage.kind === "review" ? { round: stage.view.round, step: stage.step } : this.#reviewToRestore;
    if (view) this.#keeper.keepRecord({ draft, round, stance: stanceOf(stage), review });
    this.#shell.redraw();
  }
}
