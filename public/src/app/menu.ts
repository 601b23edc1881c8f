/** @import { View } from "../game/decode.ts" */
/** @import { Key } from "../i18n/words.ts" */
/** @import { IconName } from "../ui/icons.ts" */
/** @import { Sheet } from "../ui/dialog.ts" */
/** @import { DialogKind, Page, Session } from "./page.ts" */
import { html, nothing } from "lit-html";
import { betweenFriends, canFreeSeat, hasSecond, mayAbandon } from "../game/seats.ts";
import { t } from "../i18n/words.ts";
import { button } from "../ui/controls.ts";

const SWITCHES = /** @type {const} */ (["sound", "reactions", "cover", "aim"]);
/** Two at one device send no reactions, and see no fleet. */
const SHARED_SWITCHES = /** @type {const} */ (["sound", "aim"]);

/** @param {Page} page @param {(typeof SWITCHES)[number] | "onDevice"} name */
export function toggle(page, name) {
  const on = page.settings[name];
  return html`<label class="choice"><span><b>${t(`setting.${name}`)}</b><small>${t(`setting.${name}.how`)}</small></span>
    <input type="checkbox" role="switch" .checked=${on} @change=${() => page.saveSettings({ [name]: !on })}></label>`;
}

/** @param {Page} page @param {Session} session @param {View} view @param {boolean} linked it has links of its own to give out */
function roomActions(page, session, view, linked) {
  /** @param {DialogKind} kind @param {Key} label @param {IconName} icon */
  const opens = (kind, label, icon) => button(t(label), () => page.showDialog(kind), { icon });
  function reclaim() {
    page.showDialog(null);
    session.choose("reclaiming");
  }
  const resign = view.phase === "battle" && opens("resign", "resign.title", "flag");
  if (session.local) return session.local !== "daily" && resign;
  const mayReclaim = !view.you && betweenFriends(view) && !session.otherSeats.length;
  return [
    linked && view.you && opens("device", "device.title", "phone"),
    linked && opens("tv", "tv.title", "screen"),
    mayReclaim && button(t("reclaim.open"), reclaim, { icon: "anchor" }),
    hasSecond(view) && opens("second", "second.title", "eye"),
    view.you && canFreeSeat(view) && opens("vacate", `vacate.${view.you}`, "leave"),
    mayAbandon(view) && button(t("find.another"), () => session.stranger.leave(view), { icon: "search" }),
    view.you && resign,
  ].map((action) => action || nothing);
}

/** @param {Page} page @param {Session | null} session @param {unknown} [gatheringActions] @returns {Sheet} */
export function menu(page, session, gatheringActions) {
  const inRoom =
    session &&
    !session.watchOnly &&
    "view" in session.stage &&
    roomActions(page, session, session.stage.view, !gatheringActions);
  const body = html`<div class="stack">
    ${button(t("rules.title"), () => page.showDialog("rules"), { icon: "book" })} ${gatheringActions ?? nothing} ${inRoom || nothing}
    <div>${(session?.local === "pair" ? SHARED_SWITCHES : SWITCHES).map((name) => toggle(page, name))}</div>
  </div>`;
  return { title: "menu.title", body };
}
