// What a visitor sees while there is a seat to take.

import { html, nothing } from "lit-html";
import { demoAddress } from "../../../game/address.ts";
import type { View } from "../../../game/view.ts";
import { nameOf } from "../../../i18n/names.ts";
import { t, tHtml } from "../../../i18n/words.ts";
import type { Page } from "../../../ports/page.ts";
import { button } from "../../../ui/controls.ts";
import { nameField, onSubmit } from "../../../ui/fields.ts";
import { gameTerms } from "../../../ui/invitation.ts";
import { demoLink, scene } from "../../../ui/scene.ts";
import type { RoomSession } from "../session/session.ts";

function joinForm(page: Page, session: RoomSession, view: View) {
  const saved = session.otherSeats;
  // In a second tab, the remembered name is the first player's.
  const name = page.form.name ?? (saved.some(({ name }) => name === page.settings.name) ? "" : page.settings.name);
  function submit() {
    page.showFormProblem(null);
    // Any other refusal may have taken the form off the screen.
    session.join(view, name, (problem) =>
      problem.kind === "name" ? page.showFormProblem(problem) : page.toast(problem),
    );
  }
  return html`<form class="stack" @submit=${onSubmit(submit)}>
    ${nameField(name, page.form.problem, (text) => page.setField("name", text))}
    <button class="button ${saved.length ? "" : "primary large"} ${session.pending ? "busy" : ""}">
      <span>${t(saved.length ? "join.asSecond" : "join.join")}</span></button>
  </form>`;
}

/** Links to the demo and to watching, for a visitor who is not ready to play. */
export const visitorLinks = (page: Page, code: string, watch: () => void, more: unknown = nothing) =>
  html`<p class="links">${demoLink(page, demoAddress(code))} ${button(t("join.watch"), watch, { variant: "quiet", icon: "eye" })} ${more}</p>`;

export function joinScreen(page: Page, session: RoomSession, view: View) {
  const claim = () => (view.claim?.yours ? session.choose("reclaiming") : session.claim(view, "host"));
  const mayBeHost = !view.guest && !session.otherSeats.length && !session.wasEjected;
  const controls = html`${gameTerms(view)}
    ${session.otherSeats.map(({ seat, token }) => button(tHtml("join.continue", { name: nameOf(view[seat]) }), () => session.reconnect(token), { variant: "primary" }))}
    ${view.guest ? nothing : session.wasEjected ? html`<p class="note">${t("removed.turnedOut")}</p>` : joinForm(page, session, view)}
    ${visitorLinks(page, view.code, () => session.choose("watching"), mayBeHost ? button(t("join.mine"), claim, { variant: "quiet" }) : nothing)}`;
  return scene("join", tHtml("join.title", { name: nameOf(view.host) }), t("join.about"), controls);
}
