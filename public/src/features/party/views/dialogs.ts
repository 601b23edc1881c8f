// The dialogs that belong to a gathering, and its part of the menu.

import { html, nothing } from "lit-html";
import type { GatheringDialogKind, GatheringStay, Page } from "../../../app/page.ts";
import type { Gathering } from "../../../game/decode.ts";
import { rich, t } from "../../../i18n/words.ts";
import { button } from "../../../ui/controls.ts";
import { deviceSheet, stacked, tvSheet } from "../../room/dialogs.ts";
import { isStillIn } from "../bracket.ts";
import { cardSheet } from "./champion.ts";
import { entryForm } from "./entry.ts";
import type { GatheringDialog } from "./organiser-dialogs.ts";
import { askToRemove, finishButton, finishSheet, playersSheet, removeSheet, startSheet } from "./organiser-dialogs.ts";

export const GATHERING_DIALOGS: Record<GatheringDialogKind, GatheringDialog> = {
  enter: (page, stay, view) =>
    stacked("gather.playToo", html`<p class="note">${t("gather.playToo.how")}</p>${entryForm(page, stay, view)}`),
  device: (page, stay, { organiser }) =>
    deviceSheet(page, stay, organiser ? "gather.device" : "device.how", stay.isBigScreen),
  players: playersSheet,
  start: startSheet,
  finish: finishSheet,
  remove: removeSheet,
  tv: tvSheet,
  card: cardSheet,
};

export function gatheringActions(page: Page, stay: GatheringStay, view: Gathering) {
  const { you, organiser } = view;
  const [member, idle] = [you || organiser, !stay.usher.session];
  return [
    organiser && button(t("gather.players"), () => page.showDialog("players"), { icon: "friends" }),
    finishButton(page, view),
    member && button(t("device.title"), () => page.showDialog("device"), { icon: "phone" }),
    !stay.watchOnly && button(t("tv.title"), () => page.showDialog("tv"), { icon: "screen" }),
    member &&
      idle &&
      !isStillIn(view, you ?? 0) &&
      button(t("gather.addPlayer"), () => stay.switchTo(), { icon: "anchor" }),
    idle &&
      stay.otherPlaces.map(({ token, name }) =>
        button(name ? rich("join.continue", { name }) : t("gather.asOrganiser"), () => stay.switchTo(token)),
      ),
    you && idle && button(t("gather.leave"), () => askToRemove(page, stay, view, you), { icon: "leave" }),
  ].map((action) => action || nothing);
}
