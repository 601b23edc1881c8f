// What a gathering's screens share.
/** @import { Match } from "../../../protocol.ts" */
/** @import { Gathering } from "../../../game/decode.ts" */
/** @import { GatheringStay, Page } from "../../../app/page.ts" */
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { isLive, matchIn, outsideTheDraw, playerOf } from "../bracket.ts";
import { entrantName } from "../phrases.ts";
import { rich, t } from "../../../i18n/words.ts";
import { bracket } from "./bracket-tree.ts";
import { button, roomCode, waitingLine } from "../../../ui/controls.ts";
import { qrCode } from "../../../ui/invitation.ts";

/** The way in, for whoever is looking at this screen. @param {GatheringStay} stay @param {unknown} [more] */
export function corner({ invitation, view }, more = nothing) {
  return html`<div class="corner">${qrCode(invitation)}<div>
    <p>${t(view?.door_open ? "gather.scan" : "gather.closed")}</p>${invitation.codeWorks ? roomCode(invitation.code) : nothing}
    <p class="muted" dir="ltr" translate="no">${location.host}</p></div>${more}</div>`;
}

/** A big screen cuts to a live match. A player may open any that has a room. @param {GatheringStay} stay @param {Gathering} view */
export function bracketOf({ pages, usher, director, isBigScreen }, view) {
  /** @param {Match} match */
  function opener(match) {
    const { room } = match;
    if (isBigScreen) return isLive(match) ? () => director.cutTo(room) : null;
    return room ? () => usher.visit(room) : null;
  }
  const featured = director.session?.code;
  const onTurn = (/** @type {number} */ index) => pages.turnTo(index);
  return bracket(view, { page: pages.shown(view, featured), onTurn, opener, featured, hint: !isBigScreen });
}

/** @param {Gathering} view @param {Gathering["players"]} players */
export const nameChips = ({ you }, players) =>
  repeat(
    players,
    ({ id }) => id,
    ({ id, name, online }) =>
      html`<li class="${id === you ? "you" : ""} ${online ? "" : "away"}"><bdi class="name">${name}</bdi>${online ? nothing : html`<span class="unseen">${t("offline")}</span>`}</li>`,
  );

/** The organiser must see a name before it is drawn. Those that one line has no room for are the oldest. @param {Gathering} view */
export function newcomers(view) {
  const players = outsideTheDraw(view);
  if (!players.length) return nothing;
  return html`<section class="arrivals newcomers"><h2>${t("gather.newcomers", { count: players.length })}</h2><ul>${nameChips(view, players)}</ul></section>`;
}

/** Those that a start would end, and that anyone is there for. @param {Gathering} view */
export const liveFriendlies = (view) => view.friendlies.filter((pair) => pair.some((id) => playerOf(view, id)?.online));

/** The organiser's controls. @param {Page} page @param {GatheringStay} stay @param {Gathering} view */
export function organising(page, stay, view) {
  const { organiser, you, edition, players, door_open } = view;
  if (!organiser) return nothing;
  const asksFirst = players.some(({ online }) => !online) || liveFriendlies(view).length > 0;
  const begin = () => (asksFirst ? page.showDialog("start") : stay.send({ type: "start", edition, without: [] }));
  const start = button(t(edition ? "gather.again" : "gather.start"), begin, {
    look: "primary large",
    icon: "play",
    busy: stay.pending?.type === "start",
  });
  return html`${players.length < 2 ? waitingLine(t("gather.tooFew"), "too-few") : start}
    <div class="row compact">${you || !door_open ? nothing : button(t("gather.playToo"), () => page.showDialog("enter"), { icon: "anchor" })}
      ${button(edition ? t("gather.count", { count: players.length }) : t("gather.players"), () => page.showDialog("players"), { icon: "friends" })}</div>`;
}

/** Offers a friendly, accepts one, withdraws, or returns to it. It is one button throughout, so it keeps the focus. @param {GatheringStay} stay @param {Gathering} view */
export function friendlyButton(stay, view) {
  const { you, offer, your_room: room } = view;
  const [mine, theirs] = [offer === you, offer !== null && offer !== you];
  const label = mine
    ? t("friendly.withdraw")
    : theirs
      ? rich("friendly.offered", { name: entrantName(view, offer) })
      : t("friendly.offer");
  const seek = button(label, () => stay.send({ type: "friendly", want: !mine }), {
    look: theirs ? "primary" : "",
    icon: mine ? "close" : "friends",
    busy: stay.pending?.type === "friendly",
  });
  const back =
    room && !matchIn(view, room) && button(t("friendly.back"), () => stay.usher.visit(room), { look: "primary" });
  return html`${back || nothing}${seek}${mine ? html`<small class="muted">${t("friendly.waiting")}</small>` : nothing}`;
}
