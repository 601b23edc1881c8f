// What a gathering's screens share.

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import type { GatheringStay, Page } from "../../../app/page.ts";
import type { Gathering } from "../../../game/decode.ts";
import { rich, t } from "../../../i18n/words.ts";
import type { Match } from "../../../protocol.ts";
import { button, roomCode, waitingLine } from "../../../ui/controls.ts";
import { qrCode } from "../../../ui/invitation.ts";
import { isLive, matchIn, outsideTheDraw, playerOf } from "../bracket.ts";
import { entrantName } from "../phrases.ts";
import { bracket } from "./bracket-tree.ts";

/** The way in, for whoever is looking at this screen. */
export function corner({ invitation, view }: GatheringStay, more: unknown = nothing) {
  return html`<div class="corner">${qrCode(invitation)}<div>
    <p>${t(view?.door_open ? "gather.scan" : "gather.closed")}</p>${invitation.codeWorks ? roomCode(invitation.code) : nothing}
    <p class="muted" dir="ltr" translate="no">${location.host}</p></div>${more}</div>`;
}

/** A big screen cuts to a live match. A player may open any that has a room. */
export function bracketOf({ pages, usher, director, isBigScreen }: GatheringStay, view: Gathering) {
  function opener(match: Match) {
    const { room } = match;
    if (isBigScreen) return isLive(match) ? () => director.cutTo(room) : null;
    return room ? () => usher.visit(room) : null;
  }
  const featured = director.session?.code;
  const onTurn = (index: number) => pages.turnTo(index);
  return bracket(view, { page: pages.shown(view, featured), onTurn, opener, featured, hint: !isBigScreen });
}

export const nameChips = ({ you }: Gathering, players: Gathering["players"]) =>
  repeat(
    players,
    ({ id }) => id,
    ({ id, name, online }) =>
      html`<li class="${id === you ? "you" : ""} ${online ? "" : "away"}"><bdi class="name">${name}</bdi>${online ? nothing : html`<span class="unseen">${t("offline")}</span>`}</li>`,
  );

/** The organiser must see a name before it is drawn. Those that one line has no room for are the oldest. */
export function newcomers(view: Gathering) {
  const players = outsideTheDraw(view);
  if (!players.length) return nothing;
  return html`<section class="arrivals newcomers"><h2>${t("gather.newcomers", { count: players.length })}</h2><ul>${nameChips(view, players)}</ul></section>`;
}

/** Those that a start would end, and that anyone is there for. */
export const liveFriendlies = (view: Gathering) =>
  view.friendlies.filter((pair) => pair.some((id) => playerOf(view, id)?.online));

/** The organiser's controls. */
export function organising(page: Page, stay: GatheringStay, view: Gathering) {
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

/** Offers a friendly, accepts one, withdraws, or returns to it. It is one button throughout, so it keeps the focus. */
export function friendlyButton(stay: GatheringStay, view: Gathering) {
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
