// A player's badge. Its creature and its shape tell 64 players apart without its colour.

import { html, nothing } from "lit-html";
import type { PartyView } from "../../../protocol.ts";
import { playerNameOf } from "../phrases.ts";
import { anyPlayerOf } from "../players.ts";

/** Each is at least as old as Emoji 12, so that old phones and televisions have it. */
const CREATURES = [..."🐙🐬🦀🐢🐳🐠🦈🐧🦑🐡🦐🐚🦦🐟🦞🐊"];
const SHAPES = ["round", "square", "hexagon", "shield"];
/** Light enough for dark text, and to be read on the night sea. Nine, so that one creature comes in four colours. */
const COLOURS = ["#ffd54f", "#ff9ec4", "#6fe3ff", "#ffab6b", "#b9f27c", "#c7a6ff", "#7fe8c3", "#9db8ff", "#f2e8d5"];

export const lookOf = (badge: number) => ({
  creature: CREATURES[badge % CREATURES.length],
  shape: SHAPES[Math.floor(badge / CREATURES.length)],
  colour: COLOURS[badge % COLOURS.length],
});

/** A style that gives an element the player's colour as `--player`. */
export const colourOf = (badge = 0) => `--player:${lookOf(badge).colour}`;

/** The name beside it says the same, so screen readers skip it. */
export function badgeOf(badge: number | undefined) {
  if (badge === undefined) return nothing;
  const { creature, shape } = lookOf(badge);
  return html`<span class="badge ${shape}" aria-hidden="true" data-creature=${creature} .style=${colourOf(badge)}></span>`;
}

export const badgeAndName = (view: PartyView, id: number) =>
  html`${badgeOf(anyPlayerOf(view, id)?.badge)}<bdi class="name">${playerNameOf(view, id)}</bdi>`;
