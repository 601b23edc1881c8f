import type { Scope } from "../../../browser/scope.ts";
import type { View } from "../../../game/view.ts";
import { named } from "../../../i18n/names.ts";
import { problemOf } from "../../../i18n/problems.ts";
import { t } from "../../../i18n/words.ts";
import type { Connection } from "../../../net/connection.ts";
import type { Page } from "../../../ports/page.ts";
import type { Emoji, Seat } from "../../../protocol.ts";

const SHOWN_MS = 3000;

type Reaction = { by: Seat; emoji: Emoji };

/** The reactions on screen, and the picker that sends one. */
export class Reactions {
  /** Each player's latest. */
  shown: Partial<Record<Seat, Reaction>> = {};
  picking = false;
  #scope;
  #page;
  #connection;

  constructor(scope: Scope, page: Page, connection: Connection) {
    this.#scope = scope;
    this.#page = page;
    this.#connection = connection;
  }

  setPicking(picking: boolean) {
    // An open picker would cover the notice of the outage.
    if (picking && this.#connection.outage) return this.#page.toast({ kind: "offline" });
    this.picking = picking;
    this.#page.redraw();
  }

  /** A reaction is never a pending command, since it must not hold up a shot. */
  async send(emoji: Emoji) {
    this.setPicking(false);
    const reply = await this.#scope.guard(this.#connection.request({ type: "react", emoji }));
    if (reply?.type !== "react") this.#page.toast(reply?.type === "refused" ? problemOf(reply) : { kind: "offline" });
  }

  show(reaction: Reaction, view: View | null) {
    if (!this.#page.settings.reactions || !view) return;
    const { by, emoji } = reaction;
    this.shown[by] = reaction;
    this.#page.redraw();
    this.#page.announce(t("react.from", { ...named(view[by]), text: t(`react.${emoji}`) }));
    if (by !== view.you) this.#page.play("notice");
    this.#scope.after(SHOWN_MS, () => {
      if (this.shown[by] === reaction) delete this.shown[by];
      this.#page.redraw();
    });
  }
}
