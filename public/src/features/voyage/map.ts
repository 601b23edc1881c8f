// The map of the ports, and the tasks of the one that is chosen.

import { html, nothing } from "lit-html";
import { nextRank, type Rank, rankFor } from "../../game/ranks.ts";
import { t } from "../../i18n/words.ts";
import type { Controller } from "../../ports/controller.ts";
import type { Page } from "../../ports/page.ts";
import type { Services } from "../../ports/services.ts";
import { type TaskRecord, voyageStars } from "../../storage/local-games.ts";
import { button, fraction, iconButton } from "../../ui/controls.ts";
import { icon, strokeIcon } from "../../ui/icons.ts";
import { drawText, preloadCard, renderCard } from "../../ui/share-card.ts";
import { MAX_STARS, star, stars, starsText } from "../puzzle/index.ts";
import { shareCard } from "../room/index.ts";
import { face } from "./faces.ts";
import { isReturningToMap, openTask } from "./navigation.ts";
import { taskName } from "./task-screens.ts";
import { captainOf, isOpen, PORTS, type Port, starsOf, TASKS, type Task } from "./tasks.ts";

/** The edges of voyage-map.svg, in degrees. */
const [WEST, NORTH, WIDTH, HEIGHT] = [36, 29.5, 44, 36];
/** The way by sea from each port to the next, as longitudes and latitudes. */
const LEGS = [
  "M55.3 25.9Q59.5 26.5 60.2 21",
  "M60.2 21Q61 15 54 12.2",
  "M54 12.2Q49.5 13.5 45 12.6",
  "M45 12.6C58 14 54 2 40.4 -2.2",
  "M40.4 -2.2Q62 -2 75.3 11.2",
];
const LOCK = strokeIcon("M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3");

const isReached = (records: TaskRecord[], { tasks }: Port) => tasks.some((task) => isOpen(records, task));

/** The first task with no star. After the last, it is the first that has stars left to earn. */
const nextTask = (records: TaskRecord[]) =>
  TASKS.find((task) => !starsOf(records, task)) ?? TASKS.find((task) => starsOf(records, task) < MAX_STARS);

function shareRank(page: Page, rank: Rank, total: number) {
  const values = { rank: t(`rank.${rank}`), stars: starsText(total) };
  shareCard(page, t("voyage.share", values), () =>
    renderCard({ medalSize: 200, invitation: t("share.play") }, (ctx) => {
      drawText(ctx, t("voyage.title"), { y: 830, size: 64, ink: "muted" });
      drawText(ctx, values.rank, { y: 1000, size: 140, ink: "brass" });
      drawText(ctx, values.stars, { y: 1130, size: 72, ink: "text" });
    }),
  );
}

function header(page: Page, total: number) {
  const [rank, [next, needed = 0] = []] = [rankFor(total), nextRank(total)];
  const outlook = rank && next ? t("voyage.nextRank", { rank: t(`rank.${next}`), count: needed }) : t("voyage.route");
  return html`<header>
    <div><h1 tabindex="-1">${t("voyage.title")}${rank ? html` · <b class="own-rank">${t(`rank.${rank}`)}</b>` : nothing}</h1><p class="muted">${outlook}</p></div>
    <p class="total" role="img" aria-label=${starsText(total)}>${star()}${fraction(total, TASKS.length * MAX_STARS)}</p>
    ${rank ? iconButton("share", "share.result", () => shareRank(page, rank, total)) : nothing}
  </header>`;
}

function chart(records: TaskRecord[], chosen: Port, choose: (port: Port) => void) {
  function marker(port: Port, index: number) {
    const [longitude = 0, latitude = 0] = port.at;
    const [reached, done] = [isReached(records, port), port.tasks.every((task) => starsOf(records, task))];
    const state = done ? t("voyage.done") : !reached && t("voyage.locked");
    return html`<button type="button" class="port ${reached ? "reached" : ""}" aria-pressed=${port === chosen}
      @click=${() => choose(port)} .style=${`--x:${(longitude - WEST) / WIDTH};--y:${(NORTH - latitude) / HEIGHT}`}>
      <i>${done ? icon("check") : index + 1}</i> <b>${t(`port.${port.id}`)}</b> <span class="visually-hidden">${state || nothing}</span></button>`;
  }
  const sailed = PORTS.filter((port) => isReached(records, port)).length - 1;
  return html`<div class="chart" dir="ltr">
    <svg viewBox="${WEST} ${-NORTH} ${WIDTH} ${HEIGHT}" aria-hidden="true"><g transform="scale(1 -1)">
      <path d=${LEGS.slice(sailed).join("")}/><path class="sailed" d=${LEGS.slice(0, sailed).join("")}/></g></svg>
    ${PORTS.map(marker)}
  </div>`;
}

function portPanel(records: TaskRecord[], port: Port, open: (task: Task) => void) {
  function taskButton(task: Task) {
    const [captain, earned, unlocked] = [captainOf(task), starsOf(records, task), isOpen(records, task)];
    const label = [taskName(task), unlocked ? starsText(earned) : t("voyage.locked")].join(t("comma"));
    return html`<button type="button" class="button task ${unlocked && !earned ? "due" : ""}" data-task=${task.id} aria-label=${label}
      aria-disabled=${unlocked ? nothing : "true"} @click=${() => unlocked && open(task)}>
      ${captain ? face(captain) : html`<b>${task.number}</b>`}${unlocked ? stars(earned) : LOCK}</button>`;
  }
  const next = nextTask(records);
  return html`<section class="stack">
    <div aria-live="polite"><h2>${t(`port.${port.id}`)}</h2><p class="muted">${t(`idea.${port.id}`)}</p></div>
    <div class="row tasks">${port.tasks.map(taskButton)}</div>
    ${next ? button(t(records.length ? "voyage.continue" : "voyage.start", { task: taskName(next) }), () => open(next), { variant: "primary large", icon: "anchor" }) : nothing}
  </section>`;
}

export function openMap(page: Page, services: Services): Controller {
  const replace = isReturningToMap();
  let chosen: Port | undefined;
  function choose(port: Port) {
    chosen = port;
    page.redraw();
  }
  function screen() {
    const records = services.voyage.all;
    const port = chosen ?? PORTS.find(({ id }) => id === nextTask(records)?.port) ?? (PORTS[0] as Port);
    const content = html`<main class="long-page voyage">${header(page, voyageStars(services))}
      ${chart(records, port, choose)} ${portPanel(records, port, (task) => openTask(page, services, task, { replace }))}</main>`;
    return { name: "voyage", content };
  }
  return { start: preloadCard, screen };
}
