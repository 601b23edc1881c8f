import type { Scope } from "../../../browser/scope.ts";
import { viewOfHunt } from "../../../game/new-view.ts";
import { rowOf } from "../../../game/party-table.ts";
import type { View } from "../../../game/view.ts";
import { CommandChannel } from "../../../net/command-channel.ts";
import type { Connection } from "../../../net/connection.ts";
import { decodeView, type Message } from "../../../net/decode.ts";
import type { Page } from "../../../ports/page.ts";
import type { PartyCommand, PartyHunt, PartyView } from "../../../protocol.ts";
import { ReviewPlayer } from "../../room/index.ts";
import { playerNameOf } from "../phrases.ts";
import { playerOf } from "../players.ts";
import { narrateChallenge } from "./narration.ts";

/** A hunt as it was sent, and as a room's view for a board to draw. */
type ShownHunt = { hunt: PartyHunt; view: View };

/** The hunt from a watcher's side, so that its captions name the hunter. */
function asWatched(hunt: PartyHunt, name: string): ShownHunt {
  const view = viewOfHunt(hunt);
  return { hunt, view: decodeView({ ...view, you: null, host: { ...view.host, name } }) };
}

/** What a visit to a challenge holds, besides the party's view and the player's own hunt. */
export class Challenge {
  /** The hunt that the author has open. */
  inspected: ShownHunt | null = null;
  readonly reviewer;
  #view: PartyView | null = null;
  #requests;
  #page;

  constructor(scope: Scope, page: Page, connection: Pick<Connection, "outage" | "request">) {
    this.reviewer = new ReviewPlayer(scope, page);
    this.#page = page;
    // These only read, so no view shows what a lost reply held.
    const options = { connection, isSettledBy: () => false, onChange: () => page.redraw() };
    this.#requests = new CommandChannel<PartyCommand, PartyView>(scope, options);
  }

  get pending() {
    return this.#requests.pending[0] ?? null;
  }

  onView(before: PartyView | null, view: PartyView) {
    this.#view = view;
    this.#requests.onView(view);
    if (view.you !== before?.you) this.reviewer.review = null;
    if (before) narrateChallenge(this.#page, before, view);
    const open = this.inspected?.hunt;
    if (open && !playerOf(view, open.player)) this.inspected = null;
    else if (open && rowOf(view, open.player)?.shots !== open.shots.length) this.inspect(open.player);
  }

  /** Opens a hunt for the author, or brings the open one up to date. */
  async inspect(player: number) {
    const wasOpen = Boolean(this.inspected);
    const hunt = await this.#ask({ type: "inspect", player });
    if (hunt?.type !== "hunt" || !("player" in hunt) || !this.#view || (wasOpen && !this.inspected)) return;
    this.inspected = asWatched(hunt, playerNameOf(this.#view, player));
    if (wasOpen) this.#page.redraw();
    else this.#page.showDialog("hunt");
  }

  async openReview({ hunt, view }: ShownHunt) {
    const reply = await this.#ask({ type: "review", player: hunt.player });
    if (reply?.type !== "review") return;
    this.#page.showDialog(null);
    this.reviewer.open(view, reply.shots);
  }

  async #ask(command: PartyCommand): Promise<Message | undefined> {
    if (this.pending) return undefined;
    const { reply, problem } = await this.#requests.send(command);
    if (problem) this.#page.toast(problem);
    return reply;
  }
}
