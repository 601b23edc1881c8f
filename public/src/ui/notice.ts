// What stands in for a screen that cannot be shown.

import { html, nothing } from "lit-html";
import { resumePhrase } from "../i18n/problems.ts";
import { t } from "../i18n/words.ts";
import type { Outage } from "../net/transport.ts";
import type { Page } from "../ports/page.ts";
import { codeForm } from "./code-form.ts";
import { button } from "./controls.ts";

export const RADAR = html`<div class="radar"></div>`;
export const BUOY = html`<img class="emblem" src="/img/buoy.svg" alt="">`;

type PageNotice = "connecting" | "loading" | "missing" | "notFound" | "offline" | "noGame" | "noEngine";
type NoticeKind = PageNotice | Exclude<Outage, "lost" | "queueFull">;

export function notice(kind: NoticeKind, picture: unknown, actions: unknown = nothing) {
  const content = html`<main class="card-screen notice ${kind}"><div class="stack">
    ${picture}
    <h1 tabindex="-1">${t(`notice.${kind}`)}</h1>
    <p class="muted">${kind === "spent" ? t(...resumePhrase()) : t(`notice.${kind}.why`)}</p>
    ${actions}
  </div></main>`;
  return { name: `notice-${kind}`, content };
}

export const reloadButton = (page: Page) => button(t("notice.reload"), () => page.reload(), { variant: "primary" });

export const homeButton = (page: Page) => button(t("home"), () => page.go("/"), { variant: "primary" });

export const codeFormAndHome = (page: Page, wrongCode?: string) =>
  html`${codeForm(page, wrongCode)}${homeButton(page)}`;

export const notFoundNotice = (page: Page) => notice("notFound", BUOY, codeFormAndHome(page));

/** For a screen whose file is loading. */
export const waitingNotice = (kind: "connecting" | "loading") => notice(kind, RADAR);

/** For a screen whose file failed to load. */
export const missingNotice = (page: Page) => notice("missing", BUOY, reloadButton(page));

/** A dialog's body while its file is loading, or after that has failed. */
export function loadingBody(page: Page, missing: boolean) {
  return html`<div class="stack" role="status">${missing ? html`<p>${t("notice.missing")}</p><p class="muted">${t("notice.missing.why")}</p>${reloadButton(page)}` : html`${RADAR}<p class="visually-hidden">${t("notice.loading")}</p>`}</div>`;
}
