// What stands in for a screen that cannot be shown.
/** @import { Outside } from "../features/room/stage.ts" */
/** @import { Outage } from "../net/transport.ts" */
/** @import { Page } from "../app/page.ts" */
import { html, nothing } from "lit-html";
import { resumeTime } from "../i18n/problems.ts";
import { t } from "../i18n/words.ts";
import { button } from "./controls.ts";
import { codeForm } from "./code-form.ts";
import { gamesOnDevice } from "./spent.ts";

const RADAR = html`<div class="radar"></div>`;
const BUOY = html`<img class="emblem" src="/img/buoy.svg" alt="">`;

/**
 * @param {"connecting" | "loading" | "missing" | "outdated" | "notFound" | "offline" | "stranded" | "noGame" | "noEngine" | Exclude<Outage, "lost" | "queueFull">} kind
 * @param {unknown} picture @param {unknown} [actions]
 */
function card(kind, picture, actions = nothing) {
  const content = html`<main class="card-screen notice ${kind}"><div class="stack">
    ${picture}
    <h1 tabindex="-1">${t(`notice.${kind}`)}</h1>
    <p class="muted">${t(`notice.${kind}.why`, { time: resumeTime() })}</p>
    ${actions}
  </div></main>`;
  return { name: `notice-${kind}`, content };
}

/** @param {Page} page */
const reloadButton = (page) => button(t("notice.reload"), () => page.reload(), { look: "primary" });

/** @param {Page} page */
const homeButton = (page) => button(t("home"), () => page.go("/"), { look: "primary" });

/** @param {Page} page @param {string} [wrongCode] */
const waysOn = (page, wrongCode) => html`${codeForm(page, wrongCode)}${homeButton(page)}`;

/** For an address that leads nowhere. @param {Page} page */
export const lostNotice = (page) => card("notFound", BUOY, waysOn(page));

/** @param {Page} page */
export const spentNotice = (page) => card("spent", BUOY, gamesOnDevice(page));

/** While a screen's file is on its way. @param {"connecting" | "loading"} kind */
export const waitingNotice = (kind) => card(kind, RADAR);

/** For a screen whose file did not come. @param {Page} page */
export const missingNotice = (page) => card("missing", BUOY, reloadButton(page));

/** For a game on the device that has not opened. @param {Page} page @param {Outage} outage */
export const localNotice = (page, outage) =>
  outage === "lost"
    ? waitingNotice("loading")
    : card(outage === "noRoom" ? "noGame" : "noEngine", BUOY, homeButton(page));

/** The waiting and the missing, inside a dialog. @param {Page} page @param {boolean} missing */
export function absentBody(page, missing) {
  return html`<div class="stack" role="status">${missing ? html`<p>${t("notice.missing")}</p><p class="muted">${t("notice.missing.why")}</p>${reloadButton(page)}` : html`${RADAR}<p class="unseen">${t("notice.loading")}</p>`}</div>`;
}

/** @param {Page} page @param {{ code: string, reconnect: () => void }} session @param {Outside} stage
 * @param {unknown} [offer] a way on that needs no server
 */
export function roomNotice(page, session, stage, offer) {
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
