// The dialogs that belong to a gathering, and its part of the menu.
/** @import { Gathering } from "../../../game/decode.js" */
/** @import { GatheringDialog } from "./organiser-dialogs.js" */
/** @import { GatheringDialogKind, GatheringStay, Page } from "../../../app/page.js" */
import { html, nothing } from "lit-html";
import { isStillIn } from "../bracket.js";
import { rich, t } from "../../../i18n/words.js";
import { button } from "../../../ui/controls.js";
import { cardSheet } from "./champion.js";
import { entryForm } from "./entry.js";
import { askToRemove, finishButton, finishSheet, playersSheet, removeSheet, startSheet } from "./organiser-dialogs.js";
import { deviceSheet, stacked, tvSheet } from "../../room/dialogs.js";

/** @type {Record<GatheringDialogKind, GatheringDialog>} */
export const GATHERING_DIALOGS = {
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

/** @param {Page} page @param {GatheringStay} stay @param {Gathering} view */
export function gatheringActions(page, stay, view) {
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
