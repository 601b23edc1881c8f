// The organiser's dialogs: the players, and the questions before a start, an early end or a removal that costs a match.
/** @import { PlaceClaim } from "../../../protocol.ts" */
/** @import { Gathering } from "../../../game/decode.ts" */
/** @import { Sheet } from "../../../ui/dialog.ts" */
/** @import { GatheringStay, Page } from "../../../app/page.ts" */
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { repeat } from "lit-html/directives/repeat.js";
import { entrantOf, playerOf } from "../bracket.ts";
import { entrantName } from "../phrases.ts";
import { rich, t } from "../../../i18n/words.ts";
import { button } from "../../../ui/controls.ts";
import { icon } from "../../../ui/icons.ts";
import { ticketNumber } from "../../../ui/invitation.ts";
import { liveFriendlies, nameChips } from "./parts.ts";
import { choice, closer, stacked } from "../../room/dialogs.ts";

/** @typedef {(page: Page, stay: GatheringStay, view: Gathering) => Sheet} GatheringDialog */

/** @param {Page} page @param {GatheringStay} stay @param {Gathering} view @param {number} player */
async function remove(page, stay, { you, organiser }, player) {
  if (!(await stay.send({ type: "remove", player }))) return;
  if (player !== you) page.showDialog("players");
  else if (organiser) page.showDialog(null);
  else page.go("/");
}

/** For the organiser, or a player who leaves. A lost match cannot be undone, so that is asked first. @param {Page} page @param {GatheringStay} stay @param {Gathering} view @param {number} player */
export const askToRemove = (page, stay, view, player) =>
  stay.askToRemove(player) ? page.showDialog("remove") : remove(page, stay, view, player);

/** @param {Page} page @param {GatheringStay} stay @param {number} player */
const restore = (page, stay, player) =>
  stay.send({ type: "restore", player }, (problem) => {
    if (problem.kind === "name") page.toast({ kind: "news", phrase: ["gather.restore.taken"] });
    else page.toast(problem.kind === "refused" && problem.reason === "room_full" ? { kind: "full" } : problem);
  });

/** @param {GatheringStay} stay @param {Gathering} view @param {PlaceClaim} claim */
function request(stay, view, { player, ticket }) {
  const [inUse, busy] = [playerOf(view, player)?.online, Boolean(stay.pending)];
  const answer = (/** @type {boolean} */ allow) => () => stay.send({ type: "admit", player, ticket, allow });
  return html`<div class="stack request"><p>${rich("admit.how", { name: entrantName(view, player) })}</p>${ticketNumber(ticket)}
    <p class="note">${t(inUse ? "admit.inUse" : "gather.admit")}</p>
    <div class="row">${button(t("admit.refuse"), answer(false), { busy })} ${button(t("admit.allow"), answer(true), { look: "primary", off: inUse, busy })}</div></div>`;
}

/** A removed player's row stays, with no name, and its button undoes that. @param {Page} page @param {GatheringStay} stay @param {Gathering} view @param {number} id */
function row(page, stay, view, id) {
  const { name, online } = entrantOf(view, id) ?? {};
  const presence = online
    ? nothing
    : html`<span class="presence">${t(playerOf(view, id) ? "offline" : "gather.left")}</span>`;
  return html`<li>${name ? html`<bdi>${name}</bdi>${presence}` : html`<span class="muted">${t("gather.removedNumber", { number: id })}</span>`}
    <button type="button" class="tool" aria-label=${name ? t("gather.remove", { name }) : t("gather.restore", { number: id })}
      @click=${() => (name ? askToRemove(page, stay, view, id) : restore(page, stay, id))}>${icon(name ? "close" : "undo")}</button></li>`;
}

/** @param {GatheringStay} stay @param {Gathering} view */
const doorSwitch = (stay, { door_open }) =>
  html`<div><label class="choice"><span><b>${t("gather.open")}</b><small>${t("gather.open.how")}</small></span>
    <input type="checkbox" role="switch" .checked=${live(door_open)} @change=${() => stay.send({ type: "door", open: !door_open })}></label></div>`;

/** @param {Page} page @param {Gathering} view */
export const finishButton = (page, { organiser, phase }) =>
  organiser && phase === "playing"
    ? button(t("gather.finish"), () => page.showDialog("finish"), { icon: "flag" })
    : nothing;

/** @type {GatheringDialog} */
export function playersSheet(page, stay, view) {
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

/** @type {GatheringDialog} */
export function startSheet(page, stay, view) {
  const offline = view.players.filter(({ online }) => !online);
  /** @param {"gather.start" | "gather.startWith" | "gather.startWithout"} label @param {number[]} without @param {string} look */
  const start = (label, without, look) =>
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

/** @type {GatheringDialog} */
export const finishSheet = (page, stay, { edition }) =>
  stacked(
    "gather.finish.ask",
    html`<p>${t("gather.finish.how")}</p>${choice(page, stay, "gather.finish", () => stay.send({ type: "finish", edition }))}`,
  );

/** @type {GatheringDialog} */
export function removeSheet(page, stay, view) {
  const { toRemove } = stay;
  const title = toRemove === view.you ? "gather.leave" : "gather.removeNow";
  return stacked(
    title,
    html`<p class="request">${rich(`${title}.how`, { name: entrantName(view, toRemove) })}</p>${choice(page, stay, title, () => remove(page, stay, view, toRemove))}`,
  );
}
