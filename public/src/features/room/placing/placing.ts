import { html, nothing } from "lit-html";
import { dock, placingBoard } from "../../../board/placing-board.ts";
import { presence } from "../../../board/score.ts";
import { shipTypes } from "../../../game/fleet.ts";
import { cellsOf } from "../../../game/grid.ts";
import { fleetCells } from "../../../game/sea.ts";
import { needsReminder, strangerIsGone } from "../../../game/seats.ts";
import { opponentOf, type View } from "../../../game/view.ts";
import { named } from "../../../i18n/names.ts";
import { t, tHtml } from "../../../i18n/words.ts";
import type { Page } from "../../../ports/page.ts";
import type { Cell, Sea } from "../../../protocol.ts";
import { seatBadge } from "../../../ui/badge.ts";
import { button, fraction } from "../../../ui/controls.ts";
import { icon } from "../../../ui/icons.ts";
import { reminder } from "../../../ui/invitation.ts";
import { RADAR } from "../../../ui/notice.ts";
import { type TimeLeft, timer } from "../../../ui/timer.ts";
import { newOpponentButton } from "../../matchmaking/index.ts";
import type { RoomSession } from "../session/session.ts";
import type { FleetEditor } from "./fleet-editor.ts";

function opponentStatus(session: RoomSession, view: View) {
  const opponent = opponentOf(view);
  if (!opponent)
    return button(t("placing.invitation"), () => session.choose("inviting"), { variant: "quiet", icon: "qr" });
  if (strangerIsGone(view))
    return html`<div class="status">${presence(opponent)}${newOpponentButton(session, view, "quiet")}</div>`;
  const words = tHtml(opponent.ready ? "placing.theyAreReady" : "placing.theyArePlacing", named(opponent));
  return html`<p class="status">${seatBadge(view, opponent.seat)}<span class="name">${words}</span>${opponent.bot ? html`<b>(${t(`level.${opponent.bot}`)})</b>` : presence(opponent)}</p>`;
}

/** What placing needs of its owner. The fleet cannot change while anything is `pending`. */
type Placer = { pending: unknown; countdown?: { left: TimeLeft | null } };

function head(session: Placer, title: string, sea: Sea, filled: number, status: unknown) {
  return html`<div class="head">${timer(session.countdown?.left ?? null)}<h1 tabindex="-1">${title}</h1>${fraction(filled, fleetCells(sea))}
    ${status}</div>`;
}

export const placingScreen = (session: RoomSession, view: View) =>
  fleetPlacing(session, session.editor, opponentStatus(session, view), () => session.lock(view));

/** `status` is the line under the heading. */
export function fleetPlacing(session: Placer, editor: FleetEditor, status: unknown, lock: () => void) {
  const [{ sea }, { ships, across }] = [editor, editor.draft];
  const next = shipTypes(sea)[ships.length];
  const frozen = Boolean(session.pending);
  const drag = { onMove: (cell: Cell | null) => editor.hover(cell), onDrop: (cell: Cell) => editor.tap(cell) };
  const fault = editor.refused?.fault;
  return html`<main class="placing">
    ${head(session, t("placing.title"), sea, ships.flatMap(cellsOf).length, status)}
    ${placingBoard(sea, ships, {
      active: true,
      ghost: editor.preview ?? editor.refused,
      onPick: (cell) => editor.tap(cell),
      onFocus: (cell) => editor.touch(cell),
      onHover: (cell, heldAt) => editor.hover(cell, heldAt),
      onDrop: (from, to) => editor.drop(from, to),
    })}
    <div class="stack tools">
      <p class="hint ${fault ? "problem" : ""}">${t(fault ? `fault.${fault}` : next ? "placing.tapHint" : "placing.doneHint")}</p>
      <div class="row compact">
        ${button(t("placing.rotate"), () => editor.rotate(), { icon: "rotate", disabled: frozen })}
        ${button(t("placing.undo"), () => editor.undo(), { icon: "undo", disabled: frozen || !ships.length })}
        ${button(t("placing.random"), () => editor.shuffle(), { icon: "dice", disabled: frozen })}
      </div>
      ${next ? dock(sea, ships.length, across, drag) : button(t("placing.confirm"), lock, { variant: "primary large", icon: "check", busy: frozen })}
    </div>
  </main>`;
}

/** For a player who has locked their fleet, while the opponent has not. */
export function readyScreen({ settings: { cover } }: Page, session: RoomSession, view: View) {
  return html`<main class="placing">
    ${head(session, t("placing.ready"), view.sea, fleetCells(view.sea), opponentStatus(session, view))}
    ${placingBoard(view.sea, cover ? [] : (view.fleet ?? []))}
    <div class="stack tools waiting">
      ${needsReminder(view) ? reminder(session.invitation, view, "remind.long") : RADAR}
      <p class="muted">${t("placing.readyHint")}</p>
      ${cover || !view.fleet ? html`<p class="status">${icon("covered")}${t(view.fleet ? "placing.covered" : "hidden.title")}</p>` : nothing}
    </div>
  </main>`;
}
