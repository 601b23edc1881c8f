// What a visitor sees while there is a seat to take.

import { html, nothing } from "lit-html";
import type { Page, Session } from "../../../app/page.ts";
import type { View } from "../../../game/decode.ts";
import { nameOf } from "../../../i18n/names.ts";
import { rich, t } from "../../../i18n/words.ts";
import { button } from "../../../ui/controls.ts";
import { nameField, onSubmit } from "../../../ui/fields.ts";
import { terms } from "../../../ui/invitation.ts";
import { demoLink, scene } from "../../../ui/scene.ts";

function joinForm(page: Page, session: Session, view: View) {
  const held = session.otherSeats;
  // In a second tab, the remembered name is the first player's.
  const name = page.form.name ?? (held.some(({ name }) => name === page.settings.name) ? "" : page.settings.name);
  function submit() {
    page.complain(null);
    // Any other refusal may have taken the form off the screen.
    session.join(view, name, (problem) => (problem.kind === "name" ? page.complain(problem) : page.toast(problem)));
  }
  return html`<form class="stack" @submit=${onSubmit(submit)}>
    ${nameField(name, page.form.problem, (text) => page.type("name", text))}
    <button class="button ${held.length ? "" : "primary large"} ${session.pending ? "busy" : ""}">
      <span>${t(held.length ? "join.asSecond" : "join.join")}</span></button>
  </form>`;
}

/** For whoever would rather learn first, or only look on. */
export const visitorsLinks = (page: Page, code: string, watch: () => void, more: unknown = nothing) =>
  html`<p class="links">${demoLink(page, `/demo?room=${code}`)} ${button(t("join.watch"), watch, { look: "quiet", icon: "eye" })} ${more}</p>`;

export function join(page: Page, session: Session, view: View) {
  const claim = () => (view.claim?.yours ? session.choose("reclaiming") : session.claim(view, "host"));
  const mayBeHost = !view.guest && !session.otherSeats.length && !session.turnedOut;
  const controls = html`${terms(view)}
    ${session.otherSeats.map(({ seat, token }) => button(rich("join.continue", { name: nameOf(view[seat]) }), () => session.reconnect(token), { look: "primary" }))}
    ${view.guest ? nothing : session.turnedOut ? html`<p class="note">${t("removed.turnedOut")}</p>` : joinForm(page, session, view)}
    ${visitorsLinks(page, view.code, () => session.choose("watching"), mayBeHost ? button(t("join.mine"), claim, { look: "quiet" }) : nothing)}`;
  return scene("join", rich("join.title", { name: nameOf(view.host) }), t("join.about"), controls);
}
