// A gathering before its first start: the way in, and names as they arrive.
/** @import { Gathering } from "../game/known.js" */
/** @import { GatheringStay, Page } from "./page.js" */
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { t } from "../text/words.js";
import { localOnlyNote, qrCode, roomCode, roomLink, sendButton, terms } from "../widgets/invitation.js";
import { organising } from "./gathering-parts.js";

/** The fewer they are, the larger. @param {Gathering} view */
function names({ players, you }) {
  const size = players.length > 30 ? "many" : players.length > 10 ? "several" : "few";
  const chips = repeat(
    players,
    ({ id }) => id,
    ({ id, name, online }) =>
      html`<li class="${id === you ? "you" : ""} ${online ? "" : "away"}"><bdi class="name">${name}</bdi>${online ? nothing : html`<span class="unseen">${t("offline")}</span>`}</li>`,
  );
  return html`<section class="arrivals"><h2>${t("gather.count", { count: players.length })}</h2><ul class=${size}>${chips}</ul></section>`;
}

/** @param {Page} page @param {GatheringStay} stay @param {Gathering} view */
export function lobby(page, stay, view) {
  const waits = view.you && !view.organiser;
  return html`<main class="lobby ${waits ? "entered" : ""}">
    <div class="lead"><h1 tabindex="-1">${t(waits ? "gather.entered" : "gather.scan")}</h1>
      ${waits ? html`<p class="muted">${t("gather.entered.how")}</p>` : nothing}</div>
    <div class="ticket">${qrCode(view.code)}
      <p><span class="muted" dir="ltr" translate="no">${location.host}</span> ${roomCode(view.code)}</p>
      ${stay.watchOnly ? nothing : sendButton("gather.send", t("gather.message"), roomLink(view.code), "quiet")}
    </div>
    <div class="stack controls">${organising(page, stay, view)}</div>
    ${names(view)}
    <div class="stack notes">${view.mode === "classic" ? nothing : terms(view)} ${stay.isBigScreen ? localOnlyNote() : nothing}</div>
  </main>`;
}
