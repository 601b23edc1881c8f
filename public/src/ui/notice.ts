// What stands in for a screen that cannot be shown.

import { html, nothing } from "lit-html";
import type { Page } from "../app/page.ts";
import type { Outside } from "../features/room/stage.ts";
import { resumeTime } from "../i18n/problems.ts";
import { t } from "../i18n/words.ts";
import type { Outage } from "../net/transport.ts";
import { codeForm } from "./code-form.ts";
import { button } from "./controls.ts";
import { gamesOnDevice } from "./spent.ts";

const RADAR = html`<div class="radar"></div>`;
const BUOY = html`<img class="emblem" src="/img/buoy.svg" alt="">`;

function card(
  kind:
    | "connecting"
    | "loading"
    | "missing"
    | "outdated"
    | "notFound"
    | "offline"
    | "stranded"
    | "noGame"
    | "noEngine"
    | Exclude<Outage, "lost" | "queueFull">,
  picture: unknown,
  actions: unknown = nothing,
) {
  const content = html`<main class="card-screen notice ${kind}"><div class="stack">
    ${picture}
    <h1 tabindex="-1">${t(`notice.${kind}`)}</h1>
    <p class="muted">${t(`notice.${kind}.why`, { time: resumeTime() })}</p>
    ${actions}
  </div></main>`;
  return { name: `notice-${kind}`, content };
}

const reloadButton = (page: Page) => button(t("notice.reload"), () => page.reload(), { look: "primary" });

const homeButton = (page: Page) => button(t("home"), () => page.go("/"), { look: "primary" });

const waysOn = (page: Page, wrongCode?: string) => html`${codeForm(page, wrongCode)}${homeButton(page)}`;

/** For an address that leads nowhere. */
export const lostNotice = (page: Page) => card("notFound", BUOY, waysOn(page));

export const spentNotice = (page: Page) => card("spent", BUOY, gamesOnDevice(page));

/** While a screen's file is on its way. */
export const waitingNotice = (kind: "connecting" | "loading") => card(kind, RADAR);

/** For a screen whose file did not come. */
export const missingNotice = (page: Page) => card("missing", BUOY, reloadButton(page));

/** For a game on the device that has not opened. */
export const localNotice = (page: Page, outage: Outage) =>
  outage === "lost"
    ? waitingNotice("loading")
    : card(outage === "noRoom" ? "noGame" : "noEngine", BUOY, homeButton(page));

/** The waiting and the missing, inside a dialog. */
export function absentBody(page: Page, missing: boolean) {
  return html`<div class="stack" role="status">${missing ? html`<p>${t("notice.missing")}</p><p class="muted">${t("notice.missing.why")}</p>${reloadButton(page)}` : html`${RADAR}<p class="unseen">${t("notice.loading")}</p>`}</div>`;
}

/** @param offer a way on that needs no server */
export function roomNotice(
  page: Page,
  session: { code: string; reconnect: () => void },
  stage: Outside,
  offer?: unknown,
) {
  if (offer) return card("stranded", BUOY, offer);
  if (stage.kind === "outdated") return card("outdated", BUOY, reloadButton(page));
  if (stage.kind === "connecting" && !page.online) return card("offline", BUOY, homeButton(page));
  if (stage.outage === "spent") return spentNotice(page);
  if (stage.kind === "connecting")
    return card(stage.outage === "lost" || stage.outage === "queueFull" ? "connecting" : stage.outage, RADAR);
  if (stage.outage === "noRoom") return card("noRoom", BUOY, waysOn(page, session.code));
  return card(
    stage.outage,
    BUOY,
    button(t(`notice.${stage.outage}.back`), () => session.reconnect(), { look: "primary" }),
  );
}
