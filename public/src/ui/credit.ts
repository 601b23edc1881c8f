import { html, nothing } from "lit-html";
import { OWNER } from "../i18n/site.ts";
import { tHtml } from "../i18n/words.ts";

/** Who offers the game, if site.json says. */
export function credit() {
  if (!OWNER.credit) return nothing;
  const words = tHtml("about.by", { credit: OWNER.credit });
  return OWNER.link
    ? html`<a class="button quiet" href=${OWNER.link}><span>${words}</span></a>`
    : html`<p class="muted credit">${words}</p>`;
}
