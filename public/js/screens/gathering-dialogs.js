// The dialogs that belong to a gathering, and its part of the menu.
/** @import { Entrant, PlaceClaim } from "../wire.js" */
/** @import { Gathering } from "../game/known.js" */
/** @import { Sheet } from "../widgets/sheet.js" */
/** @import { GatheringDialogKind, GatheringStay, Page } from "./page.js" */
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { isInTheDraw, playerOf } from "../game/bracket.js";
import { entrantName } from "../text/gathering-phrases.js";
import { rich, t } from "../text/words.js";
import { button } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";
import { ticketNumber } from "../widgets/invitation.js";
import { cardSheet } from "./champion.js";
import { entryForm } from "./gathering-door.js";
import { deviceSheet, stacked, tvSheet } from "./seat-dialogs.js";

/** @param {GatheringStay} stay @param {Gathering} view @param {PlaceClaim} claim */
function request(stay, view, { player, ticket }) {
  const [inUse, busy] = [playerOf(view, player)?.online, Boolean(stay.pending)];
  const answer = (/** @type {boolean} */ allow) => () => stay.send({ type: "admit", player, ticket, allow });
  return html`<div class="stack request"><p>${rich("admit.how", { name: entrantName(view, player) })}</p>${ticketNumber(ticket)}
    <p class="note">${t(inUse ? "admit.inUse" : "gather.admit")}</p>
    <div class="row">${button(t("admit.refuse"), answer(false), { busy })} ${button(t("admit.allow"), answer(true), { look: "primary", off: inUse, busy })}</div></div>`;
}

/** @param {GatheringStay} stay @param {Gathering} view @param {Entrant} player */
function row(stay, view, { id, name, online }) {
  const remove = html`<button type="button" class="tool" aria-label=${t("gather.remove", { name })}
    @click=${() => stay.send({ type: "remove", player: id })}>${icon("close")}</button>`;
  return html`<li><bdi class="name">${name}</bdi>${online ? nothing : html`<span class="presence">${t("offline")}</span>`}
    ${isInTheDraw(view, id) ? nothing : remove}</li>`;
}

/** @type {Record<GatheringDialogKind, (page: Page, stay: GatheringStay, view: Gathering) => Sheet>} */
export const GATHERING_DIALOGS = {
  enter: (page, stay, view) =>
    stacked("gather.playToo", html`<p class="note">${t("gather.playToo.how")}</p>${entryForm(page, stay, view)}`),

  players(_, stay, view) {
    const requests = repeat(
      view.claims,
      ({ player, ticket }) => `${player} ${ticket}`,
      (claim) => request(stay, view, claim),
    );
    const rows = repeat(
      view.players,
      ({ id }) => id,
      (player) => row(stay, view, player),
    );
    const body = html`${requests}<p class="muted">${t(view.phase === "playing" ? "gather.players.drawn" : "gather.players.how")}</p>
      <ul class="entrants">${rows}</ul>`;
    return { ...stacked("gather.players", body), scrolls: true };
  },

  device: (page, stay, { organiser }) => deviceSheet(page, stay, organiser ? "gather.device" : "device.how"),

  tv: tvSheet,

  card: cardSheet,
};

/** @param {Page} page @param {GatheringStay} stay @param {Gathering} view */
export function gatheringActions(page, stay, view) {
  const { you, organiser } = view;
  const [member, idle] = [you || organiser, !stay.usher.session];
  const leave = async () =>
    you && (await stay.send({ type: "remove", player: you })) && (organiser ? page.showDialog(null) : page.go("/"));
  return [
    organiser && button(t("gather.players"), () => page.showDialog("players"), { icon: "friends" }),
    member && button(t("device.title"), () => page.showDialog("device"), { icon: "phone" }),
    !stay.watchOnly && button(t("tv.title"), () => page.showDialog("tv"), { icon: "screen" }),
    member &&
      idle &&
      !isInTheDraw(view, you ?? 0) &&
      button(t("gather.addPlayer"), () => stay.switchTo(), { icon: "anchor" }),
    idle &&
      stay.otherPlaces.map(({ token, name }) =>
        button(name ? rich("join.continue", { name }) : t("gather.asOrganiser"), () => stay.switchTo(token)),
      ),
    you && idle && !isInTheDraw(view, you) && button(t("gather.leave"), leave, { icon: "leave" }),
  ].map((action) => action || nothing);
}
