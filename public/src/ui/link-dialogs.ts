// The dialogs that give out a link, for another device or for a TV. Rooms and parties share them.

import { html, nothing } from "lit-html";
import { tvAddress } from "../game/address.ts";
import { type Key, t } from "../i18n/words.ts";
import type { Invitation } from "../net/invitation.ts";
import type { Page } from "../ports/page.ts";
import { button } from "./controls.ts";
import { stackedDialog } from "./dialog.ts";
import { copyable, localOnlyNote, roomLink } from "./invitation.ts";

export const linkField = (page: Page, address: string, label: Key) =>
  copyable(address, label, (phrase) => page.toast({ kind: "news", phrase }));

type Linkable = { code: string; token: string; invitation: Invitation };

export const privateLink = ({ code, token }: Linkable) => `${roomLink({ code, pass: null })}#seat=${token}`;

/** The QR code shows only on request, since a camera can read it from afar. With `inPublic`, so does the link. */
export function deviceDialog(page: Page, session: Linkable, how: Key, inPublic = false) {
  const { invitation, token } = session;
  const { privateQr } = invitation;
  const qr = privateQr
    ? html`<img class="qr private" src=${privateQr} alt=${t("device.qr")} width="232" height="232" tabindex="-1" data-focus>`
    : html`<p>${t(how)}</p>${button(t("device.showQr"), () => invitation.showPrivateQr(token), { icon: "qr" })}`;
  return stackedDialog(
    "device.title",
    html`${qr}${inPublic && !privateQr ? nothing : linkField(page, privateLink(session), "device.link")}
    <p class="note">${t(inPublic ? "party.device.warning" : "device.warning")}</p>${localOnlyNote()}`,
  );
}

export const tvDialog = (page: Page, { code, invitation }: Linkable) =>
  stackedDialog(
    "tv.title",
    html`<p>${t("tv.how")}</p><p class="to-type" dir="ltr" translate="no">${location.host}<wbr>${tvAddress(code)}</p>
    ${linkField(page, roomLink(invitation, tvAddress), "tv.link")}${localOnlyNote()}`,
  );
