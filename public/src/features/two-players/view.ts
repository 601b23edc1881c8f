// The screens for two players at one device: the hand-over, placing, the battle and the result.

import { html, nothing } from "lit-html";
import { turnBanner } from "../../board/battlefield.ts";
import { scoreCard, shipsAfloat } from "../../board/score.ts";
import { seaPanel } from "../../board/sea-panel.ts";
import { sinkingScene } from "../../board/sinking-scene.ts";
import { other, type View } from "../../game/view.ts";
import { named, nameOf } from "../../i18n/names.ts";
import { endingPhrase, resultPhrase } from "../../i18n/phrases.ts";
import { t, tHtml } from "../../i18n/words.ts";
import type { Page } from "../../ports/page.ts";
import { SEATS, type Seat } from "../../protocol.ts";
import { button, headline } from "../../ui/controls.ts";
import { closeButton, stackedDialog } from "../../ui/dialog.ts";
import { icon } from "../../ui/icons.ts";
import { gameTerms } from "../../ui/invitation.ts";
import {
  aimControls,
  fleetPlacing,
  medal,
  type RoomSession,
  resultLayout,
  reviewButton,
  storyLine,
  weaponBar,
  winsLine,
} from "../room/index.ts";
import { placerOf, type TwoPlayerGame } from "./game.ts";

function handOverScreen(game: TwoPlayerGame, view: View, seat: Seat) {
  return html`<main class="card-screen hand-over colour ${seat}">
    <div class="stack">
      <span class="emblem">${icon("covered")}</span>
      <h1 tabindex="-1">${tHtml("twoPlayers.yourPlacing", named(view[seat]))}</h1>
      <p class="muted">${tHtml(seat === "host" ? "twoPlayers.lookAway" : "twoPlayers.handOver", named(view[other(seat)]))}</p>
    </div>
    <div class="stack">
      ${view.round > 1 ? winsLine(view) : nothing} ${gameTerms(view)}
      ${button(t("twoPlayers.startPlacing"), () => game.startPlacing(seat, view), { variant: "primary large", icon: "eye" })}
    </div>
  </main>`;
}

/** Each player's own colour is on their name, their grid and their turn. */
function battleContent({ settings }: Page, game: TwoPlayerGame, view: View) {
  const [shooter, { inFront }] = [view.to_move ?? game.inFront, game];
  // The turn is seen to pass when the grids change places.
  const shownView = shooter === inFront ? view : { ...view, to_move: inFront, shots_left: null };
  const scores = SEATS.map((seat) => html`<div class="colour ${seat}">${scoreCard(shownView, seat)}</div>`);
  const { firing } = game.room;
  const { target, action } = aimControls(settings, view, firing, (at, by) => game.tap(shooter, at, by));
  const side = (seat: Seat) => html`<div class="player colour ${seat} ${seat === inFront ? "front" : "back"}">
    ${seaPanel(view, other(seat), {
      effects: game.room.effects.recent,
      active: shownView.to_move === seat,
      ...(seat === shooter ? target : { onPick: (cell) => game.tap(seat, cell) }),
    })}
    <div class="panel">${scores} ${shipsAfloat(view, seat, t("score.leftToSink"))}</div>
  </div>`;
  return html`<main class="battle table colour ${inFront} ${view.arsenal ? "arsenal" : ""}">${turnBanner(shownView, null, action)}
    ${weaponBar(view, inFront, firing, { disabled: inFront !== shooter })} ${SEATS.map(side)}
    ${sinkingScene(view, game.room.effects.recent)}</main>`;
}

/** A winner may want the same fleet again, so it shows only if asked for. */
function result(game: TwoPlayerGame, view: View) {
  const { round } = view;
  const [celebrate, shown] = [view.ending === "sunk", Boolean(view.guest?.shown)];
  const content = html`<div class="outcome colour ${view.winner}">
      ${medal(view)} ${headline(resultPhrase(view))} ${storyLine(view)}
      <p class="name muted">${tHtml(...endingPhrase(view))}</p>
      ${winsLine(view)}
    </div>
    <div class="seas">${SEATS.map((seat) => seaPanel(view, other(seat)))}</div>
    <div class="stack">
      ${button(t("rematch.offer"), () => game.sendForBoth({ type: "rematch", round, want: true }), { variant: "primary large", icon: "rotate" })}
      <div class="row compact extras">${reviewButton(game.room, view)}
        ${button(t("twoPlayers.show"), () => game.sendForBoth({ type: "show", round }), { icon: shown ? "check" : "eye", disabled: shown })}</div>
    </div>`;
  return resultLayout(game.room, "won", celebrate, content);
}

export function twoPlayersScreen(page: Page, game: TwoPlayerGame, view: View) {
  const [seat, editor] = [placerOf(view), game.editor];
  if (view.phase === "over") return { name: "end", content: result(game, view) };
  if (!seat) return { name: "battle", content: battleContent(page, game, view), onClose: game.room.firing.onClose };
  if (!editor) return { name: "hand-over", content: handOverScreen(game, view, seat) };
  const whose = html`<p class="status placer colour ${seat}"><span class="name">${tHtml("twoPlayers.placer", named(view[seat]))}</span></p>`;
  return { name: "placing", content: fleetPlacing(game.room, editor, whose, () => game.lock()) };
}

export function resignDialog(page: Page, room: RoomSession, view: View) {
  const choice = (seat: Seat) =>
    button(html`<bdi>${nameOf(view[seat])}</bdi>`, () => room.send({ type: "resign", round: view.round }, { seat }), {
      icon: "flag",
    });
  return stackedDialog("twoPlayers.resign", html`${SEATS.map(choice)}${closeButton(page, "cancel")}`);
}
