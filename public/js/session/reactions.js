/** @import { Scope } from "../browser/scope.js" */
/** @import { Reaction, View } from "../game/known.js" */
/** @import { Shell } from "./surroundings.js" */
import { nameOf } from "../text/names.js";
import { t } from "../text/words.js";

const SHOWN_MS = 3000;

/** The reaction on screen, and whether the player is choosing one. */
export class Reactions {
  /** @type {Reaction | null} */
  shown = null;
  picking = false;
  #cancelHiding = () => {};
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
    this.#set(reaction);
    this.#shell.announce(t("react.from", { name: nameOf(view[reaction.by]), text: t(`react.${reaction.emoji}`) }));
    if (reaction.by !== view.you) this.#shell.play("notice");
    this.#cancelHiding();
    this.#cancelHiding = this.#scope.after(SHOWN_MS, () => this.#set(null));
  }

  /** @param {Reaction | null} reaction */
  #set(reaction) {
    this.shown = reaction;
    this.#shell.redraw();
  }
}
