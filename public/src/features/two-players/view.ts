// Two players at one device: the curtain, the table and the result.

import { html, nothing } from "lit-html";
import type { Page } from "../../app/page.ts";
import { turnBanner } from "../../board/battlefield.ts";
import { scoreCard, shipsAfloat } from "../../board/score.ts";
import { seaPanel } from "../../board/sea-panel.ts";
import type { View } from "../../game/decode.ts";
import { attackBy, other, SEATS } from "../../game/view.ts";
import { nameOf } from "../../i18n/names.ts";
import { endingPhrase, resultPhrase } from "../../i18n/phrases.ts";
import { rich, t } from "../../i18n/words.ts";
import type { Seat } from "../../protocol.ts";
import { button, headline } from "../../ui/controls.ts";
import { icon } from "../../ui/icons.ts";
import { terms } from "../../ui/invitation.ts";
import { aiming } from "../room/battle/battle.ts";
import { closer, stacked } from "../room/dialogs.ts";
import { fleetPlacing } from "../room/placing/placing.ts";
import { resultScreen, reviewButton, tally } from "../room/result/parts.ts";
import type { PairSession } from "./game.ts";
import { placerOf } from "./game.ts";

export type Pair = Readonly<PairSession>;

const named = (view: View, seat: Seat) => ({ name: nameOf(view[seat]) });

function curtain(session: Pair, view: View, seat: Seat) {
  return html`<main class="card-screen curtain colour ${seat}">
    <div class="stack">
      <span class="emblem">${icon("covered")}</span>
      <h1 tabindex="-1">${rich("pair.curtain", named(view, seat))}</h1>
      <p class="muted">${rich(seat === "host" ? "pair.lookAway" : "pair.handOver", named(view, other(seat)))}</p>
    </div>
    <div class="stack">
      ${view.round > 1 ? tally(view) : nothing} ${terms(view)}
      ${button(t("pair.raise"), () => session.raiseCurtain(seat, view), { look: "primary large", icon: "eye" })}
    </div>
  </main>`;
}

/** Each player's own colour is on their name, their grid and their turn. */
function table({ settings }: Page, session: Pair, view: View) {
  const [shooter, { inFront }] = [view.to_move ?? session.inFront, session];
  // The turn is seen to pass when the grids change places.
  const told = shooter === inFront ? view : { ...view, to_move: inFront, shots_left: null };
  const scores = SEATS.map((seat) => html`<div class="colour ${seat}">${scoreCard(told, seat)}</div>`);
  const { flags, action } = aiming(settings, session, session.aimed, (cell) => session.fireAs(shooter, cell));
  const side = (seat: Seat) => html`<div class="player colour ${seat} ${seat === inFront ? "front" : "back"}">
    ${seaPanel(view, other(seat), {
      strikes: session.moments.strikes,
      active: told.to_move === seat,
      flags: seat === shooter ? flags : {},
      onPick: (cell) => session.fireAs(seat, cell),
    })}
    <div class="panel">${scores} ${shipsAfloat(attackBy(view, seat), t("score.leftToSink"))}</div>
  </div>`;
  return html`<main class="battle table colour ${inFront}">${turnBanner(told, null, action)} ${SEATS.map(side)}</main>`;
}

/** A winner may want the same fleet again, so it shows only if asked for. */
function result(session: Pair, view: View) {
  const { round } = view;
  const [triumph, shown] = [view.ending === "sunk", Boolean(view.guest?.shown)];
  const content = html`<div class="verdict colour ${view.winner}">
      <img src="/img/medal.svg" alt="">
      ${headline(resultPhrase(view))}
      <p class="name muted">${rich(...endingPhrase(view))}</p>
      ${tally(view)}
    </div>
    <div class="seas">${SEATS.map((seat) => seaPanel(view, other(seat)))}</div>
    <div class="stack">
      ${button(t("rematch.offer"), () => session.sendAsBoth({ type: "rematch", round, want: true }), { look: "primary large", icon: "rotate" })}
      <div class="row compact extras">${reviewButton(session, view)}
        ${button(t("pair.show"), () => session.sendAsBoth({ type: "show", round }), { icon: shown ? "check" : "eye", off: shown })}</div>
    </div>`;
  return resultScreen(session, "won", triumph, content);
}

export function pairScreen(page: Page, session: Pair, view: View) {
  const [seat, editor] = [placerOf(view), session.editing];
  if (view.phase === "over") return { name: "end", content: result(session, view) };
  if (!seat) return { name: "battle", content: table(page, session, view) };
  if (!editor) return { name: "curtain", content: curtain(session, view, seat) };
  const whose = html`<p class="status placer colour ${seat}"><span class="name">${rich("pair.placer", named(view, seat))}</span></p>`;
  return { name: "placing", content: fleetPlacing(session, view, editor, whose) };
}

export function pairResign(page: Page, session: Pair, view: View) {
  const choice = (seat: Seat) =>
    button(html`<bdi>${nameOf(view[seat])}</bdi>`, () => session.sendAs(seat, { type: "resign", round: view.round }), {
      icon: "flag",
    });
  return stacked("pair.resign", html`${SEATS.map(choice)}${closer(page, "cancel")}`);
}
