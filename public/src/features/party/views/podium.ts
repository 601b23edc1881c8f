// The first three places of a raid or a knockout.

import { html, nothing } from "lit-html";
import { t } from "../../../i18n/words.ts";
import type { PartyView } from "../../../protocol.ts";
import { icon } from "../../../ui/icons.ts";
import { badgeAndName } from "./badge.ts";

/** Any more would push the podium off a TV. The table has them all. */
const MAX_ON_A_STEP = 3;

/** Those who tie share a step, as a knockout's two losing semi-finalists do. */
export type Step = { players: number[]; rank: number; note?: string };

export function podium(view: PartyView, steps: Step[]) {
  if (!steps.length) return nothing;
  const drawStep = ({ players, rank, note }: Step) => html`<li data-rank=${rank}>
    ${players.slice(0, MAX_ON_A_STEP).map((id) => html`<p>${badgeAndName(view, id)}</p>`)}
    <div class="step"><b>${rank === 1 ? icon("trophy") : nothing}${rank}</b>${note ? html`<small>${note}</small>` : nothing}</div></li>`;
  return html`<ol class="podium" aria-label=${t("champion.podium")}>${steps.map(drawStep)}</ol>`;
}
