// The dialogs that belong to a room.

import { html, nothing } from "lit-html";
import type { Page, RoomDialogKind, Session } from "../../app/page.ts";
import { outsideAddress } from "../../browser/in-app.ts";
import type { View } from "../../game/decode.ts";
import { fleetIsElsewhere, isKnockout } from "../../game/seats.ts";
import { nameOf } from "../../i18n/names.ts";
import type { Key } from "../../i18n/words.ts";
import { rich, t } from "../../i18n/words.ts";
import type { Command } from "../../protocol.ts";
import { button } from "../../ui/controls.ts";
import type { Sheet } from "../../ui/dialog.ts";
import { copyable, localOnlyNote, roomLink, ticketNumber } from "../../ui/invitation.ts";
import { tally } from "./result/parts.ts";

export type RoomDialog = (page: Page, session: Session, view: View) => Sheet;

const linkField = (page: Page, address: string, label: Key) =>
  copyable(address, label, (phrase) => page.toast({ kind: "news", phrase }));

export type Entrance = Pick<Session, "code" | "token" | "invitation">;

const privateLink = ({ code, token }: Entrance) => `${roomLink({ code, pass: null })}#seat=${token}`;

export const closer = (page: Page, label: Key) =>
  html`<button type="button" class="button" data-focus @click=${() => page.showDialog(null)}>${t(label)}</button>`;

/** The dialog stays until the room overtakes it, so it never closes as if a lost command had worked. */
export function choice(page: Page, session: { pending: unknown }, label: Key, action: () => unknown) {
  const busy = Boolean(session.pending);
  // What has been sent cannot be called back.
  return html`<div class="row">${closer(page, busy ? "close" : "cancel")} ${button(t(label), action, { look: "primary", busy })}</div>`;
}

async function keepSecond(page: Page, session: Session, view: View) {
  if (await session.acceptSecond(view)) page.showDialog(null);
}

export const stacked = (title: Key, content: unknown): Sheet => ({
  title,
  body: html`<div class="stack">${content}</div>`,
});

/**
 * The QR code shows only on request, since a camera can read it from across a room.
 * @param inPublic the link waits for that too
 */
export function deviceSheet(page: Page, entrance: Entrance, how: Key, inPublic: boolean = false) {
  const { invitation, token } = entrance;
  const { privateQr } = invitation;
  const qr = privateQr
    ? html`<img class="qr private" src=${privateQr} alt=${t("device.qr")} width="232" height="232" tabindex="-1" data-focus>`
    : html`<p>${t(how)}</p>${button(t("device.showQr"), () => invitation.showPrivateQr(token), { icon: "qr" })}`;
  return stacked(
    "device.title",
    html`${qr}${inPublic && !privateQr ? nothing : linkField(page, privateLink(entrance), "device.link")}
    <p class="note">${t(inPublic ? "gather.device.warning" : "device.warning")}</p>${localOnlyNote()}`,
  );
}

export const tvSheet = (page: Page, { code, invitation }: Entrance) =>
  stacked(
    "tv.title",
    html`<p>${t("tv.how")}</p><p class="to-type" dir="ltr" translate="no">${location.host}<wbr>/tv/${code}</p>
    ${linkField(page, roomLink(invitation, "tv"), "tv.link")}${localOnlyNote()}`,
  );

export const takeoverOffer = ({ takeover, editor }: Session) =>
  html`<p class="note">${t("takeover.fleet")}</p>
    ${button(t("takeover.go"), () => takeover.accept(editor.draft), { look: "primary", icon: "phone", busy: takeover.busy })}`;

export const ROOM_DIALOGS: Record<RoomDialogKind, RoomDialog> = {
  device: (page, session) => deviceSheet(page, session, "device.how"),

  carry: (page, session) =>
    stacked(
      "carry.title",
      html`<p>${t("carry.how")}</p>
      <a class="button primary" href=${outsideAddress(privateLink(session), navigator.userAgent)} target="_blank" rel="noreferrer">${t("carry.open")}</a>
      <p class="muted">${t("carry.byHand")}</p>${linkField(page, privateLink(session), "device.link")}
      <p class="note">${t("device.warning")}</p>`,
    ),

  tv: tvSheet,

  resign: (page, session, view) =>
    stacked(
      "resign.ask",
      html`<p>${t(isKnockout(view) ? "resign.knockout" : "resign.how")}</p>${choice(page, session, "resign.title", () => session.send({ type: "resign", round: view.round }))}`,
    ),

  vacate(page, session, view) {
    const title = `vacate.${view.you ?? "guest"}` as const;
    async function free() {
      // A room that runs release 1 sends no `key`, and knows only `vacate`.
      const reply = await session.send({
        type: view.you === "host" && view.key ? "eject" : "vacate",
        round: view.round,
      });
      if (!reply || view.you === "host") return;
      // Someone who chose to leave has nothing to be told.
      session.choose("playing");
      page.go("/");
    }
    return stacked(title, html`<p>${t(`${title}.how`)}</p>${choice(page, session, title, free)}`);
  },

  admit(page, session, view) {
    const { seat = "guest", ticket = "" } = view.claim ?? {};
    const [own, inUse, busy] = [seat === view.you, view[seat]?.online, Boolean(session.pending)];
    const name = { name: nameOf(view[seat]) };
    const answer = (allow: boolean): Command => ({ type: "admit", round: view.round, ticket, allow });
    const yes = own
      ? button(t("admit.itsMe"), () => page.showDialog("device"))
      : button(t("admit.allow"), () => session.send(answer(true)), { look: "primary", off: inUse, busy });
    return stacked(
      "admit.title",
      html`<p>${own ? t("admit.own") : rich("admit.how", name)}</p>${ticketNumber(ticket)}
      ${own ? nothing : html`<p class="note">${t(inUse ? "admit.inUse" : "admit.check")}</p>`}
      <div class="row">${button(t("admit.refuse"), () => session.send(answer(false)), { busy })} ${yes}</div>`,
    );
  },

  second(page, session, view) {
    const [busy, undo] = [Boolean(session.pending), Boolean(view.can_undo)];
    const revoke = () => session.send({ type: "revoke", round: view.round, undo });
    return stacked(
      "second.title",
      html`<p>${t("second.how")}</p>${fleetIsElsewhere(view) ? html`<p class="note">${t("second.placedThere")}</p>` : nothing}
      ${undo ? html`<p class="muted">${t("second.undo.how")}</p>` : nothing}
      <div class="row">${button(t("second.keep"), () => keepSecond(page, session, view), { off: busy })}
        ${button(t(undo ? "second.undo" : "second.revoke"), revoke, { busy })}</div>`,
    );
  },

  undone(page, session, view) {
    function playOn() {
      session.acknowledgeUndo(view);
      page.showDialog(null);
    }
    return stacked(
      "undone.title",
      html`<p>${t(view.undone_by === view.you ? "undone.byYou" : "undone.byThem")}</p>
      <p>${t(view.began === "undo" ? "undone.again" : "undone.tally")}</p>${tally(view)}
      ${button(t("hidden.ok"), playOn, { look: "primary" })}`,
    );
  },

  takeover: (page, session) =>
    stacked(
      "notice.stranded",
      html`<p>${t("notice.stranded.why")}</p>${takeoverOffer(session)}${closer(page, "takeover.wait")}`,
    ),

  hidden: (page) =>
    stacked(
      "hidden.title",
      html`<p>${t("hidden.why")}</p><p class="muted">${t("hidden.still")}</p>${closer(page, "hidden.ok")}`,
    ),
};
