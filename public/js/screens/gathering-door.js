// What a gathering's visitor sees until they have a place.
/** @import { PlaceClaim } from "../wire.js" */
/** @import { Gathering } from "../game/known.js" */
/** @import { GatheringStay, Page } from "./page.js" */
import { html, nothing } from "lit-html";
import { readAlike } from "../game/name.js";
import { entrantName } from "../text/gathering-phrases.js";
import { rich, t } from "../text/words.js";
import { button, waitingLine } from "../widgets/controls.js";
import { nameField, onSubmit } from "../widgets/fields.js";
import { terms, ticketNumber } from "../widgets/invitation.js";
import { visitorsLinks } from "./join.js";
import { scene } from "./scene.js";

/** A name that is taken may be the visitor's own, from a browser that has forgotten it. @param {Page} page @param {GatheringStay} stay @param {Gathering} view */
export function entryForm(page, stay, view) {
  const { problem } = page.form;
  // In a tab for a second player, the remembered name is the first's.
  const remembered = view.players.some(({ name }) => name === page.settings.name) ? "" : page.settings.name;
  const name = page.form.name ?? remembered;
  const holder =
    problem?.kind === "name" &&
    problem.cause === "taken" &&
    view.players.find((player) => readAlike(player.name, name));
  const returning = holder && view.edition > 0;
  async function submit() {
    page.type("name", name);
    page.complain(null);
    const entered = await stay.enter(name, (failure) =>
      page.complain(failure.kind === "refused" && failure.reason === "room_full" ? { kind: "full" } : failure),
    );
    if (entered && view.organiser) page.showDialog(null);
  }
  return html`<form class="stack" @submit=${onSubmit(submit)}>
    ${nameField(name, problem, (text) => page.type("name", text))}
    <button class="button ${returning ? "" : "primary large"} ${stay.pending ? "busy" : ""}"><span>${t("gather.enter")}</span></button>
    ${holder ? button(t("gather.itsMe"), () => stay.claim(holder.id), { look: returning ? "primary" : "", icon: "anchor" }) : nothing}
  </form>`;
}

/** @param {Page} page @param {GatheringStay} stay @param {Gathering} view */
export function door(page, stay, view) {
  const controls = html`${view.phase === "playing" ? html`<p class="note">${t("gather.late")}</p>` : terms(view)}
    ${entryForm(page, stay, view)}
    ${visitorsLinks(page, view.code, () => page.go(`/tv/${view.code}`))}`;
  return scene("join", t("gather.join"), t(view.edition ? "gather.join.back" : "gather.join.how"), controls);
}

/** @param {GatheringStay} stay @param {Gathering} view @param {PlaceClaim} claim */
export function placeClaimed(stay, view, { player, ticket }) {
  return html`<main class="card-screen claim-sent">
    <div class="stack"><h1 tabindex="-1">${t("gather.claim")}</h1>${ticketNumber(ticket)}</div>
    <div class="stack">
      ${waitingLine(html`<span>${rich("claim.waiting", { name: entrantName(view, player) })}</span>`)}
      <p class="muted">${t("gather.claim.how")}</p>
      ${button(t("gather.otherName"), () => stay.setClaimAside(true), { look: "quiet" })}
    </div>
  </main>`;
}
