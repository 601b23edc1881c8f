// A party's dialogs, and its part of the menu.

import { html, nothing } from "lit-html";
import { t, tHtml } from "../../../i18n/words.ts";
import type { DialogKind, Page, PartyDialogKind } from "../../../ports/page.ts";
import type { PartyView } from "../../../protocol.ts";
import { button } from "../../../ui/controls.ts";
import { stackedDialog } from "../../../ui/dialog.ts";
import { deviceDialog, tvDialog } from "../../../ui/link-dialogs.ts";
import { noticesButton } from "../../../ui/notice-buttons.ts";
import { roomActions } from "../../room/index.ts";
import { isStillIn } from "../bracket.ts";
import { getsNotices } from "../players.ts";
import type { PartySession } from "../session.ts";
import { cardDialog } from "./champion.ts";
import { entryForm } from "./entry.ts";
import {
  askToRemove,
  finishButton,
  finishDialog,
  type PartyDialog,
  playersButton,
  playersDialog,
  removeDialog,
  startDialog,
} from "./organiser-dialogs.ts";
import { planDialog } from "./plan-dialog.ts";

const PARTY_DIALOGS: Record<PartyDialogKind, PartyDialog> = {
  enter: (page, party, view) =>
    stackedDialog("party.playToo", html`<p class="note">${t("party.playToo.how")}</p>${entryForm(page, party, view)}`),
  device: (page, party, { organiser }) =>
    deviceDialog(page, party, organiser ? "party.device" : "device.how", party.isTv),
  players: playersDialog,
  plan: planDialog,
  start: startDialog,
  finish: finishDialog,
  remove: removeDialog,
  tv: tvDialog,
  card: cardDialog,
};

/** At a party, the party draws these dialogs even while one of its rooms is open. */
export const isPartyDialog = (kind: DialogKind): kind is PartyDialogKind => kind in PARTY_DIALOGS;

export const partyDialog = (page: Page, party: PartySession, kind: PartyDialogKind) =>
  party.view && PARTY_DIALOGS[kind](page, party, party.view);

export function isPartyDialogRelevant(kind: PartyDialogKind, view: PartyView | null) {
  if (kind === "players") return Boolean(view?.organiser);
  if (kind === "start" || kind === "plan") return Boolean(view?.organiser) && view?.phase !== "playing";
  if (kind === "finish") return Boolean(view?.organiser) && view?.phase === "playing";
  return true;
}

/** The party's part of the menu, followed by the open room's. */
export function partyActions(page: Page, party: PartySession) {
  const [{ view }, { room }] = [party, party.playerNavigator];
  if (!view) return nothing;
  const { you, organiser } = view;
  const [member, idle] = [you || organiser, !room];
  return [
    playersButton(page, view),
    finishButton(page, view),
    getsNotices(view) && noticesButton(page),
    member && button(t("device.title"), () => page.showDialog("device"), { icon: "phone" }),
    !party.watchOnly && button(t("tv.title"), () => page.showDialog("tv"), { icon: "screen" }),
    member &&
      idle &&
      !isStillIn(view, you ?? 0) &&
      button(t("party.addPlayer"), () => party.switchTo(), { icon: "anchor" }),
    idle &&
      party.otherSeats.map(({ token, name }) =>
        button(name ? tHtml("join.continue", { name }) : t("party.asOrganiser"), () => party.switchTo(token)),
      ),
    you && idle && button(t("party.leave"), () => askToRemove(page, party, view, you), { icon: "leave" }),
    room && roomActions(page, room, { withLinks: false }),
  ].map((action) => action || nothing);
}
