// The dialogs that make a room, a gathering or a game on the device.

import { html, nothing } from "lit-html";
import { toggle } from "../../app/menu.ts";
import type { Page, RoomOrder } from "../../app/page.ts";
import { KNOWN } from "../../game/decode.ts";
import { t } from "../../i18n/words.ts";
import type { Level } from "../../protocol.ts";
import { addressOf } from "../../storage/local-games.ts";
import type { Sheet } from "../../ui/dialog.ts";
import { nameField, onSubmit, problemLine, segments, shortNameField } from "../../ui/fields.ts";

const CLOCKS = [15, 30, 60];
const GATHERINGS_CLOCK = 30;

export function enterMade(page: Page, { code, unasked }: { code: string; unasked?: boolean }) {
  page.go(addressOf(code));
  if (unasked && page.online) page.toast({ kind: "news", phrase: ["local.unasked"] });
}

async function create(page: Page, order: RoomOrder, send: () => ReturnType<RoomOrder["send"]>) {
  if (order.busy) return;
  page.complain(null);
  const outcome = await send();
  if (outcome.kind === "created") enterMade(page, outcome);
  else page.complain(outcome);
}

function houseRules(order: RoomOrder) {
  return segments("mode", t("mode.title"), {
    values: KNOWN.Mode,
    chosen: order.mode,
    explanation: t(`mode.${order.mode}.how`),
    label: (mode) => t(`mode.${mode}`),
    onPick: (mode) => order.choose({ mode }),
  });
}

function clocks(order: RoomOrder, values: (number | null)[], chosen: number | null) {
  return segments("clock", t("clock.choose"), {
    values,
    chosen,
    explanation: t(chosen ? "clock.late" : "clock.none.how"),
    label: (count) => (count ? t("clock.short", { count }) : t("clock.none")),
    onPick: (clock) => order.choose({ clock }),
  });
}

export function withFriend(page: Page, order: RoomOrder): Sheet {
  const [name, problem] = [page.form.name ?? page.settings.name, page.form.problem];
  const failed = problem && problem.kind !== "name";
  const body = html`<form class="stack" @submit=${onSubmit(() => create(page, order, () => order.send(name)))}>
    ${nameField(name, problem, (text) => page.type("name", text))}
    ${houseRules(order)} ${clocks(order, [null, ...CLOCKS], order.clock)}
    <button class="button primary large pinned ${order.busy ? "busy" : ""}"><span>${t(failed ? "create.retry" : "create.room")}</span></button>
  </form>`;
  return { title: "home.friend", body };
}

function record(order: RoomOrder, level: Level) {
  const { won = 0, lost = 0 } = order.recordAgainst(level) ?? {};
  if (!won && !lost) return nothing;
  return html`<span class="record"><small>${t("record.won", { count: won })}</small><small>${t("record.lost", { count: lost })}</small></span>`;
}

export function withComputer(page: Page, order: RoomOrder): Sheet {
  const choice = (
    level: Level,
    rank: number,
  ) => html`<button type="button" class="button level ${order.busy ? "busy" : ""}" ?data-focus=${!rank}
      @click=${() => create(page, order, () => order.send(page.settings.name, level))}>
    <svg viewBox="0 0 24 24" class="icon" aria-hidden="true"><path d="M5 ${12 - rank * 2.5}${"l7-4 7 4m-14 5".repeat(rank + 1)}" /></svg>
    <span><b>${t(`level.${level}`)}</b><small>${t(`level.${level}.how`)}</small></span>${record(order, level)}</button>`;
  const body = html`<div class="stack"><p>${t("home.computer.how")}</p>${houseRules(order)}
    ${order.canRunOnDevice ? html`<div>${toggle(page, "onDevice")}</div>` : nothing}
    ${KNOWN.Level.map(choice)} ${problemLine(page.form.problem)}</div>`;
  return { title: "home.computer", body };
}

/** Names may be left out, so that a child can start with one tap. */
export function withPartner(page: Page, order: RoomOrder): Sheet {
  const { form, settings } = page;
  const [first = settings.name, second = ""] = order.lastPair;
  const names = { name: form.name ?? first, second: form.second ?? second };
  const fields = (["name", "second"] as const).map((field, index) =>
    shortNameField(field, t("pair.player", { number: index + 1 }), names[field], (text) => page.type(field, text)),
  );
  const body = html`<form class="stack" @submit=${onSubmit(() => create(page, order, () => order.pair(Object.values(names))))}>
    <p>${t("pair.how")}</p><div class="row">${fields}</div>${problemLine(form.problem)} ${houseRules(order)}
    <button class="button primary large pinned ${order.busy ? "busy" : ""}" data-focus><span>${t("pair.start")}</span></button>
  </form>`;
  return { title: "pair.title", body };
}

export function forGathering(page: Page, order: RoomOrder): Sheet {
  const { problem } = page.form;
  const body = html`<form class="stack" @submit=${onSubmit(() => create(page, order, () => order.gather()))}>
    <p>${t("gather.how")}</p>
    ${houseRules(order)} ${clocks(order, CLOCKS, order.clock ?? GATHERINGS_CLOCK)} ${problemLine(problem)}
    <button class="button primary large pinned ${order.busy ? "busy" : ""}" data-focus><span>${t(problem ? "create.retry" : "gather.create")}</span></button>
  </form>`;
  return { title: "gather.title", body };
}
