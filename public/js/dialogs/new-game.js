/** @import { Level, Mode } from "../wire.js" */
import { html } from "lit-html";
import { t } from "../i18n.js";
import { createRoom } from "../room/create.js";
import { state, update } from "../store.js";
import { nameField, onSubmit, problem } from "../ui/controls.js";

/** @type {Mode[]} */
export const MODES = ["classic", "streak", "salvo"];
/** @type {Level[]} */
const LEVELS = ["easy", "medium", "hard"];

function houseRules() {
  const choices = MODES.map(
    (mode) => html`<label class="choice">
      <span><b>${t(`mode.${mode}`)}</b><small>${t(`mode.${mode}.how`)}</small></span>
      <input type="radio" name="mode" value=${mode} .checked=${state.mode === mode} @change=${() => update(state, { mode })}></label>`,
  );
  return html`<details><summary>${t("mode.title")} <b>${t(`mode.${state.mode}`)}</b></summary>
    <div role="radiogroup" aria-label=${t("mode.title")}>${choices}</div></details>`;
}

export function withFriend() {
  const failed = state.problem && !state.problem[0].startsWith("name.");
  return html`<form class="stack" @submit=${onSubmit(createRoom)}>
    ${nameField()} ${problem()}
    <button class="button primary large ${state.creating ? "busy" : ""}"><span>${t(failed ? "create.retry" : "create.room")}</span></button>
    ${houseRules()}
  </form>`;
}

export function withComputer() {
  const levels = LEVELS.map(
    (
      level,
      index,
    ) => html`<button type="button" class="button level ${state.creating ? "busy" : ""}" ?data-focus=${!index} @click=${() => createRoom(level)}>
      <svg viewBox="0 0 24 24" class="icon" aria-hidden="true"><path d="M5 ${12 - index * 2.5}${"l7-4 7 4m-14 5".repeat(index + 1)}" /></svg>
      <span><b>${t(`level.${level}`)}</b><small>${t(`level.${level}.how`)}</small></span></button>`,
  );
  return html`<div class="stack">${houseRules()} ${levels} ${problem()}</div>`;
}
