import type { Scope } from "../../browser/scope.ts";
import type { Reaction, View } from "../../game/decode.ts";
import { nameOf } from "../../i18n/names.ts";
import { t } from "../../i18n/words.ts";
import type { Shell } from "../../ports.ts";
import type { Seat } from "../../protocol.ts";

const SHOWN_MS = 3000;

/** The reactions on screen, and whether the player is choosing one. */
export class Reactions {
  /** Each player's last. */
  shown: Partial<Record<Seat, Reaction>> = {};
  picking = false;
  #scope;
  #shell;

  constructor(scope: Scope, shell: Shell) {
    this.#scope = scope;
    this.#shell = shell;
  }

  setPicking(picking: boolean) {
    this.picking = picking;
    this.#shell.redraw();
  }

  show(reaction: Reaction, view: View | null) {
    if (!this.#shell.settings.reactions || !view) return;
    const { by, emoji } = reaction;
    this.shown[by] = reaction;
    this.#shell.redraw();
    this.#shell.announce(t("react.from", { name: nameOf(view[by]), text: t(`react.${emoji}`) }));
    if (by !== view.you) this.#shell.play("notice");
    this.#scope.after(SHOWN_MS, () => {
      if (this.shown[by] === reaction) delete this.shown[by];
      this.#shell.redraw();
    });
  }
}
