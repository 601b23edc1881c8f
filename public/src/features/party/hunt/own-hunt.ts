import { landingSound, ShotEffects } from "../../../board/shot-effects.ts";
import type { Scope } from "../../../browser/scope.ts";
import { reportsSince } from "../../../game/moves.ts";
import { viewOfHunt } from "../../../game/new-view.ts";
import type { View } from "../../../game/view.ts";
import { reportText } from "../../../i18n/phrases.ts";
import { t } from "../../../i18n/words.ts";
import { CommandChannel } from "../../../net/command-channel.ts";
import type { Connection } from "../../../net/connection.ts";
import { decodeView } from "../../../net/decode.ts";
import type { Page } from "../../../ports/page.ts";
import type { Cell, PartyCommand, PartyHunt } from "../../../protocol.ts";

/** How long the grid stays once a hunt is over, so that its last shot is seen and a last tap lands on nothing. */
export const LINGER_MS = 1800;

type Shot = Extract<PartyCommand, { type: "fire" }>;
/** Names one sea of one edition. */
type SeaId = { edition: number; number: number };

export const isSameSea = (one: SeaId, other: SeaId) => one.edition === other.edition && one.number === other.number;

const isSettledBy = (shot: Shot, hunt: PartyHunt) =>
  !isSameSea(shot, hunt) || hunt.over || hunt.shots.includes(shot.at);

/** A player's own hunt, in a raid or a challenge. There are no turns, so a shot never waits for the one before it. */
export class OwnHunt {
  /** The hunt as it was sent, and as a room's view for the board to draw. */
  current: { hunt: PartyHunt; view: View } | null = null;
  /** With the setting to aim first, the cell that a second tap fires at. */
  aimed: Cell | null = null;
  /** The hunt has ended before the player's eyes, and its grid should stay for a moment. */
  justEnded = false;
  readonly effects;
  #scope;
  #shots;
  #page;
  #onEnded;

  /** `onEnded` runs when the grid of a hunt that has just ended gives way. */
  constructor(scope: Scope, page: Page, connection: Pick<Connection, "outage" | "request">, onEnded: () => void) {
    this.#onEnded = onEnded;
    this.#scope = scope;
    this.#page = page;
    this.effects = new ShotEffects(scope, page);
    this.#shots = new CommandChannel(scope, { connection, isSettledBy, onChange: () => page.redraw() });
  }

  /** The cells whose result has not come yet. */
  get pending() {
    const hunt = this.current?.hunt;
    return this.#shots.pending.filter((shot) => hunt && isSameSea(shot, hunt)).map(({ at }) => at);
  }

  onHunt(hunt: PartyHunt) {
    const last = this.current;
    const before = last && isSameSea(last.hunt, hunt) && last.hunt.player === hunt.player ? last.view : null;
    const view = decodeView(viewOfHunt(hunt));
    this.current = { hunt, view };
    if (!before || hunt.over || hunt.shots.includes(this.aimed ?? "")) this.aimed = null;
    if (before?.to_move && hunt.over) this.#linger();
    this.#shots.onView(hunt, (shot) => isSettledBy(shot, hunt));
    const wait = this.effects.onView(before, view);
    for (const report of before ? reportsSince(before, view) : []) {
      this.#page.announce(t("say.yourShot", { cell: report.at, result: reportText(view, report) }));
      this.#page.play(landingSound(view, report) ?? "miss", wait);
    }
  }

  async fire(at: Cell) {
    const [hunt, { pending }, page] = [this.current?.hunt, this, this.#page];
    if (!hunt || hunt.over || pending.includes(at) || pending.length === hunt.shots_left) return;
    if (hunt.shots.includes(at)) return page.toast({ kind: "refused", reason: "already_fired" });
    if (page.settings.aim && this.aimed !== at) {
      this.aimed = at;
      page.announce(t("say.aimed", { cell: at }));
      return page.redraw();
    }
    const sent = this.#shots.send({ type: "fire", edition: hunt.edition, number: hunt.number, at });
    if (this.pending.includes(at)) this.effects.launch("host", at);
    page.redraw();
    const { problem } = await sent;
    // The hunt ended while the shot was on its way, which the screen shows already.
    const cameLate = problem?.kind === "refused" && ["wrong_phase", "stale"].includes(problem.reason);
    if (problem && !cameLate) page.toast(problem);
  }

  #linger() {
    this.justEnded = true;
    this.#scope.after(LINGER_MS, () => {
      this.justEnded = false;
      this.#page.redraw();
      this.#onEnded();
    });
  }
}
