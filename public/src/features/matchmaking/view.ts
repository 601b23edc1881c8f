// The wait for a stranger: in the queue, and then in the room until they arrive.

import { html, nothing } from "lit-html";
import { FIND_ADDRESS } from "../../game/address.ts";
import type { View } from "../../game/view.ts";
import { t } from "../../i18n/words.ts";
import type { Page } from "../../ports/page.ts";
import { alertButton, button, waitingLine } from "../../ui/controls.ts";
import { BUOY, RADAR } from "../../ui/notice.ts";
import { spentNotice } from "../../ui/outage-notice.ts";
import type { Search } from "./search.ts";
import type { Stranger } from "./stranger.ts";

const elsewhere = (search: Search) => html`<main class="card-screen"><div class="stack">
    ${BUOY}
    <h1 tabindex="-1">${t("find.elsewhere")}</h1>
    ${button(t("find.here"), () => search.searchHere(), { variant: "primary", icon: "search" })}
  </div></main>`;

export const newOpponentButton = ({ stranger }: { stranger: Stranger }, view: View, variant = "") =>
  button(t("find.another"), () => stranger.leave(view), { variant, icon: "search" });

export function searchScreen(page: Page, search: Search | null) {
  const status = search?.status ?? "looking";
  if (search && status === "elsewhere") return elsewhere(search);
  if (status === "spent") return spentNotice(page).content;
  const offers = html`${button(t("find.practise"), () => page.showDialog("computer"), { variant: "primary", icon: "chip" })}
    ${button(t("invite.title"), () => page.showDialog("friend"), { icon: "friends" })}`;
  // The offers appear below the Stop button, so that nothing moves under a finger.
  return html`<main class="card-screen find"><div class="stack">
      ${RADAR}
      <h1 tabindex="-1">${t("find.title")}</h1>
      <p class="muted">${t(`find.${status}`)}</p>
    </div>
    <div class="stack">
      ${button(t("find.stop"), () => page.go("/", { replace: true }), { variant: "quiet", icon: "close" })}
      <div class="stack offers">${status === "alone" || status === "full" ? offers : nothing}</div>
    </div></main>`;
}

export function awaitingStrangerScreen() {
  return html`<main class="card-screen"><div class="stack">
    <img class="emblem" src="/img/icon.svg" alt="">
    <h1 tabindex="-1">${t("find.found")}</h1>
    ${waitingLine(t("find.arriving"))}
  </div></main>`;
}

/** Says in the top bar that a search goes on behind this screen, and leads to where it can be stopped. */
export function searchStatus(page: Page, { status }: Search) {
  const open = () => page.go(FIND_ADDRESS);
  if (status === "elsewhere") return alertButton("", "find.elsewhere.short", open);
  const label = t(["down", "full", "spent"].includes(status) ? "find.retrying" : "find.short");
  return html`<button type="button" class="bar-alert" @click=${open}><span class="status"><span class="spinner"></span>${label}</span></button>`;
}
