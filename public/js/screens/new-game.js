// The dialogs that make a room or a gathering.
/** @import { Level } from "../wire.js" */
/** @import { Sheet } from "../widgets/sheet.js" */
/** @import { Page, RoomOrder } from "./page.js" */
import { html } from "lit-html";
import { KNOWN } from "../game/known.js";
import { t } from "../text/words.js";
import { nameField, onSubmit, problemLine, segments } from "../widgets/fields.js";

const CLOCKS = [15, 30, 60];
const GATHERINGS_CLOCK = 30;

/** @param {Page} page @param {RoomOrder} order @param {() => ReturnType<RoomOrder["send"]>} send */
async function create(page, order, send) {
  if (order.busy) return;
  page.complain(null);
  const outcome = await send();
  if (outcome.kind === "created") page.go(`/r/${outcome.code}`);
  else page.complain(outcome);
}

/** @param {RoomOrder} order */
function houseRules(order) {
  return segments("mode", t("mode.title"), {
    values: KNOWN.Mode,
    chosen: order.mode,
    explanation: t(`mode.${order.mode}.how`),
    label: (mode) => t(`mode.${mode}`),
    onPick: (mode) => order.choose({ mode }),
  });
}

/** @param {RoomOrder} order @param {(number | null)[]} values @param {number | null} chosen */
function clocks(order, values, chosen) {
  return segments("clock", t("clock.choose"), {
    values,
    chosen,
    explanation: t(chosen ? "clock.late" : "clock.none.how"),
    label: (count) => (count ? t("clock.short", { count }) : t("clock.none")),
    onPick: (clock) => order.choose({ clock }),
  });
}

/** @param {Page} page @param {RoomOrder} order @returns {Sheet} */
export function withFriend(page, order) {
  const [name, problem] = [page.form.name ?? page.settings.name, page.form.problem];
  const failed = problem && problem.kind !== "name";
  const body = html`<form class="stack" @submit=${onSubmit(() => create(page, order, () => order.send(name)))}>
    ${nameField(name, problem, (text) => page.type("name", text))}
    ${houseRules(order)} ${clocks(order, [null, ...CLOCKS], order.clock)}
    <button class="button primary large pinned ${order.busy ? "busy" : ""}"><span>${t(failed ? "create.retry" : "create.room")}</span></button>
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
      @click=${() => create(page, order, () => order.send(page.settings.name, level))}>
    <svg viewBox="0 0 24 24" class="icon" aria-hidden="true"><path d="M5 ${12 - rank * 2.5}${"l7-4 7 4m-14 5".repeat(rank + 1)}" /></svg>
    <span><b>${t(`level.${level}`)}</b><small>${t(`level.${level}.how`)}</small></span></button>`;
  const body = html`<div class="stack"><p>${t("home.computer.how")}</p>${houseRules(order)} ${KNOWN.Level.map(choice)} ${problemLine(page.form.problem)}</div>`;
  return { title: "home.computer", body };
}

/** @param {Page} page @param {RoomOrder} order @returns {Sheet} */
export function forGathering(page, order) {
  const { problem } = page.form;
  const body = html`<form class="stack" @submit=${onSubmit(() => create(page, order, () => order.gather()))}>
    <p>${t("gather.how")}</p>
    ${houseRules(order)} ${clocks(order, CLOCKS, order.clock ?? GATHERINGS_CLOCK)} ${problemLine(problem)}
    <button class="button primary large pinned ${order.busy ? "busy" : ""}" data-focus><span>${t(problem ? "create.retry" : "gather.create")}</span></button>
  </form>`;
  return { title: "gather.title", body };
}
