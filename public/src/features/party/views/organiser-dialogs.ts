// The organiser's dialogs: the players, and the questions before a start, an early end or a removal that costs a match.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { repeat } from "lit-html/directives/repeat.js";
import type { GatheringStay, Page } from "../../../app/page.ts";
import type { Gathering } from "../../../game/decode.ts";
import { rich, t } from "../../../i18n/words.ts";
import type { PlaceClaim } from "../../../protocol.ts";
import { button } from "../../../ui/controls.ts";
import type { Sheet } from "../../../ui/dialog.ts";
import { icon } from "../../../ui/icons.ts";
import { ticketNumber } from "../../../ui/invitation.ts";
import { choice, closer, stacked } from "../../room/dialogs.ts";
import { entrantOf, playerOf } from "../bracket.ts";
import { entrantName } from "../phrases.ts";
import { liveFriendlies, nameChips } from "./parts.ts";

export type GatheringDialog = (page: Page, stay: GatheringStay, view: Gathering) => Sheet;

async function remove(page: Page, stay: GatheringStay, { you, organiser }: Gathering, player: number) {
  if (!(await stay.send({ type: "remove", player }))) return;
  if (player !== you) page.showDialog("players");
  else if (organiser) page.showDialog(null);
  else page.go("/");
}

/** For the organiser, or a player who leaves. A lost match cannot be undone, so that is asked first. */
export const askToRemove = (page: Page, stay: GatheringStay, view: Gathering, player: number) =>
  stay.askToRemove(player) ? page.showDialog("remove") : remove(page, stay, view, player);

const restore = (page: Page, stay: GatheringStay, player: number) =>
  stay.send({ type: "restore", player }, (problem) => {
    if (problem.kind === "name") page.toast({ kind: "news", phrase: ["gather.restore.taken"] });
    else page.toast(problem.kind === "refused" && problem.reason === "room_full" ? { kind: "full" } : problem);
  });

function request(stay: GatheringStay, view: Gathering, { player, ticket }: PlaceClaim) {
  const [inUse, busy] = [playerOf(view, player)?.online, Boolean(stay.pending)];
  const answer = (allow: boolean) => () => stay.send({ type: "admit", player, ticket, allow });
  return html`<div class="stack request"><p>${rich("admit.how", { name: entrantName(view, player) })}</p>${ticketNumber(ticket)}
    <p class="note">${t(inUse ? "admit.inUse" : "gather.admit")}</p>
    <div class="row">${button(t("admit.refuse"), answer(false), { busy })} ${button(t("admit.allow"), answer(true), { look: "primary", off: inUse, busy })}</div></div>`;
}

/** A removed player's row stays, with no name, and its button undoes that. */
function row(page: Page, stay: GatheringStay, view: Gathering, id: number) {
  const { name, online } = entrantOf(view, id) ?? {};
  const presence = online
    ? nothing
    : html`<span class="presence">${t(playerOf(view, id) ? "offline" : "gather.left")}</span>`;
  return html`<li>${name ? html`<bdi>${name}</bdi>${presence}` : html`<span class="muted">${t("gather.removedNumber", { number: id })}</span>`}
    <button type="button" class="tool" aria-label=${name ? t("gather.remove", { name }) : t("gather.restore", { number: id })}
      @click=${() => (name ? askToRemove(page, stay, view, id) : restore(page, stay, id))}>${icon(name ? "close" : "undo")}</button></li>`;
}

const doorSwitch = (stay: GatheringStay, { door_open }: Gathering) =>
  html`<div><label class="choice"><span><b>${t("gather.open")}</b><small>${t("gather.open.how")}</small></span>
    <input type="checkbox" role="switch" .checked=${live(door_open)} @change=${() => stay.send({ type: "door", open: !door_open })}></label></div>`;

export const finishButton = (page: Page, { organiser, phase }: Gathering) =>
  organiser && phase === "playing"
    ? button(t("gather.finish"), () => page.showDialog("finish"), { icon: "flag" })
    : nothing;

export function playersSheet(page: Page, stay: GatheringStay, view: Gathering): Sheet {
  const requests = repeat(
    view.claims,
    ({ player, ticket }) => `${player} ${ticket}`,
    (claim) => request(stay, view, claim),
  );
  const ids = [...view.players, ...view.departed].map(({ id }) => id).concat(view.removed);
  const rows = repeat(
    ids.sort((a, b) => a - b),
    (id) => id,
    (id) => row(page, stay, view, id),
  );
  const body = html`${requests}${doorSwitch(stay, view)}<p class="muted">${t("gather.players.how")}</p>
    <ul class="entrants">${rows}</ul>${finishButton(page, view)}`;
  return { ...stacked("gather.players", body), scrolls: true };
}

export function startSheet(page: Page, stay: GatheringStay, view: Gathering): Sheet {
  const offline = view.players.filter(({ online }) => !online);
  const start = (label: "gather.start" | "gather.startWith" | "gather.startWithout", without: number[], look: string) =>
    button(t(label), () => stay.send({ type: "start", edition: view.edition, without }), {
      look,
      busy: Boolean(stay.pending),
    });
  const enoughOnline = view.players.length - offline.length >= 2;
  const absent = html`<section class="arrivals"><h3>${t("gather.offline", { count: offline.length })}</h3><ul>${nameChips(view, offline)}</ul></section>
    <p class="muted">${t("gather.offline.how")}</p>
    ${
      enoughOnline
        ? start(
            "gather.startWithout",
            offline.map(({ id }) => id),
            "primary",
          )
        : nothing
    } ${start("gather.startWith", [], "")}`;
  return stacked(
    "gather.start.ask",
    html`${liveFriendlies(view).length ? html`<p class="problem">${t("gather.endsFriendlies")}</p>` : nothing}
    ${offline.length ? absent : start("gather.start", [], "primary")} ${closer(page, "cancel")}`,
  );
}

export const finishSheet: GatheringDialog = (page, stay, { edition }) =>
  stacked(
    "gather.finish.ask",
    html`<p>${t("gather.finish.how")}</p>${choice(page, stay, "gather.finish", () => stay.send({ type: "finish", edition }))}`,
  );

export function removeSheet(page: Page, stay: GatheringStay, view: Gathering): Sheet {
  const { toRemove } = stay;
  const title = toRemove === view.you ? "gather.leave" : "gather.removeNow";
  return stacked(
    title,
    html`<p class="request">${rich(`${title}.how`, { name: entrantName(view, toRemove) })}</p>${choice(page, stay, title, () => remove(page, stay, view, toRemove))}`,
  );
}
