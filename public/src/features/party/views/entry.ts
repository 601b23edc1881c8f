// What a gathering's visitor sees until they have a place.

import { html, nothing } from "lit-html";
import type { GatheringStay, Page } from "../../../app/page.ts";
import type { Gathering } from "../../../game/decode.ts";
import type { Problem } from "../../../i18n/problems.ts";
import { rich, t } from "../../../i18n/words.ts";
import type { PlaceClaim } from "../../../protocol.ts";
import { button, waitingLine } from "../../../ui/controls.ts";
import { nameField, onSubmit } from "../../../ui/fields.ts";
import { terms, ticketNumber } from "../../../ui/invitation.ts";
import { scene } from "../../../ui/scene.ts";
import { visitorsLinks } from "../../room/invite/join.ts";
import { entrantName } from "../phrases.ts";

/** These two refusals mean something else in a room. */
function atTheDoor(problem: Problem): Problem {
  const reason = problem.kind === "refused" && problem.reason;
  return reason === "room_full" ? { kind: "full" } : reason === "not_allowed" ? { kind: "shut" } : problem;
}

/** A name that is taken may be the visitor's own, from a browser that has forgotten it. */
export function entryForm(page: Page, stay: GatheringStay, view: Gathering) {
  const problem = page.form.problem?.kind === "shut" && view.door_open ? null : page.form.problem;
  // In a tab for a second player, the remembered name is the first's.
  const remembered = view.players.some(({ name }) => name === page.settings.name) ? "" : page.settings.name;
  const name = page.form.name ?? remembered;
  const holder = problem?.kind === "name" && problem.player;
  const returning = holder && view.edition > 0;
  async function submit() {
    page.type("name", name);
    page.complain(null);
    const entered = await stay.enter(name, (failure) => page.complain(atTheDoor(failure)));
    if (entered && view.organiser) page.showDialog(null);
  }
  return html`<form class="stack" @submit=${onSubmit(submit)}>
    ${nameField(name, problem, (text) => page.type("name", text))}
    <button class="button ${returning ? "" : "primary large"} ${stay.pending ? "busy" : ""}"><span>${t("gather.enter")}</span></button>
    ${holder ? button(t("gather.itsMe"), () => stay.claim(holder), { look: returning ? "primary" : "", icon: "anchor" }) : nothing}
  </form>`;
}

export function door(page: Page, stay: GatheringStay, view: Gathering) {
  const note = view.door_open ? view.phase === "playing" && "gather.late" : "gather.closed";
  const controls = html`${note ? html`<p class="note">${t(note)}</p>` : terms(view)}
    ${entryForm(page, stay, view)}
    ${visitorsLinks(page, view.code, () => page.go(`/tv/${view.code}`))}`;
  return scene(
    "join",
    t("gather.join"),
    t(view.edition || !view.door_open ? "gather.join.back" : "gather.join.how"),
    controls,
  );
}

export function placeClaimed(stay: GatheringStay, view: Gathering, { player, ticket }: PlaceClaim) {
  return html`<main class="card-screen claim-sent">
    <div class="stack"><h1 tabindex="-1">${t("gather.claim")}</h1>${ticketNumber(ticket)}</div>
    <div class="stack">
      ${waitingLine(html`<span>${rich("claim.waiting", { name: entrantName(view, player) })}</span>`)}
      ${button(t("gather.otherName"), () => stay.setClaimAside(true), { look: "quiet" })}
    </div>
  </main>`;
}

/** The number is how the organiser, who no longer sees the name, can tell whom to let back in. */
export function removedFrom(page: Page, { code, removed: [number = 0] }: Gathering) {
  return html`<main class="card-screen"><div class="stack">
    <img class="emblem" src="/img/buoy.svg" alt="">
    <h1 tabindex="-1">${t("gather.removed")}</h1>
    <p class="muted">${t("gather.removed.how", { number })}</p>
    ${button(t("home"), () => page.go("/"), { look: "primary" })}
    ${button(t("join.watch"), () => page.go(`/tv/${code}`), { look: "quiet", icon: "eye" })}
  </div></main>`;
}
