// A party's players have numbered badges.

import { html, nothing } from "lit-html";
import { lookOf } from "../../../game/looks.ts";
import type { PartyView } from "../../../protocol.ts";
import { badge, playerColour } from "../../../ui/badge.ts";
import { playerNameOf } from "../phrases.ts";
import { anyPlayerOf } from "../players.ts";

export const colourOf = (number = 0) => playerColour(lookOf(number));

export const badgeOf = (number: number | undefined) => (number === undefined ? nothing : badge(lookOf(number)));

export const badgeAndName = (view: PartyView, id: number) =>
  html`${badgeOf(anyPlayerOf(view, id)?.badge)}<bdi class="name">${playerNameOf(view, id)}</bdi>`;
