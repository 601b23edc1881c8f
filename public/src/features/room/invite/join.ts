// What a visitor sees while there is a seat to take.

import { html, nothing } from "lit-html";
import type { View } from "../../../game/view.ts";
import { named } from "../../../i18n/names.ts";
import { t, tHtml } from "../../../i18n/words.ts";
import type { Page } from "../../../ports/page.ts";
import { seatBadge } from "../../../ui/badge.ts";
import { button } from "../../../ui/controls.ts";
import { gameTerms } from "../../../ui/invitation.ts";
import { joinForm, joinScene } from "../../../ui/join-scene.ts";
import type { RoomSession } from "../session/session.ts";

function guestForm(page: Page, session: RoomSession, view: View) {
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
  const label = t(saved.length ? "join.asSecond" : "join.join");
  const { problem } = page.form;
  return joinForm(page, { name, problem, label, submit, secondary: saved.length > 0, busy: Boolean(session.pending) });
}

export const watchButton = (watch: () => void) => button(t("join.watch"), watch, { variant: "quiet", icon: "eye" });

export function joinScreen(page: Page, session: RoomSession, view: View) {
  const claim = () => (view.claim?.yours ? session.choose("reclaiming") : session.claim(view, "host"));
  const mayBeHost = !view.guest && !session.otherSeats.length && !session.wasEjected;
  const savedSeats = session.otherSeats.map(({ seat, token }) =>
    button(tHtml("join.continue", named(view[seat])), () => session.reconnect(token), { variant: "primary" }),
  );
  const form = session.wasEjected
    ? html`<p class="note">${t("removed.turnedOut")}</p>`
    : guestForm(page, session, view);
  return joinScene(page, {
    code: view.code,
    heading: html`${seatBadge(view, "host")} ${tHtml("join.title", named(view.host))}`,
    line: t("join.about"),
    before: [gameTerms(view), savedSeats],
    form: view.guest ? nothing : form,
    links: [
      watchButton(() => session.choose("watching")),
      mayBeHost ? button(t("join.mine"), claim, { variant: "quiet" }) : nothing,
    ],
  });
}
