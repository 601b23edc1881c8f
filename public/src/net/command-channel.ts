import type { Scope } from "../browser/scope.ts";
import { type Problem, problemOf } from "../i18n/problems.ts";
import type { Command, PartyCommand, Seat } from "../protocol.ts";
import type { Connection } from "./connection.ts";
import type { Message } from "./decode.ts";

/** A command that succeeded has no `problem`. Its `reply` is missing if that was lost. */
type CommandOutcome = { reply?: Message; problem?: Problem };

type Pending<C> = { command: C; seat: Seat | undefined };

interface ChannelOptions<C, V> {
  connection: Pick<Connection, "outage" | "request">;
  /** Whether a view shows that a command happened, or that it no longer matters. */
  isSettledBy(command: C, view: V, seat: Seat | undefined): boolean;
  /** The pending commands have changed. */
  onChange(): void;
}

/**
 * Sends a room's or a party's commands, and finds out what became of each. A command is never queued or sent twice.
 * If its reply is lost, it stays pending until the next view, which shows whether it happened.
 */
export class CommandChannel<C extends Command | PartyCommand, V> {
  #pending: Pending<C>[] = [];
  #awaitingView: ((view: V) => void)[] = [];
  #scope;
  #options;

  constructor(scope: Scope, options: ChannelOptions<C, V>) {
    this.#scope = scope;
    this.#options = options;
  }

  /** The commands whose outcome is not known yet, in the order sent. */
  get pending() {
    return this.#pending.map(({ command }) => command);
  }

  async send(command: C, seat?: Seat): Promise<CommandOutcome> {
    const { connection, isSettledBy, onChange } = this.#options;
    if (connection.outage) return { problem: { kind: connection.outage === "spent" ? "spent" : "offline" } };
    const entry = { command, seat };
    this.#pending.push(entry);
    onChange();
    const reply = await this.#scope.guard(connection.request(command, seat));
    const happened = reply ?? isSettledBy(command, await this.#nextView(), seat);
    if (this.#remove((other) => other === entry)) onChange();
    if (!happened) return { problem: { kind: "lost", shot: command.type === "fire" } };
    return reply?.type === "refused" ? { problem: problemOf(reply) } : { reply: reply ?? undefined };
  }

  /** Call this with every view. A command that `isShown` stops being pending at once, which saves a second draw. */
  onView(view: V, isShown: (command: C, seat: Seat | undefined) => boolean = () => false) {
    this.#remove(({ command, seat }) => isShown(command, seat));
    for (const resolve of this.#awaitingView.splice(0)) resolve(view);
  }

  #nextView() {
    return this.#scope.guard(new Promise<V>((resolve) => this.#awaitingView.push(resolve)));
  }

  /** Returns whether it removed any. */
  #remove(isDone: (entry: Pending<C>) => boolean) {
    const count = this.#pending.length;
    this.#pending = this.#pending.filter((entry) => !isDone(entry));
    return this.#pending.length < count;
  }
}
