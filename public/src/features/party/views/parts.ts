// What a party's screens share.

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { t, tHtml } from "../../../i18n/words.ts";
import type { Page } from "../../../ports/page.ts";
import type { Match, PartyView } from "../../../protocol.ts";
import { button, roomCode, waitingLine } from "../../../ui/controls.ts";
import { qrCode } from "../../../ui/invitation.ts";
import { isLive, matchIn, playersNotInDraw } from "../bracket.ts";
import { namedPlayer } from "../phrases.ts";
import { type Plan, startCommand } from "../plan.ts";
import { playerOf } from "../players.ts";
import type { PartySession } from "../session.ts";
import { badgeOf } from "./badge.ts";
import { bracket } from "./bracket-tree.ts";
import { lengthText } from "./plan-dialog.ts";

/** The QR code, code and address with which to join. */
export function joinPanel({ invitation, view }: PartySession, more: unknown = nothing) {
  return html`<div class="join-panel">${qrCode(invitation)}<div>
    <p>${t(view?.door_open ? "party.scan" : "party.closed")}</p>${invitation.codeWorks ? roomCode(invitation.code) : nothing}
    <p class="muted" dir="ltr" translate="no">${location.host}</p></div>${more}</div>`;
}

/** A tap on a live match puts it on the TV. A player may open any match that has a room. */
export function bracketOf({ pager, playerNavigator, tvPicker, isTv }: PartySession, view: PartyView) {
  function opener(match: Match) {
    const { room } = match;
    if (isTv) return isLive(match) ? () => tvPicker.cutTo(room) : null;
    return room ? () => playerNavigator.visit(room) : null;
  }
  const featured = tvPicker.room?.code;
  const onShowPart = (index: number) => pager.showPart(index);
  return bracket(view, { part: pager.shown(view, featured), onShowPart, opener, featured, hint: !isTv });
}

export const nameChips = ({ you }: PartyView, players: PartyView["players"]) =>
  repeat(
    players,
    ({ id }) => id,
    ({ id, name, gender, online, badge }) =>
      html`<li class="${id === you ? "you" : ""} ${online ? "" : "away"}">${badgeOf(badge)}<bdi class="name">${name}</bdi>${online ? nothing : html`<span class="visually-hidden">${t("offline", { gender })}</span>`}</li>`,
  );

/** Lets the organiser see each new name before the next draw. If they overflow the line, the oldest are hidden. */
export function newcomers(view: PartyView) {
  const players = playersNotInDraw(view);
  if (!players.length) return nothing;
  return html`<section class="arrivals newcomers"><h2>${t("party.newcomers", { count: players.length })}</h2><ul>${nameChips(view, players)}</ul></section>`;
}

/** The friendlies that have a player online. A start would end them. */
export const liveFriendlies = (view: PartyView) =>
  view.friendlies.filter((pair) => pair.some((id) => playerOf(view, id)?.online));

/** The players who would lose their first match by being offline. A raid costs them only the time that they miss. */
export const absentees = (party: PartySession, view: PartyView) =>
  party.planFor(view).format === "knockout" ? view.players.filter(({ online }) => !online) : [];

export const startLabel = ({ format }: Plan) => (format === "raid" ? "raid.start" : "party.start");

export function organiserControls(page: Page, party: PartySession, view: PartyView) {
  const { organiser, you, edition, players, door_open } = view;
  if (!organiser) return nothing;
  const plan = party.planFor(view);
  const asksFirst = absentees(party, view).length > 0 || liveFriendlies(view).length > 0;
  const begin = () => (asksFirst ? page.showDialog("start") : party.send(startCommand(view, plan)));
  const start = button(t(startLabel(plan)), begin, {
    variant: "primary large",
    icon: "play",
    busy: party.pending?.type === "start",
    // After a game, a stray press would start the next and cost everyone the podium.
    focus: party.isTv && !edition,
  });
  return html`${players.length < 2 ? waitingLine(t("party.tooFew"), "too-few") : start}
    ${button(t("plan.change", { length: lengthText(view, plan) }), () => page.showDialog("plan"), { icon: "wait", variant: "plan" })}
    <div class="row compact">${you || !door_open ? nothing : button(t("party.playToo"), () => page.showDialog("enter"), { icon: "anchor" })}
      ${button(edition ? t("party.count", { count: players.length }) : t("party.players"), () => page.showDialog("players"), { icon: "friends" })}</div>`;
}

/** Offers a friendly, accepts one, withdraws, or returns to it. It is one button throughout, so it keeps the focus. */
export function friendlyButton(party: PartySession, view: PartyView) {
  const { you, offer, your_room: room } = view;
  const [mine, theirs] = [offer === you, offer !== null && offer !== you];
  const label = mine
    ? t("friendly.withdraw")
    : theirs
      ? tHtml("friendly.offered", namedPlayer(view, offer))
      : t("friendly.offer");
  const seek = button(label, () => party.send({ type: "friendly", want: !mine }), {
    variant: theirs ? "primary" : "",
    icon: mine ? "close" : "friends",
    busy: party.pending?.type === "friendly",
  });
  const back =
    room &&
    !matchIn(view, room) &&
    button(t("friendly.back"), () => party.playerNavigator.visit(room), { variant: "primary" });
  return html`${back || nothing}${seek}${mine ? html`<small class="muted">${t("friendly.waiting")}</small>` : nothing}`;
}
