/** @import { View } from "../wire.js" */
/** @import { Room } from "../room/state.js" */
import { html } from "lit-html";
import { opponentOf } from "../game/view.js";
import { nameOf, rich, t } from "../i18n.js";
import { send } from "../room/commands.js";
import { button } from "./controls.js";
import { presence } from "./score.js";

/** Offers, accepts or withdraws. It is one button throughout, so it keeps the focus. @param {Room} room @param {View} view */
export function rematch(room, view) {
  const opponent = opponentOf(view);
  const [mine, theirs] = [Boolean(view.you && view[view.you]?.rematch), opponent?.rematch && !opponent.bot];
  const name = { name: nameOf(opponent) };
  const note = theirs ? rich("rematch.offered", name) : mine ? rich("rematch.waiting", name) : "";
  const label = t(theirs ? "rematch.accept" : mine ? "rematch.withdraw" : "rematch.offer");
  const answer = () => send(room, { type: "rematch", round: view.round, want: !mine });
  return html`<div class="rematch ${theirs ? "offered" : ""}">
    <p>${note} ${mine ? presence(opponent) : ""}</p>
    ${button(label, answer, { look: mine ? "" : "primary", icon: mine ? "close" : "rotate", busy: room.pending?.type === "rematch" })}
  </div>`;
}
