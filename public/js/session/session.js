/** @import { Cell, Command, Emoji } from "../wire.js" */
/** @import { Message, View } from "../game/known.js" */
/** @import { Problem } from "../text/problems.js" */
/** @import { HeldSeat } from "./held-seats.js" */
/** @import { StageEvent, Stance } from "./stage.js" */
/** @import { Services, Shell } from "./surroundings.js" */
/** @import { Outage } from "./transport.js" */
import { isToken } from "../browser/random.js";
import { Scope } from "../browser/scope.js";
import { sendableName } from "../game/name.js";
import { attackBy, nearSeat } from "../game/view.js";
import { problemOf } from "../text/problems.js";
import { t } from "../text/words.js";
import { FleetEditor } from "./fleet-editor.js";
import { narrate } from "./narration.js";
import { Pacer } from "./pacer.js";
import { Reactions } from "./reactions.js";
import { SeatLine } from "./seat-line.js";
import { firstStage, nextStage, stanceOf, viewOf } from "./stage.js";
import { readTabRecord, writeTabRecord } from "./tab-record.js";

/** A phone that dies says nothing, so only asking shows that the opponent has gone. */
const PRESENCE_MS = 15_000;
const REVIEW_STEP_MS = 900;

/** One stay in a room. Once it has ended, no timer or reply of its own does anything more. */
export class Session {
  /** Why the transport is down, or null while it is live. @type {Outage | null} */
  outage = "lost";
  /** The command that the server has yet to answer. @type {Command | null} */
  pending = null;
  /** This browser's seats in the room under other tokens, as of the last view. @type {HeldSeat[]} */
  otherSeats = [];
  #scope = new Scope();
  #pacer = new Pacer(this.#scope, (view, before) => this.#show(view, before));
  #cancelReviewStep = () => {};
  #line;
  #shell;
  #services;

  /** @param {string} code @param {Shell} shell @param {Services} services */
  constructor(code, shell, services) {
    const record = readTabRecord(services.tab, code);
    this.code = code;
    this.stage = firstStage(record.stance);
    this.reactions = new Reactions(this.#scope, shell);
    this.editor = new FleetEditor(record, shell, {
      isFrozen: () => Boolean(this.pending),
      onEdit: () => this.#commit(),
    });
    this.#shell = shell;
    this.#services = services;
    this.#line = new SeatLine(code, record.token, services, {
      onMessage: (message) => this.#hear(message),
      onDown: (outage) => this.#goDown(outage),
      onUnknown: () => shell.suspectUpdate(),
      // A draft belongs to the seat that it was made in.
      onOtherToken: () => this.editor.clear(),
      isWatching: () => stanceOf(this.stage) === "watching",
    });
  }

  /** What is on screen, which trails the server while shots play out. */
  get view() {
    return viewOf(this.stage);
  }

  get token() {
    return this.#line.token;
  }

  /** Whether it holds anything, beyond its stage, that a refresh would lose. */
  get busy() {
    return Boolean(this.pending) || this.reactions.picking || this.#line.onTrial;
  }

  /** @param {string | null} offered the token in a private link */
  start(offered) {
    if (!this.code) return this.#dispatch({ type: "down", outage: "noRoom" });
    this.#scope.every(PRESENCE_MS, () => {
      if (this.#shell.visible && this.view?.guest && !this.view.guest.bot) this.#line.request({ type: "sync" });
    });
    const withOwnToken = () => {
      if (offered !== null) this.#shell.toast({ kind: "news", phrase: ["device.stale"] });
      this.#line.connect(this.token);
    };
    if (isToken(offered)) this.#line.connect(offered, withOwnToken);
    else withOwnToken();
  }

  end() {
    this.#scope.end();
    this.#line.stop();
  }

  /** Comes back after being pushed out, or moves to another of this browser's seats. */
  reconnect(token = this.token) {
    this.outage = "lost";
    this.#line.connect(token);
    this.#dispatch({ type: "reconnect" });
  }

  /** @param {Stance} stance */
  choose(stance) {
    this.#dispatch({ type: "choose", stance });
  }

  /**
   * Sends one command at a time, and shows it as pending until the server has answered.
   * @param {Command} command @param {(problem: Problem) => void} [report] how to show a failure
   */
  async send(command, report = (problem) => this.#shell.toast(problem)) {
    if (this.pending) return null;
    if (this.outage) {
      report({ kind: "offline" });
      return null;
    }
    this.#setPending(command);
    const reply = await this.#scope.guard(this.#line.request(command));
    this.#setPending(null);
    if (reply?.type === "refused") report(problemOf(reply.refusal));
    return reply;
  }

  /** @param {View} view @param {string} name @param {(problem: Problem) => void} report */
  join({ round }, name, report) {
    if (this.outage) return report({ kind: "offline" });
    const [{ code, token }, { seats }] = [this, this.#services];
    // Before asking: if the reply is lost and the tab closed, the seat can still be found.
    seats.remember({ code, seat: "guest", token, name });
    this.send({ type: "join", round, name: sendableName(name) }, (problem) => {
      seats.forget((held) => held.token === token);
      report(problem);
    });
  }

  /** @param {Cell} at */
  fire(at) {
    if (this.stage.kind !== "battle" || this.pending) return;
    const { view, aimed } = this.stage;
    if (!view.to_move) return;
    if (view.to_move !== view.you) return this.#shell.toast({ kind: "refused", reason: "not_your_turn" });
    if (attackBy(view, nearSeat(view)).shots.includes(at))
      return this.#shell.toast({ kind: "refused", reason: "already_fired" });
    if (this.#shell.settings.aim && aimed !== at) {
      this.#shell.announce(t("say.aimed", { cell: at }));
      return this.#dispatch({ type: "aim", at });
    }
    this.send({ type: "fire", round: view.round, turn: view.turn, at });
  }

  /** Not through `send`: a reaction must never hold up a shot. @param {Emoji} emoji */
  async react(emoji) {
    this.reactions.setPicking(false);
    const reply = await this.#scope.guard(this.#line.request({ type: "react", emoji }));
    if (reply?.type !== "react")
      this.#shell.toast(reply?.type === "refused" ? problemOf(reply.refusal) : { kind: "offline" });
  }

  /** @param {View} view */
  async openReview({ round }) {
    const reply = await this.send({ type: "review", round });
    if (reply?.type === "review") this.#dispatch({ ...reply, type: "openReview" });
  }

  closeReview() {
    this.#dispatch({ type: "closeReview" });
  }

  /** Goes to a shot of the review, counted from 1, and may play on from there. @param {number} step */
  seek(step, playOn = false) {
    this.#cancelReviewStep();
    this.#dispatch({ type: "seek", step, playOn });
    this.#cancelReviewStep = this.#scope.after(REVIEW_STEP_MS, () => {
      if (this.stage.kind === "review" && this.stage.playing) this.seek(this.stage.step + 1, true);
    });
  }

  /** @param {Message} message */
  #hear(message) {
    if (message.type === "react") this.reactions.show(message.reaction, this.view);
    if (message.type !== "state") return;
    const [{ view }, { seats }] = [message, this.#services];
    // A join on its way has a seat noted for it already.
    if (view.you || this.pending?.type !== "join") seats.track(this.code, this.token, view);
    this.otherSeats = seats.others(this.code, this.token);
    this.outage = null;
    if (!this.#pacer.take(view)) this.#shell.redraw();
  }

  /** @param {View} view @param {View | null} before */
  #show(view, before) {
    if (view.round !== before?.round) this.reactions.picking = false;
    this.editor.catchUp(view);
    const halfPlaced = this.editor.draft.ships.length > 0;
    this.#dispatch({ type: "view", view, halfPlaced, holdsOtherSeat: this.otherSeats.length > 0 });
    narrate(this.#shell, before, view);
  }

  /** @param {Outage} outage */
  #goDown(outage) {
    if (outage === "noRoom") this.#services.seats.forget(({ code }) => code === this.code);
    this.outage = outage;
    // A deploy drops sockets.
    this.#shell.suspectUpdate();
    this.#dispatch({ type: "down", outage });
  }

  /** @param {Command | null} command */
  #setPending(command) {
    this.pending = command;
    this.#shell.redraw();
  }

  /** @param {StageEvent} event */
  #dispatch(event) {
    this.stage = nextStage(this.stage, event);
    this.#commit();
  }

  /** Keeps what a refresh needs, and draws. */
  #commit() {
    const { draft, round } = this.editor;
    if (this.view)
      writeTabRecord(this.#services.tab, this.code, { token: this.token, draft, round, stance: stanceOf(this.stage) });
    this.#shell.redraw();
  }
}
