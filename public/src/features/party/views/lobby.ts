// A gathering before its first start: the way in, and names as they arrive.

import { html, nothing } from "lit-html";
import type { GatheringStay, Page } from "../../../app/page.ts";
import type { Gathering } from "../../../game/decode.ts";
import { t } from "../../../i18n/words.ts";
import { button } from "../../../ui/controls.ts";
import { codeNote, codeToType, localOnlyNote, qrCode, roomLink, sendButton, terms } from "../../../ui/invitation.ts";
import { nameChips, organising } from "./parts.ts";

/** The letters that a big screen has room for at its usual size, and what each name adds to its own. */
const [ROOM_FOR_LETTERS, MARGIN_LETTERS] = [760, 3];

/** On a big screen they are as large as lets them all fit. */
function names(view: Gathering) {
  const { players } = view;
  const letters = players.reduce((sum, { name }) => sum + Math.min(name.length, 20) + MARGIN_LETTERS, 1);
  return html`<section class="arrivals"><h2>${t("gather.count", { count: players.length })}</h2><ul .style=${`--fit:${Math.sqrt(ROOM_FOR_LETTERS / letters)}`}>${nameChips(view, players)}</ul></section>`;
}

const otherScreens = (page: Page) => html`<p class="links">
  ${button(t("tv.title"), () => page.showDialog("tv"), { look: "quiet", icon: "screen" })}
  ${button(t("gather.backup"), () => page.showDialog("device"), { look: "quiet", icon: "phone" })}</p>`;

export function lobby(page: Page, stay: GatheringStay, view: Gathering) {
  const waits = view.you && !view.organiser;
  return html`<main class="lobby ${waits ? "entered" : ""}">
    <div class="lead"><h1 tabindex="-1">${t(waits ? "gather.entered" : view.door_open ? "gather.scan" : "gather.closed")}</h1>
      ${waits ? html`<p class="muted">${t("gather.entered.how")}</p>` : nothing}</div>
    <div class="ticket">${qrCode(stay.invitation)}
      ${codeToType(stay.invitation, html`<span class="muted" dir="ltr" translate="no">${location.host}</span>`)} ${codeNote(stay.invitation)}
      ${stay.watchOnly ? nothing : sendButton("gather.send", t("gather.message"), roomLink(stay.invitation), "quiet")}
    </div>
    <div class="stack controls">${organising(page, stay, view)}${view.organiser ? otherScreens(page) : nothing}</div>
    ${names(view)}
    <div class="stack notes">${view.mode === "classic" ? nothing : terms(view)} ${stay.isBigScreen ? localOnlyNote() : nothing}</div>
  </main>`;
}
