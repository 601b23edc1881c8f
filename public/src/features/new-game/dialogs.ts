// The dialogs that make a room, a gathering or a game on the device.
/** @import { Level } from "../../protocol.ts" */
/** @import { Sheet } from "../../ui/dialog.ts" */
/** @import { Page, RoomOrder } from "../../app/page.ts" */
import { html, nothing } from "lit-html";
import { KNOWN } from "../../game/decode.ts";
import { addressOf } from "../../storage/local-games.ts";
import { t } from "../../i18n/words.ts";
import { nameField, onSubmit, problemLine, segments, shortNameField } from "../../ui/fields.ts";
import { toggle } from "../../app/menu.ts";

const CLOCKS = [15, 30, 60];
const GATHERINGS_CLOCK = 30;

/** @param {Page} page @param {{ code: string, unasked?: boolean }} made */
export function enterMade(page, { code, unasked }) {
  page.go(addressOf(code));
  if (unasked && page.online) page.toast({ kind: "news", phrase: ["local.unasked"] });
}

/** @param {Page} page @param {RoomOrder} order @param {() => ReturnType<RoomOrder["send"]>} send */
async function create(page, order, send) {
  if (order.busy) return;
  page.complain(null);
  const outcome = await send();
  if (outcome.kind === "created") enterMade(page, outcome);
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

/** @param {RoomOrder} order @param {Level} level */
function record(order, level) {
  const { won = 0, lost = 0 } = order.recordAgainst(level) ?? {};
  if (!won && !lost) return nothing;
  return html`<span class="record"><small>${t("record.won", { count: won })}</small><small>${t("record.lost", { count: lost })}</small></span>`;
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
    <span><b>${t(`level.${level}`)}</b><small>${t(`level.${level}.how`)}</small></span>${record(order, level)}</button>`;
  const body = html`<div class="stack"><p>${t("home.computer.how")}</p>${houseRules(order)}
    ${order.canRunOnDevice ? html`<div>${toggle(page, "onDevice")}</div>` : nothing}
    ${KNOWN.Level.map(choice)} ${problemLine(page.form.problem)}</div>`;
  return { title: "home.computer", body };
}

/** Names may be left out, so that a child can start with one tap. @param {Page} page @param {RoomOrder} order @returns {Sheet} */
export function withPartner(page, order) {
  const { form, settings } = page;
  const [first = settings.name, second = ""] = order.lastPair;
  const names = { name: form.name ?? first, second: form.second ?? second };
  const fields = /** @type {const} */ (["name", "second"]).map((field, index) =>
    shortNameField(field, t("pair.player", { number: index + 1 }), names[field], (text) => page.type(field, text)),
  );
  const body = html`<form class="stack" @submit=${onSubmit(() => create(page, order, () => order.pair(Object.values(names))))}>
    <p>${t("pair.how")}</p><div class="row">${fields}</div>${problemLine(form.problem)} ${houseRules(order)}
    <button class="button primary large pinned ${order.busy ? "busy" : ""}" data-focus><span>${t("pair.start")}</span></button>
  </form>`;
  return { title: "pair.title", body };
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
