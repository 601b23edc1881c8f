import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { ref } from "lit-html/directives/ref.js";
import { t } from "../../i18n/words.ts";
import type { Page } from "../../ports/page.ts";
import { button } from "../../ui/controls.ts";
import { icon } from "../../ui/icons.ts";
import type { Mover } from "./mover.ts";

function exportSection(mover: Mover) {
  const { counts } = mover;
  const figures = (["open", "finished", "days"] as const).map(
    (kind) => html`<div><dt>${t(`move.${kind}`)}</dt><dd>${counts[kind]}</dd></div>`,
  );
  return html`<section class="stack"><h2>${t("move.out")}</h2><dl>${figures}</dl>
    <div class="row">${button(t("move.save"), () => mover.save())} ${button(t("move.copy"), () => mover.copy())}</div>
    <p class="note">${t("move.warning")}</p></section>`;
}

/** It is scrolled to, since on a small phone it appears below the screen's edge. */
function outcomeLines(page: Page, { outcome }: Mover) {
  if (!outcome) return nothing;
  const reveal = (lines?: Element) =>
    lines && !lines.isConnected && queueMicrotask(() => lines.scrollIntoView({ block: "nearest" }));
  const lines = html`<div class="stack" ${ref(reveal)}><p class=${outcome.worked ? "imported" : "problem"}>${t(...outcome.phrase)}</p>
    ${outcome.worked ? button(t("move.toGames"), () => page.go("/"), { variant: "primary", icon: "home" }) : nothing}</div>`;
  return keyed(outcome, lines);
}

function importSection(page: Page, mover: Mover) {
  async function onFile({ target }: { target: HTMLInputElement }) {
    if (target.files?.[0]) await mover.importFile(target.files[0]);
    // Otherwise the same file could not be chosen again.
    target.value = "";
  }
  function onSubmit(event: SubmitEvent) {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    if (mover.importText(`${new FormData(form).get("games")}`)) form.reset();
  }
  return html`<section class="stack"><h2>${t("move.in")}</h2><p class="muted">${t("move.in.how")}</p>
    <label class="button file">${icon("cards")}<span>${t("move.choose")}</span><input type="file" accept=".txt,text/plain" @change=${onFile}></label>
    <form class="joined" @submit=${onSubmit}>
      <input name="games" type="text" dir="auto" autocomplete="off" spellcheck="false" aria-label=${t("move.paste")} placeholder=${t("move.paste")}>
      <button class="button"><span>${t("move.add")}</span></button></form>
    ${outcomeLines(page, mover)}</section>`;
}

export const moveScreen = (page: Page, mover: Mover) => html`<main class="long-page move">
    <header><h1 tabindex="-1">${t("move.title")}</h1><p class="muted">${t("move.how")}</p></header>
    ${exportSection(mover)} ${importSection(page, mover)}
  </main>`;
