// The two dialogs that make a room.
/** @import { Level } from "../wire.js" */
/** @import { Sheet } from "../widgets/sheet.js" */
/** @import { Page, RoomOrder } from "./page.js" */
import { html } from "lit-html";
import { KNOWN } from "../game/known.js";
import { t } from "../text/words.js";
import { nameField, onSubmit, problemLine } from "../widgets/fields.js";

/** @param {Page} page @param {RoomOrder} order @param {string} name @param {Level} [bot] */
async function create(page, order, name, bot) {
  if (order.busy) return;
  page.complain(null);
  const outcome = await order.send(name, bot);
  if (outcome.kind === "created") page.go(`/r/${outcome.code}`);
  else page.complain(outcome);
}

/** @param {RoomOrder} order */
function houseRules(order) {
  const choices = KNOWN.Mode.map(
    (mode) => html`<label class="choice">
      <span><b>${t(`mode.${mode}`)}</b><small>${t(`mode.${mode}.how`)}</small></span>
      <input type="radio" name="mode" value=${mode} .checked=${order.mode === mode} @change=${() => order.choose(mode)}></label>`,
  );
  return html`<details><summary>${t("mode.title")} <b>${t(`mode.${order.mode}`)}</b></summary>
    <div role="radiogroup" aria-label=${t("mode.title")}>${choices}</div></details>`;
}

/** @param {Page} page @param {RoomOrder} order @returns {Sheet} */
export function withFriend(page, order) {
  const [name, problem] = [page.form.name ?? page.settings.name, page.form.problem];
  const failed = problem && problem.kind !== "name";
  const body = html`<form class="stack" @submit=${onSubmit(() => create(page, order, name))}>
    ${nameField(name, problem, (text) => page.type("name", text))}
    <button class="button primary large ${order.busy ? "busy" : ""}"><span>${t(failed ? "create.retry" : "create.room")}</span></button>
    ${houseRules(order)}
  </form>`;
  return { title: "home.friend", body };
}

/** @param {Page} page @param {RoomOrder} order @returns {Sheet} */
export function withComputer(page, order) {
  /** @param {Level} level @param {number} rank */
  const choice = (
    level,
    rank,
  ) => html`<button type="button" class="button level ${order.busy ? "busy" : ""}" ?data-focus=${!rank}
      @click=${() => create(page, order, page.settings.name, level)}>
    <svg viewBox="0 0 24 24" class="icon" aria-hidden="true"><path d="M5 ${12 - rank * 2.5}${"l7-4 7 4m-14 5".repeat(rank + 1)}" /></svg>
    <span><b>${t(`level.${level}`)}</b><small>${t(`level.${level}.how`)}</small></span></button>`;
  const body = html`<div class="stack"><p>${t("home.computer.how")}</p>${houseRules(order)} ${KNOWN.Level.map(choice)} ${problemLine(page.form.problem)}</div>`;
  return { title: "home.computer", body };
}
