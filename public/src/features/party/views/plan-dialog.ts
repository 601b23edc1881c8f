// The organiser's choice of the next game.

import { html } from "lit-html";
import { t } from "../../../i18n/words.ts";
import type { Page } from "../../../ports/page.ts";
import { type PartyView, RAID_SECONDS } from "../../../protocol.ts";
import { button } from "../../../ui/controls.ts";
import { type Dialog, stackedDialog } from "../../../ui/dialog.ts";
import { segments } from "../../../ui/fields.ts";
import { gameTerms } from "../../../ui/invitation.ts";
import { knockoutMinutes, LONGER_SECONDS, type Plan, RAID_MINUTES, seasIn } from "../plan.ts";
import type { PartySession } from "../session.ts";

export const lengthText = (view: PartyView, { format, minutes }: Plan) =>
  t("preset.length", { count: format === "raid" ? minutes : knockoutMinutes(view) });

function raidOptions(party: PartySession, plan: Plan) {
  const length = segments("minutes", t("plan.length"), {
    values: RAID_MINUTES,
    chosen: plan.minutes,
    label: (count) => t("plan.minutes", { count }),
    onPick: (minutes) => party.choose({ ...plan, minutes }),
  });
  const time = segments("seconds", t("plan.time"), {
    values: [RAID_SECONDS, LONGER_SECONDS],
    chosen: plan.seconds,
    explanation: t("plan.seas", { seas: t("award.seas", { count: seasIn(plan) }) }),
    label: (seconds) => t(seconds === RAID_SECONDS ? "plan.usualTime" : "plan.moreTime"),
    onPick: (seconds) => party.choose({ ...plan, seconds }),
  });
  return html`${length}${time}`;
}

export function planDialog(page: Page, party: PartySession, view: PartyView): Dialog {
  const plan = party.planFor(view);
  const formats = segments("format", t("plan.kind"), {
    values: ["raid", "knockout"] as const,
    chosen: plan.format,
    explanation: t(`plan.${plan.format}.how`),
    label: (format) => html`<b>${t(`plan.${format}`)}</b> <small>${lengthText(view, { ...plan, format })}</small>`,
    onPick: (format) => party.choose({ ...plan, format }),
  });
  return stackedDialog(
    "plan.title",
    html`${formats}${plan.format === "raid" ? raidOptions(party, plan) : gameTerms(view)}
      ${button(t("plan.done"), () => page.showDialog(null), { variant: "primary" })}`,
  );
}
