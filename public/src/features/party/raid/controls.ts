// The organiser's buttons during a raid.

import { html, nothing } from "lit-html";
import { t } from "../../../i18n/words.ts";
import { button } from "../../../ui/controls.ts";
import type { PartySession } from "../session.ts";
import type { RaidParty } from "./standings.ts";

/** The two stages share no button, so a second press of "Next" cannot end the sea that the first began. */
export function paceControls(party: PartySession, { organiser, edition, raid }: RaidParty) {
  if (!organiser) return nothing;
  const { number, of, stage, due_in } = raid;
  const next = () => party.send({ type: "next", edition, number, during: stage });
  if (stage === "sea")
    return html`<div class="pace row compact">${button(t("raid.endSea"), next, { icon: "flag" })}</div>`;
  const isHeld = due_in === null;
  const hold = () => party.send({ type: "hold", edition, number });
  return html`<div class="pace row compact">${button(t(isHeld ? "raid.held" : "raid.hold"), hold, { icon: "pause", disabled: isHeld, focus: party.isTv })}
    ${button(t(number < of ? "raid.next" : "raid.toPodium"), next, { variant: "primary", icon: "play" })}</div>`;
}
