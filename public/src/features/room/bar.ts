// A room's parts of the top bar and the menu. Reactions are in the bar, where they can never cover a grid.

import { html, nothing } from "lit-html";
import {
  betweenFriends,
  betweenPeople,
  canFreeSeat,
  getsNotices,
  hasSecondDevice,
  mayAbandon,
  ownSide,
  withStranger,
} from "../../game/seats.ts";
import type { View } from "../../game/view.ts";
import { named, nameOf } from "../../i18n/names.ts";
import { type Key, t, tHtml } from "../../i18n/words.ts";
import type { Outage } from "../../net/transport.ts";
import type { Bar } from "../../ports/controller.ts";
import type { DialogKind, Page } from "../../ports/page.ts";
import { alertButton, button } from "../../ui/controls.ts";
import type { IconName } from "../../ui/icons.ts";
import { noticesButton, noticesOffer } from "../../ui/notice-buttons.ts";
import { newOpponentButton } from "../matchmaking/index.ts";
import { reactionBubble, reactionPicker } from "./reactions/view.ts";
import type { RoomSession } from "./session/session.ts";

export function reconnectingAlert(page: Page, outage: Outage) {
  if (outage === "spent") return alertButton("admit", "spent.short", () => page.showDialog("spent"));
  return html`<p class="reconnecting" role="status"><span class="spinner"></span>${t(outage === "unreadable" ? "link.waiting" : "link.reconnecting")}</p>`;
}

function alertOf(page: Page, { stage, outage, alerts: { current }, reactions, subscriber }: RoomSession) {
  if (!("view" in stage)) return null;
  // A watcher's screen shows outages and reactions itself, large.
  if (stage.kind !== "watch" && stage.kind !== "seat-free") {
    if (outage) return reconnectingAlert(page, outage);
    const shown = Object.values(reactions.shown);
    if (shown.length) return shown.map(({ by, emoji }) => reactionBubble(emoji, nameOf(stage.view[by])));
  }
  if (current) return alertButton(current, `${current}.short`, () => page.showDialog(current));
  return subscriber.isOffering ? noticesOffer(page) : null;
}

export function roomBar(page: Page, session: RoomSession): Bar {
  const { view, reactions } = session;
  const canReact = view?.you && betweenPeople(view) && page.settings.reactions;
  return {
    alert: alertOf(page, session),
    // A stranger is told the name that the server gave them.
    title:
      view && withStranger(view) ? html`<p class="brand name">${tHtml("find.you", named(ownSide(view)))}</p>` : null,
    tools: canReact ? reactionPicker(reactions) : nothing,
  };
}

export const resignAction = (page: Page, view: View | null) =>
  view?.phase === "battle" && button(t("resign.title"), () => page.showDialog("resign"), { icon: "flag" });

/** A party's room has no links of its own to give out. */
export function roomActions(page: Page, session: RoomSession, { withLinks }: { withLinks: boolean }) {
  if (session.watchOnly || !("view" in session.stage)) return nothing;
  const { view } = session.stage;
  const opens = (kind: DialogKind, label: Key, icon: IconName) =>
    button(t(label), () => page.showDialog(kind), { icon });
  function reclaim() {
    page.showDialog(null);
    session.choose("reclaiming");
  }
  const mayReclaim = !view.you && betweenFriends(view) && !session.otherSeats.length;
  return [
    getsNotices(view) && noticesButton(page),
    withLinks && view.you && opens("device", "device.title", "phone"),
    withLinks && opens("tv", "tv.title", "screen"),
    mayReclaim && button(t("reclaim.open"), reclaim, { icon: "anchor" }),
    hasSecondDevice(view) && opens("second", "second.title", "eye"),
    view.you && canFreeSeat(view) && opens("vacate", `vacate.${view.you}`, "leave"),
    mayAbandon(view) && newOpponentButton(session, view),
    view.you && resignAction(page, view),
  ].map((action) => action || nothing);
}
