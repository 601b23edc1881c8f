// The dialogs that belong to a room.

import { html, nothing } from "lit-html";
import { externalBrowserUrl } from "../../browser/in-app.ts";
import { fleetIsElsewhere, isKnockout } from "../../game/seats.ts";
import type { View } from "../../game/view.ts";
import { named } from "../../i18n/names.ts";
import { t, tHtml } from "../../i18n/words.ts";
import type { DialogKind, Page, RoomDialogKind } from "../../ports/page.ts";
import type { Command } from "../../protocol.ts";
import { button } from "../../ui/controls.ts";
import { closeButton, confirmRow, type Dialog, stackedDialog } from "../../ui/dialog.ts";
import { ticketNumber } from "../../ui/invitation.ts";
import { deviceDialog, linkField, privateLink, tvDialog } from "../../ui/link-dialogs.ts";
import { handOffDialog } from "./long-turns/views.ts";
import { winsLine } from "./result/parts.ts";
import type { RoomSession } from "./session/session.ts";

type RoomDialog = (page: Page, session: RoomSession, view: View) => Dialog;

async function acceptSecondDevice(page: Page, session: RoomSession, view: View) {
  if (await session.acceptSecondDevice(view)) page.showDialog(null);
}

const ROOM_DIALOGS: Record<RoomDialogKind, RoomDialog> = {
  device: (page, session) => deviceDialog(page, session, "device.how"),

  switchBrowser: (page, session) =>
    stackedDialog(
      "switchBrowser.title",
      html`<p>${t("switchBrowser.how")}</p>
      <a class="button primary" href=${externalBrowserUrl(privateLink(session), navigator.userAgent)} target="_blank" rel="noreferrer">${t("switchBrowser.open")}</a>
      <p class="muted">${t("switchBrowser.byHand")}</p>${linkField(page, privateLink(session), "device.link")}
      <p class="note">${t("device.warning")}</p>`,
    ),

  tv: tvDialog,

  handOff: handOffDialog,

  resign: (page, session, view) =>
    stackedDialog(
      "resign.ask",
      html`<p>${t(isKnockout(view) ? "resign.knockout" : "resign.how")}</p>${confirmRow(page, session, "resign.title", () => session.send({ type: "resign", round: view.round }))}`,
    ),

  vacate(page, session, view) {
    const title = `vacate.${view.you ?? "guest"}` as const;
    async function free() {
      const freed = await session.send({ type: view.you === "host" ? "eject" : "vacate", round: view.round });
      if (!freed || view.you === "host") return;
      // Someone who chose to leave has nothing to be told.
      session.choose("playing");
      page.go("/");
    }
    return stackedDialog(title, html`<p>${t(`${title}.how`)}</p>${confirmRow(page, session, title, free)}`);
  },

  admit(page, session, view) {
    const { seat = "guest", ticket = "" } = view.claim ?? {};
    const [own, inUse, busy] = [seat === view.you, view[seat]?.online, Boolean(session.pending)];
    const name = named(view[seat]);
    const answer = (allow: boolean): Command => ({ type: "admit", round: view.round, ticket, allow });
    const yes = own
      ? button(t("admit.itsMe"), () => page.showDialog("device"))
      : button(t("admit.allow"), () => session.send(answer(true)), { variant: "primary", disabled: inUse, busy });
    return stackedDialog(
      "admit.title",
      html`<p>${own ? t("admit.own") : tHtml("admit.how", name)}</p>${ticketNumber(ticket)}
      ${own ? nothing : html`<p class="note">${t(inUse ? "admit.inUse" : "admit.check")}</p>`}
      <div class="row">${button(t("admit.refuse"), () => session.send(answer(false)), { busy })} ${yes}</div>`,
    );
  },

  second(page, session, view) {
    const [busy, undo] = [Boolean(session.pending), Boolean(view.can_undo)];
    const revoke = () => session.send({ type: "revoke", round: view.round, undo });
    return stackedDialog(
      "second.title",
      html`<p>${t("second.how")}</p>${fleetIsElsewhere(view) ? html`<p class="note">${t("second.placedThere")}</p>` : nothing}
      ${undo ? html`<p class="muted">${t("second.undo.how")}</p>` : nothing}
      <div class="row">${button(t("second.keep"), () => acceptSecondDevice(page, session, view), { disabled: busy })}
        ${button(t(undo ? "second.undo" : "second.revoke"), revoke, { busy })}</div>`,
    );
  },

  undone(page, session, view) {
    function playOn() {
      session.acknowledgeUndo(view);
      page.showDialog(null);
    }
    return stackedDialog(
      "undone.title",
      html`<p>${t(view.undone_by === view.you ? "undone.byYou" : "undone.byThem")}</p>
      <p>${t(view.began === "undo" ? "undone.again" : "undone.wins")}</p>${winsLine(view)}
      ${button(t("hidden.ok"), playOn, { variant: "primary" })}`,
    );
  },

  hidden: (page) =>
    stackedDialog(
      "hidden.title",
      html`<p>${t("hidden.why")}</p><p class="muted">${t("hidden.still")}</p>${closeButton(page, "hidden.ok")}`,
    ),
};

export function roomDialog(page: Page, session: RoomSession, kind: DialogKind) {
  const dialogs: Partial<Record<DialogKind, RoomDialog>> = ROOM_DIALOGS;
  return (session.view && dialogs[kind]?.(page, session, session.view)) ?? null;
}
