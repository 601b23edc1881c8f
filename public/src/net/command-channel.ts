import type { Scope } from "../browser/scope.ts";
import type { Message, View } from "../game/decode.ts";
import { ownSide } from "../game/seats.ts";
import { opponentOf } from "../game/view.ts";
import type { Command } from "../protocol.ts";

/** Whether a view shows that a command happened, or that it no longer matters. */
function isSettledBy(command: Command, view: View) {
  const [mine, over] = [ownSide(view), view.phase === "over"];
  const roundGone = "round" in command && command.round !== view.round;
  switch (command.type) {
    case "join":
      return Boolean(mine);
    case "claim":
      return Boolean(mine || (view.claim?.yours && view.claim.seat === command.seat));
    case "lock":
      return !mine || mine.ready;
    case "fire":
      return roundGone || over || Boolean(mine?.shots.includes(command.at));
    case "helm":
      return !mine?.auto;
    case "resign":
    case "abandon":
      return roundGone || over;
    case "show":
      return roundGone || Boolean(mine?.shown);
    case "rematch":
      return roundGone ? command.want : mine?.rematch === command.want;
    case "vacate":
    case "eject":
      return roundGone && view.began !== "rematch" && view.began !== "undo";
    case "admit":
      return view.claim?.ticket !== command.ticket && (!command.allow || opponentOf(view)?.keys === 2);
    case "revoke":
      return mine?.keys !== 2;
    case "confirm":
      return !view.can_undo;
    case "sync":
    case "invite":
    case "review":
    case "react":
      return false;
  }
}

/** The commands whose outcome is not known yet. */
export class Outbox {
  /** In the order sent. */
  commands: Command[] = [];
  #inDoubt: ((view: View) => void)[] = [];
  #scope;
  #request;
  #onChange;

  constructor(scope: Scope, request: (command: Command) => Promise<Message | null>, onChange: () => void) {
    this.#scope = scope;
    this.#request = request;
    this.#onChange = onChange;
  }

  /** Gives the reply. If that is lost, it waits for the next state, and gives that, or null if the command did not happen. */
  async send(command: Command): Promise<Message | null> {
    this.#set([...this.commands, command]);
    let reply = await this.#scope.guard(this.#request(command));
    if (!reply) {
      const view: View = await this.#scope.guard(new Promise((resolve) => this.#inDoubt.push(resolve)));
      if (isSettledBy(command, view)) reply = { type: "state", view };
    }
    if (this.commands.includes(command)) this.#set(this.commands.filter((other) => other !== command));
    return reply;
  }

  /** A shot that the view shows is over at once, so that one draw serves for both. */
  hear(view: View) {
    this.commands = this.commands.filter(
      (command) => command.type !== "fire" || !ownSide(view)?.shots.includes(command.at),
    );
    for (const judge of this.#inDoubt.splice(0)) judge(view);
  }

  #set(commands: Command[]) {
    this.commands = commands;
    this.#onChange();
  }
}
