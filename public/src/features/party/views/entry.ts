// What a party's visitor sees until they have entered.

import { html, nothing } from "lit-html";
import { tvAddress } from "../../../game/address.ts";
import type { Problem } from "../../../i18n/problems.ts";
import { t, tHtml } from "../../../i18n/words.ts";
import type { Screen } from "../../../ports/controller.ts";
import type { Page } from "../../../ports/page.ts";
import type { PartyView, PlayerClaim } from "../../../protocol.ts";
import { button, waitingLine } from "../../../ui/controls.ts";
import { gameTerms, ticketNumber } from "../../../ui/invitation.ts";
import { JOIN_KEY, joinForm, joinScene } from "../../../ui/join-scene.ts";
import { BUOY } from "../../../ui/notice.ts";
import { watchButton } from "../../room/index.ts";
import { namedPlayer } from "../phrases.ts";
import { hasOwnTerms } from "../plan.ts";
import type { PartySession } from "../session.ts";

/** At a party, these two refusals need other words than in a room. */
function asPartyProblem(problem: Problem): Problem {
  const reason = problem.kind === "refused" && problem.reason;
  return reason === "room_full" ? { kind: "full" } : reason === "not_allowed" ? { kind: "shut" } : problem;
}

/** A name that is taken may be the visitor's own, from a browser that has forgotten it. */
export function entryForm(page: Page, party: PartySession, view: PartyView) {
  const problem = page.form.problem?.kind === "shut" && view.door_open ? null : page.form.problem;
  // In a tab for a second player, the remembered name is the first's.
  const taken = [view.author, ...view.players.map(({ name }) => name)];
  const remembered = taken.includes(page.settings.name) ? "" : page.settings.name;
  const name = page.form.name ?? remembered;
  const holder = problem?.kind === "name" && problem.player;
  const returning = holder && view.edition > 0;
  async function submit() {
    page.setField("name", name);
    page.showFormProblem(null);
    const entered = await party.enter(name, (failure) => page.showFormProblem(asPartyProblem(failure)));
    if (entered && view.organiser) page.showDialog(null);
  }
  const variant = returning ? "primary" : "";
  return joinForm(page, {
    ...{ name, problem, submit, label: t("party.enter"), secondary: Boolean(returning), busy: Boolean(party.pending) },
    after: holder ? button(t("party.itsMe"), () => party.claim(holder), { variant, icon: "anchor" }) : nothing,
  });
}

export function entryScreen(page: Page, party: PartySession, view: PartyView): Screen {
  const note = view.door_open ? view.phase === "playing" && (view.raid ? "raid.late" : "party.late") : "party.closed";
  const content = joinScene(page, {
    code: view.code,
    heading: t("party.join"),
    line: t(view.edition || !view.door_open ? "party.join.back" : "party.join.how"),
    before: note ? html`<p class="note">${t(note)}</p>` : hasOwnTerms(view) ? gameTerms(view) : nothing,
    form: entryForm(page, party, view),
    links: watchButton(() => page.go(tvAddress(view.code))),
  });
  return { name: "entry", key: JOIN_KEY, content };
}

export function playerClaimedScreen(party: PartySession, view: PartyView, { player, ticket }: PlayerClaim) {
  return html`<main class="card-screen claim-sent">
    <div class="stack"><h1 tabindex="-1">${t("party.claim")}</h1>${ticketNumber(ticket)}</div>
    <div class="stack">
      ${waitingLine(html`<span>${tHtml("claim.waiting", namedPlayer(view, player))}</span>`)}
      ${button(t("party.otherName"), () => party.setClaimAside(true), { variant: "quiet" })}
    </div>
  </main>`;
}

/** The number is how the organiser, who no longer sees the name, can tell whom to let back in. */
export function removedFromPartyScreen(page: Page, { code, removed: [number = 0] }: PartyView) {
  return html`<main class="card-screen"><div class="stack">
    ${BUOY}
    <h1 tabindex="-1">${t("party.removed")}</h1>
    <p class="muted">${t("party.removed.how", { number })}</p>
    ${button(t("home"), () => page.go("/"), { variant: "primary" })}
    ${button(t("join.watch"), () => page.go(tvAddress(code)), { variant: "quiet", icon: "eye" })}
  </div></main>`;
}
