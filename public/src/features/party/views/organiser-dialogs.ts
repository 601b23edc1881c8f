// The organiser's dialogs: the list of players, and confirming a start, an early end or a removal.

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { type Key, t, tHtml } from "../../../i18n/words.ts";
import type { Page } from "../../../ports/page.ts";
import type { PartyView, PlayerClaim } from "../../../protocol.ts";
import { button } from "../../../ui/controls.ts";
import { closeButton, confirmRow, type Dialog, stackedDialog } from "../../../ui/dialog.ts";
import { switchField } from "../../../ui/fields.ts";
import { icon } from "../../../ui/icons.ts";
import { ticketNumber } from "../../../ui/invitation.ts";
import { namedPlayer } from "../phrases.ts";
import { startCommand } from "../plan.ts";
import { anyPlayerOf, playerOf } from "../players.ts";
import type { PartySession } from "../session.ts";
import { badgeOf } from "./badge.ts";
import { absentees, liveFriendlies, nameChips, startLabel } from "./parts.ts";

export type PartyDialog = (page: Page, party: PartySession, view: PartyView) => Dialog;

async function remove(page: Page, party: PartySession, { you, organiser }: PartyView, player: number) {
  if (!(await party.send({ type: "remove", player }))) return;
  if (player !== you) page.showDialog("players");
  else if (organiser) page.showDialog(null);
  else page.go("/");
}

/** Removes a player, or lets one leave. It asks first if that would forfeit a match, which cannot be undone. */
export const askToRemove = (page: Page, party: PartySession, view: PartyView, player: number) =>
  party.askToRemove(player) ? page.showDialog("remove") : remove(page, party, view, player);

const restore = (page: Page, party: PartySession, player: number) =>
  party.send({ type: "restore", player }, (problem) => {
    if (problem.kind === "name") page.toast({ kind: "news", phrase: ["party.restore.taken"] });
    else page.toast(problem.kind === "refused" && problem.reason === "room_full" ? { kind: "full" } : problem);
  });

function claimRequest(party: PartySession, view: PartyView, { player, ticket }: PlayerClaim) {
  const [inUse, busy] = [playerOf(view, player)?.online, Boolean(party.pending)];
  const answer = (allow: boolean) => () => party.send({ type: "admit", player, ticket, allow });
  return html`<div class="stack request"><p>${tHtml("admit.how", namedPlayer(view, player))}</p>${ticketNumber(ticket)}
    <p class="note">${t(inUse ? "admit.inUse" : "party.admit")}</p>
    <div class="row">${button(t("admit.refuse"), answer(false), { busy })} ${button(t("admit.allow"), answer(true), { variant: "primary", disabled: inUse, busy })}</div></div>`;
}

/** A removed player's row stays, with no name, and its button undoes that. */
function playerRow(page: Page, party: PartySession, view: PartyView, id: number) {
  const { name, online, badge } = anyPlayerOf(view, id) ?? {};
  const presence = online
    ? nothing
    : html`<span class="presence">${t(playerOf(view, id) ? "offline" : "party.left", namedPlayer(view, id))}</span>`;
  return html`<li>${name ? html`${badgeOf(badge)}<bdi>${name}</bdi>${presence}` : html`<span class="muted">${t("party.removedNumber", { number: id })}</span>`}
    <button type="button" class="tool" aria-label=${name ? t("party.remove", { name }) : t("party.restore", { number: id })}
      @click=${() => (name ? askToRemove(page, party, view, id) : restore(page, party, id))}>${icon(name ? "close" : "undo")}</button></li>`;
}

const doorSwitch = (party: PartySession, { door_open }: PartyView) =>
  html`<div>${switchField(t("party.open"), t("party.open.how"), door_open, () => party.send({ type: "door", open: !door_open }))}</div>`;

export const playersButton = (page: Page, { organiser }: PartyView) =>
  organiser ? button(t("party.players"), () => page.showDialog("players"), { icon: "friends" }) : nothing;

const FINISH_LABELS = { raid: "raid.finish", knockout: "party.finish", challenge: "challenge.close" } as const;

export const finishButton = (page: Page, view: PartyView) =>
  view.organiser && view.phase === "playing"
    ? button(t(FINISH_LABELS[view.format]), () => page.showDialog("finish"), { icon: "flag" })
    : nothing;

export function playersDialog(page: Page, party: PartySession, view: PartyView): Dialog {
  const requests = repeat(
    view.claims,
    ({ player, ticket }) => `${player} ${ticket}`,
    (claim) => claimRequest(party, view, claim),
  );
  const ids = [...view.players, ...view.departed].map(({ id }) => id).concat(view.removed);
  const rows = repeat(
    ids.sort((a, b) => a - b),
    (id) => id,
    (id) => playerRow(page, party, view, id),
  );
  const body = html`${requests}${doorSwitch(party, view)}<p class="muted">${t("party.players.how")}</p>
    <ul class="player-list">${rows}</ul>${finishButton(page, view)}`;
  return { ...stackedDialog("party.players", body), scrolls: true };
}

export function startDialog(page: Page, party: PartySession, view: PartyView): Dialog {
  const [plan, offline] = [party.planFor(view), absentees(party, view)];
  const start = (label: Key, without: number[], variant: string) =>
    button(t(label), () => party.send(startCommand(view, plan, without)), {
      variant,
      busy: Boolean(party.pending),
    });
  const enoughOnline = view.players.length - offline.length >= 2;
  const absent = html`<section class="arrivals"><h3>${t("party.offline", { count: offline.length })}</h3><ul>${nameChips(view, offline)}</ul></section>
    <p class="muted">${t("party.offline.how")}</p>
    ${
      enoughOnline
        ? start(
            "party.startWithout",
            offline.map(({ id }) => id),
            "primary",
          )
        : nothing
    } ${start("party.startWith", [], "")}`;
  return stackedDialog(
    "party.start.ask",
    html`${liveFriendlies(view).length ? html`<p class="problem">${t("party.endsFriendlies")}</p>` : nothing}
    ${offline.length ? absent : start(startLabel(plan), [], "primary")} ${closeButton(page, "cancel")}`,
  );
}

export function finishDialog(page: Page, party: PartySession, view: PartyView): Dialog {
  const label = FINISH_LABELS[view.format];
  const finish = () => party.send({ type: "finish", edition: view.edition });
  return stackedDialog(`${label}.ask`, html`<p>${t(`${label}.how`)}</p>${confirmRow(page, party, label, finish)}`);
}

export function removeDialog(page: Page, party: PartySession, view: PartyView): Dialog {
  const { toRemove } = party;
  const title = toRemove === view.you ? "party.leave" : "party.removeNow";
  return stackedDialog(
    title,
    html`<p class="request">${tHtml(`${title}.how`, namedPlayer(view, toRemove))}</p>${confirmRow(page, party, title, () => remove(page, party, view, toRemove))}`,
  );
}
