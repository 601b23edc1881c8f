import { ShotEffects } from "../../../board/shot-effects.ts";
import { isToken } from "../../../browser/random.ts";
import { Scope } from "../../../browser/scope.ts";
import { clockMoveCount } from "../../../game/clock.ts";
import { identityOf } from "../../../game/identity.ts";
import { rankFor } from "../../../game/ranks.ts";
import { type Exercise, markClockShots } from "../../../game/review-summary.ts";
import {
  betweenPeople,
  getsNotices,
  hasSecondDevice,
  mayAbandon,
  ownSide,
  waitsForAbsentFriend,
  withStranger,
} from "../../../game/seats.ts";
import { opponentOf, other, type View } from "../../../game/view.ts";
import type { Problem } from "../../../i18n/problems.ts";
import { CommandChannel } from "../../../net/command-channel.ts";
import { Connection, socketAddress } from "../../../net/connection.ts";
import type { Message } from "../../../net/decode.ts";
import { Invitation } from "../../../net/invitation.ts";
import { Subscriber } from "../../../net/subscriber.ts";
import { isFinal, type OpenTransport, type Outage } from "../../../net/transport.ts";
import type { Page } from "../../../ports/page.ts";
import type { Services } from "../../../ports/services.ts";
import type { Cell, Command, Seat } from "../../../protocol.ts";
import { recordGame } from "../../../storage/history.ts";
import { countResult, voyageStars } from "../../../storage/local-games.ts";
import { NULL_STORAGE, type SavedSeat } from "../../../storage/saved-seats.ts";
import type { Intent } from "../../../storage/tab-record.ts";
import { keepsStrangerWaiting, Stranger } from "../../matchmaking/index.ts";
import { GameCreator } from "../../new-game/index.ts";
import { Firing, type Trigger } from "../battle/firing.ts";
import { HandOff } from "../long-turns/hand-off.ts";
import { TurnReplay } from "../long-turns/replay.ts";
import { FleetEditor } from "../placing/fleet-editor.ts";
import { Reactions } from "../reactions/reactions.ts";
import { REVIEW_STEP_MS } from "../review/playback.ts";
import { SeatAlerts } from "../seats/seat-alerts.ts";
import { isSettledBy, showsShot } from "./commands.ts";
import { RoomConnection } from "./connection.ts";
import { Countdown } from "./countdown.ts";
import { narrate } from "./narration.ts";
import { nextStage, type StageEvent } from "./next-stage.ts";
import { Pacer } from "./pacer.ts";
import { firstStage, intentOf, viewOf } from "./stage.ts";
import { RoomStorage } from "./storage.ts";

/** A phone that dies says nothing, so only asking shows that the opponent has gone. */
export const PRESENCE_MS = 15_000;
/** The server takes 9 s to miss a stranger who has yet to fire, and the player should know within 15. */
const STRANGER_PRESENCE_MS = 4000;

interface RoomOptions {
  /** The session ignores this browser's seats, and can never take one. */
  watchOnly?: boolean;
  /** Replaces the browser's storage. */
  storage?: Pick<Services, "seats" | "tab">;
  /** Replaces the socket. Nobody is then elsewhere, so presence is not polled. */
  openTransport?: OpenTransport;
  /** Called with each view of a round that has a winner. By default, a round against the computer is counted. */
  onResult?: (view: View) => void;
  /** Whether to suggest leaving a chat app's browser for the real one. */
  offerBrowserSwitch?: () => boolean;
  /** The badge of the party's player who has this name. */
  badgeOf?: (name: string) => number | undefined;
}

type ProblemHandler = (problem: Problem) => void;

/** One visit to a room. It passes each view to its parts, and sends the player's commands until `end`. */
export class RoomSession {
  readonly code;
  readonly watchOnly;
  stage;
  /** This browser's seats in the room under other tokens, as of the last view. */
  otherSeats: SavedSeat[] = [];
  readonly editor;
  readonly firing: Firing;
  readonly effects;
  readonly countdown;
  readonly reactions: Reactions;
  readonly alerts;
  readonly invitation: Invitation;
  readonly stranger: Stranger;
  readonly replay: TurnReplay;
  readonly handOff;
  readonly subscriber;
  /** Makes the game at the next level, after a win against the computer. */
  readonly nextGame;
  #scope = new Scope();
  #pacer = new Pacer(this.#scope, (view, before) => this.#show(view, before));
  #cancelReviewStep = () => {};
  /** The review that a refresh closed, until it is open again. */
  #reviewToRestore;
  #storage: RoomStorage;
  #connection;
  #roomConnection: RoomConnection;
  #commands;
  #pollsPresence;
  #onResult;
  #badgeOf;
  #services;
  #page;

  constructor(code: string, page: Page, services: Services, options: RoomOptions = {}) {
    const { watchOnly = false, storage = watchOnly ? NULL_STORAGE : services } = options;
    const [scope, request] = [this.#scope, (command: Command) => this.request(command)];
    this.code = code;
    this.watchOnly = watchOnly;
    this.#page = page;
    this.#pollsPresence = !options.openTransport;
    this.#onResult = options.onResult ?? ((view: View) => countResult(services.records, code, view));
    this.#badgeOf = options.badgeOf;
    this.#services = services;
    this.#storage = new RoomStorage(code, storage, () => this.token);
    const { record } = this.#storage;
    this.stage = firstStage(watchOnly ? "watching" : record.intent);
    this.#reviewToRestore = record.review;

    const connection = new Connection(socketAddress(code), page, options.openTransport ?? services.openTransport);
    this.#connection = connection;
    this.#commands = new CommandChannel<Command, View>(scope, {
      connection,
      isSettledBy,
      onChange: () => page.redraw(),
    });
    this.#roomConnection = new RoomConnection(code, record.token, connection, storage.seats, {
      onMessage: (message, wasDown) => this.#onMessage(message, wasDown),
      onDown: (outage) => this.#onDown(outage),
      onTokenSettled: (changed) => this.#onTokenSettled(changed),
      pass: () => this.invitation.pass,
      isAway: (hiddenMs) => keepsStrangerWaiting(this.view, hiddenMs),
      isWatching: () => ["watching", "removed"].includes(intentOf(this.stage)),
    });

    this.editor = new FleetEditor(record, page, {
      isFrozen: () => Boolean(this.pending),
      onEdit: () => {
        this.#storage.updateSeat({ placing: this.editor.saved });
        this.#saveAndDraw();
      },
    });
    this.effects = new ShotEffects(scope, page);
    this.firing = new Firing(page, {
      pending: () => this.#commands.pending,
      send: (shot, seat, onProblem) => {
        if (!this.outage && !shot.weapon) this.effects.launch(seat, shot.at);
        this.#deliver(shot, onProblem, seat);
      },
    });
    this.countdown = new Countdown(scope, page, (view) => {
      // A whole fleet that was never confirmed is better than a random one.
      if (view.phase === "placing" && this.editor.draft.ships.length === view.sea.ships.length) this.lock(view);
    });
    this.reactions = new Reactions(scope, page, connection);
    this.alerts = new SeatAlerts(page, options.offerBrowserSwitch);
    this.invitation = new Invitation(code, scope, page, services, { request, mayOpen: () => Boolean(this.view?.you) });
    this.stranger = new Stranger(scope, page, services.tab, { request, forgetSeat: () => this.#storage.forgetSeat() });
    this.replay = new TurnReplay(scope, page, {
      read: () => this.#storage.seat?.seenTurn,
      write: (seenTurn) => this.#storage.updateSeat({ seenTurn }),
    });
    this.handOff = new HandOff(scope, page, services);
    this.subscriber = new Subscriber(scope, page, services, connection);
    this.nextGame = new GameCreator(page, services);
  }

  /** The view on screen, which trails the server's while shots play out. */
  get view() {
    return viewOf(this.stage);
  }

  get token() {
    return this.#roomConnection.token;
  }

  get outage() {
    return this.#connection.outage;
  }

  /** The first command whose outcome is not known yet. */
  get pending() {
    return this.#commands.pending[0] ?? null;
  }

  /** The host ejected this browser, and nobody has taken the seat since. */
  get wasEjected() {
    return Boolean(this.view && this.#storage.isEjected(this.view));
  }

  get rank() {
    return rankFor(voyageStars(this.#services));
  }

  /** Whether it holds anything, beyond its stage, that a refresh would lose. */
  get busy() {
    return Boolean(this.pending) || this.nextGame.busy || this.reactions.picking || this.#roomConnection.onTrial;
  }

  /** `linkToken` is the token of a private link in the address. */
  start(linkToken: string | null) {
    if (!this.code) return this.#dispatch({ type: "down", outage: "noRoom" });
    if (this.#pollsPresence) {
      this.#scope.every(PRESENCE_MS, () => this.#pollPresence(betweenPeople));
      this.#scope.every(STRANGER_PRESENCE_MS, () => this.#pollPresence(mayAbandon));
    }
    const offered = linkToken ?? this.#storage.offer;
    if (offered === null) return this.#roomConnection.connect(this.token);
    const useOwnToken = () => {
      this.#storage.dropOffer();
      this.#page.toast({ kind: "news", phrase: ["device.stale"] });
      this.#roomConnection.connect(this.token);
    };
    if (isToken(offered)) this.#roomConnection.connect(offered, useOwnToken);
    else useOwnToken();
  }

  end() {
    this.subscriber.leave(this.#tokenForNotices);
    this.invitation.setShown(false);
    this.#scope.end();
    this.#connection.close();
    this.nextGame.end();
  }

  /** A notice may be needed once either player is away, or from the start with long turns. */
  updateSubscription() {
    const { view } = this;
    const isNeeded = !this.#page.visible || view?.mode === "long" || (view && opponentOf(view)?.online === false);
    this.subscriber.update(this.#tokenForNotices, Boolean(isNeeded));
  }

  get #tokenForNotices() {
    return this.view && getsNotices(this.view) ? this.token : null;
  }

  onWake() {
    if (this.view) this.replay.onView(this.view);
  }

  /** Takes up what another tab has done: moves in a game on the device, or ships placed for this seat. */
  onStorageChange() {
    this.#connection.onStorageChange();
    if (this.stage.kind !== "placing" || this.pending) return;
    if (this.editor.adoptIfNewer(this.#storage.seat?.placing)) this.#saveAndDraw();
  }

  /** Reconnects after the server replaced this socket, or moves to another of this browser's seats. */
  reconnect(token = this.token) {
    this.#roomConnection.connect(token);
    this.#dispatch({ type: "reconnect" });
  }

  choose(intent: Intent) {
    if (this.watchOnly) return;
    if (intent === "playing") this.#storage.forgetRemoval();
    this.#dispatch({ type: "choose", intent });
  }

  /**
   * Sends a command unless one is pending, and resolves with whether it happened. A failure is a toast unless
   * `onProblem` is given. `seat` is who acts, where the device holds both.
   */
  async send(command: Command, { onProblem, seat }: { onProblem?: ProblemHandler; seat?: Seat } = {}) {
    return !this.pending && !(await this.#deliver(command, onProblem, seat)).problem;
  }

  /** Sends a command in the background: it is never pending, and a failure is not reported. */
  request(command: Command) {
    return this.#connection.request(command);
  }

  async join({ round }: View, typedName: string, onProblem: ProblemHandler) {
    const { name, gender } = identityOf(this.#page, typedName);
    if (
      await this.#askForSeat(
        { type: "join", round, name, gender: gender ?? undefined },
        { seat: "guest", name },
        onProblem,
      )
    )
      this.#page.saveSettings({ name, gender });
  }

  claim(view: View, seat: Seat) {
    const names = { name: view[seat]?.name ?? "", opponent: view[other(seat)]?.name };
    this.#askForSeat({ type: "claim", round: view.round, seat }, { seat, ...names, claiming: true, second: true });
  }

  /** The player says that the second device is theirs, and is not asked again. Resolves with whether that worked. */
  async acceptSecondDevice({ round, can_undo }: View) {
    if (can_undo && !(await this.send({ type: "confirm", round }))) return false;
    this.#storage.updateSeat({ secondAccepted: true });
    return true;
  }

  /** The player has read that this round followed an undo, and is not told again. */
  acknowledgeUndo(view: View) {
    this.#storage.updateSeat({ undoSeenIn: view.round });
    this.alerts.onView(view, true);
  }

  lock({ round }: View) {
    this.send({ type: "lock", round, fleet: this.editor.draft.ships });
  }

  /** `seat` presses a target cell, or the button that fires at it. Returns whether it fired. */
  fire(at: Cell, trigger: Trigger = "pointer", seat = this.view?.you) {
    const { view } = this;
    if (!view || !seat) return false;
    if (!view[seat]?.auto) return this.firing.press(view, seat, at, trigger);
    this.takeControl(view);
    return false;
  }

  /** Takes the seat back from the clock, which has been playing it. */
  takeControl({ round }: View) {
    this.send({ type: "helm", round });
  }

  async openReview(view: View, step = 1) {
    const { reply } = this.pending ? {} : await this.#deliver({ type: "review", round: view.round });
    this.#reviewToRestore = undefined;
    this.effects.justEnded = false;
    if (reply?.type !== "review") return;
    const shots = markClockShots(view, reply.shots);
    this.#dispatch({ type: "openReview", round: reply.round, shots, step });
  }

  closeReview() {
    this.#dispatch({ type: "closeReview" });
  }

  setExercise(exercise: Exercise | null) {
    this.#dispatch({ type: "exercise", exercise });
  }

  /** Goes to a shot of the review, counted from 1, and may play on from there. */
  seek(step: number, playOn = false) {
    this.#cancelReviewStep();
    this.#dispatch({ type: "seek", step, playOn });
    this.#cancelReviewStep = this.#scope.after(REVIEW_STEP_MS, () => {
      if (this.stage.kind === "review" && this.stage.playing) this.seek(this.stage.step + 1, true);
    });
  }

  async #deliver(command: Command, onProblem: ProblemHandler = (problem) => this.#page.toast(problem), seat?: Seat) {
    const clockMoves = clockMoveCount(this.#pacer.latest);
    const outcome = await this.#commands.send(command, seat);
    // If the clock moved first, the player is told that instead.
    const beaten = clockMoveCount(this.#pacer.latest) > clockMoves && ["fire", "lock"].includes(command.type);
    if (outcome.problem && !beaten) onProblem(outcome.problem);
    return outcome;
  }

  /** The seat is saved before it is asked for, so that it can be found if the reply is lost and the tab closed. */
  async #askForSeat(command: Command, seat: Omit<SavedSeat, "code" | "token" | "seenAt">, onProblem?: ProblemHandler) {
    if (this.pending) return false;
    if (!this.outage) this.#storage.saveSeat(seat);
    const happened = await this.send(command, { onProblem });
    if (!happened && !this.view?.claim?.yours) this.#storage.forgetSeat();
    return happened;
  }

  #pollPresence(isWanted: (view: View) => boolean) {
    // A pending command's reply tells as much, and a `sync` behind a review would make the server rush it.
    if (this.#page.visible && this.view && isWanted(this.view) && !this.pending) this.request({ type: "sync" });
  }

  #onTokenSettled(changed: boolean) {
    this.#storage.dropOffer();
    this.#storage.putBackOnHome();
    // A draft belongs to the seat that it was made in.
    if (changed) this.editor.clear();
    this.editor.restore(this.#storage.seat?.placing);
  }

  #onMessage(message: Message, wasDown: boolean) {
    if (message.type === "state") this.#onView(message.view, wasDown);
    else if (message.type === "react") this.reactions.show(message, this.view);
    else if (message.type === "invitation") this.invitation.onMessage(message);
    else if (message.type === "gathering") this.#openAsParty();
  }

  /** The party opens a socket of its own. With the pass, that does not count as a second try at the code. */
  async #openAsParty() {
    if (!this.invitation.pass) await this.#scope.guard(this.request({ type: "invite", open: false }));
    this.#page.openAsParty();
  }

  /** A view has arrived. The pacer decides when it is shown. */
  #onView(view: View, wasDown: boolean) {
    for (const side of [view.host, view.guest]) if (side && this.#badgeOf) side.badge = this.#badgeOf(side.name);
    // While connected, each change has its own message. A shot changes no seat, and storage would slow its frame.
    const onlyAShot = !wasDown && view.phase === "battle" && view.turn === (this.view?.turn ?? 0) + 1;
    if (!onlyAShot) this.#trackSeats(view);
    // A player who comes back from an outage was not stalling.
    if (wasDown && this.#page.visible && ownSide(view)?.auto) this.request({ type: "helm", round: view.round });
    if (view.winner) this.#onResult(view);
    this.#commands.onView(view, (command, seat) => showsShot(command, view, seat));
    this.countdown.onView(view);
    if (!this.#pacer.onView(view)) this.#page.redraw();
    this.stranger.stopWaiting();
    if (this.stage.kind === "awaiting-stranger") this.stranger.waitFor(view);
  }

  #trackSeats(view: View) {
    // A seat that is being asked for is saved already, and must not be forgotten for want of an answer.
    if (view.you || (this.pending?.type !== "join" && this.pending?.type !== "claim")) this.#storage.onView(view);
    this.otherSeats = this.#storage.otherSeats;
  }

  #show(view: View, before: View | null) {
    const [{ lost, admitted }, review] = [this.#storage.takeChanges(), before ? undefined : this.#reviewToRestore];
    if (view.round !== before?.round) this.reactions.picking = false;
    this.editor.onView(view);
    this.firing.onView(before, view);
    this.alerts.onView(view, Boolean(view.undone_by) && this.#storage.seat?.undoSeenIn === view.round);
    const [wait, awaitedStranger] = [this.effects.onView(before, view), this.stage.kind === "awaiting-stranger"];
    const halfPlaced = this.editor.draft.ships.length > 0;
    // The phase is checked first, so that a shot reads no storage.
    const met = view.phase === "placing" && withStranger(view) && this.#storage.seat?.metIn === view.round;
    this.replay.onView(view);
    this.subscriber.offerIf(getsNotices(view) && waitsForAbsentFriend(view));
    this.#dispatch({ type: "view", view, halfPlaced, met, holdsOtherSeat: this.otherSeats.length > 0, lost });
    // A replay speaks for itself, and the result must not be heard before it ends.
    if (!this.replay.frame)
      narrate(this.#page, before, view, { watching: this.stage.kind === "watch", awaitedStranger, wait });
    const secondAccepted = hasSecondDevice(view) && !view.can_undo && Boolean(this.#storage.seat?.secondAccepted);
    this.alerts.afterDraw(before, view, { justAdmitted: admitted || Boolean(before?.claim?.yours), secondAccepted });
    this.handOff.onView(before, view);
    if (view.winner) recordGame(this.#services, view);
    if (!before && this.#storage.takeRematchPlan() === view.round && view.phase === "over")
      this.send({ type: "rematch", round: view.round, want: true });
    if (review?.round === view.round && view.phase === "over") this.openReview(view, review.step);
  }

  #onDown(outage: Outage) {
    if (outage === "noRoom") this.#storage.forgetSeat();
    this.stranger.stopWaiting();
    if (isFinal(outage)) this.countdown.stop();
    this.reactions.picking = false;
    this.#dispatch({ type: "down", outage });
  }

  #dispatch(event: StageEvent) {
    this.stage = nextStage(this.stage, event);
    this.#saveAndDraw();
  }

  /** Saves what a refresh needs. */
  #saveAndDraw() {
    const [{ stage, view }, { draft, round }] = [this, this.editor];
    const review = stage.kind === "review" ? { round: stage.view.round, step: stage.step } : this.#reviewToRestore;
    if (view) this.#storage.saveRecord({ draft, round, intent: intentOf(stage), review });
    this.#page.redraw();
  }
}
