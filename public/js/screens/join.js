// What a visitor sees while there is a seat to take.
/** @import { View } from "../wire.js" */
/** @import { Room } from "../room/state.js" */
import { html, nothing } from "lit-html";
import { nameOf, rich, t } from "../i18n.js";
import { join } from "../room/commands.js";
import { otherSeats } from "../room/seats.js";
import { connect } from "../room/session.js";
import { keep } from "../room/state.js";
import { button, houseRule, nameField, onSubmit, problem } from "../ui/controls.js";

/** @param {Room} room @param {View} view */
export function joinScreen(room, view) {
  const held = otherSeats(room);
  const form = html`<form class="stack" @submit=${onSubmit(() => join(room, view))}>
    ${nameField()} ${problem()}
    <button class="button ${held.length ? "" : "primary large"} ${room.pending ? "busy" : ""}">
      <span>${t(held.length ? "join.asSecond" : "join.join")}</span></button>
  </form>`;
  return html`<main class="card-screen join"><div class="stack">
    <img class="emblem" src="/img/icon.svg" alt="">
    <h1 tabindex="-1">${rich("join.title", { name: nameOf(view.host) })}</h1>
    ${houseRule(view.mode)}
    ${held.map(({ name, token }) => button(rich("join.continue", { name }), () => connect(room, token), { look: "primary" }))}
    ${view.guest ? nothing : form}
    ${button(t("join.watch"), () => keep(room, { watching: true }), { look: "quiet", icon: "eye" })}
  </div></main>`;
}
