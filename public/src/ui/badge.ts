import { html } from "lit-html";
import { type Look, lookIn } from "../game/looks.ts";
import type { View } from "../game/view.ts";
import type { Seat } from "../protocol.ts";

/** A style that gives an element the player's colour as `--player`. */
export const playerColour = ({ colour }: Look) => `--player:${colour}`;

/** The name beside it says the same, so screen readers skip it. */
export const badge = (look: Look) =>
  html`<span class="badge ${look.shape}" aria-hidden="true" data-creature=${look.creature} .style=${playerColour(look)}></span>`;

export const seatBadge = (view: View, seat: Seat) => badge(lookIn(view, seat));
