import { html, nothing } from "lit-html";
import type { View } from "../game/decode.ts";
import { betweenFriends, canFreeSeat, hasSecond, mayAbandon } from "../game/seats.ts";
import type { Key } from "../i18n/words.ts";
import { t } from "../i18n/words.ts";
import { button } from "../ui/controls.ts";
import type { Sheet } from "../ui/dialog.ts";
import type { IconName } from "../ui/icons.ts";
import type { DialogKind, Page, Session } from "./page.ts";

const SWITCHES = ["sound", "reactions", "cover", "aim"] as const;
/** Two at one device send no reactions, and see no fleet. */
const SHARED_SWITCHES = ["sound", "aim"] as const;

export function toggle(page: Page, name: (typeof SWITCHES)[number] | "onDevice") {
  const on = page.settings[name];
  return html`<label class="choice"><span><b>${t(`setting.${name}`)}</b><small>${t(`setting.${name}.how`)}</small></span>
    <input type="checkbox" role="switch" .checked=${on} @change=${() => page.saveSettings({ [name]: !on })}></label>`;
}

/** @param linked it has links of its own to give out */
function roomActions(page: Page, session: Session, view: View, linked: boolean) {
  const opens = (kind: DialogKind, label: Key, icon: IconName) =>
    button(t(label), () => page.showDialog(kind), { icon });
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

export function menu(page: Page, session: Session | null, gatheringActions?: unknown): Sheet {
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
