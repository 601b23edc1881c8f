/** @import { Seat } from "../../protocol.ts" */
/** @import { Scope } from "../../browser/scope.ts" */
/** @import { Reaction, View } from "../../game/decode.ts" */
/** @import { Shell } from "../../ports.ts" */
import { nameOf } from "../../i18n/names.ts";
import { t } from "../../i18n/words.ts";

const SHOWN_MS = 3000;

/** The reactions on screen, and whether the player is choosing one. */
export class Reactions {
  /** Each player's last. @type {Partial<Record<Seat, Reaction>>} */
  shown = {};
  picking = false;
  #scope;
  #shell;

  /** @param {Scope} scope @param {Shell} shell */
  constructor(scope, shell) {
    this.#scope = scope;
    this.#shell = shell;
  }

  /** @param {boolean} picking */
  setPicking(picking) {
    this.picking = picking;
    this.#shell.redraw();
  }

  /** @param {Reaction} reaction @param {View | null} view */
  show(reaction, view) {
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
