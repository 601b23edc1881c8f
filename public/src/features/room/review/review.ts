import { html, nothing } from "lit-html";
import { seaPanel } from "../../../board/sea-panel.ts";
import { mistakeOf, watersBefore } from "../../../game/mistakes.ts";
import { rewound } from "../../../game/moves.ts";
import { hadBetter, type ReviewedShot, summarise } from "../../../game/review-summary.ts";
import { nearSeat, other, type View } from "../../../game/view.ts";
import { named, playerName } from "../../../i18n/names.ts";
import { cellText, percent, t, tHtml } from "../../../i18n/words.ts";
import type { Screen } from "../../../ports/controller.ts";
import type { Page } from "../../../ports/page.ts";
import type { Seat } from "../../../protocol.ts";
import { button, iconButton } from "../../../ui/controls.ts";
import { staysCovered } from "../result/parts.ts";
import { exerciseScreen } from "./exercise.ts";
import { heatMap } from "./heat-map.ts";
import type { Review, ReviewControls } from "./playback.ts";
import { raceChart } from "./race-chart.ts";

const LUCKY_HITS = 2;

function seaAtStep({ view, step }: Review, shot: ReviewedShot, owner: Seat, cover: boolean) {
  const underFire = shot.by !== owner;
  return seaPanel(rewound(view, step), owner, {
    cover,
    active: underFire,
    flags: underFire && hadBetter(shot) ? { [shot.best]: "best" } : {},
    overlay: underFire ? heatMap(view.sea, shot) : nothing,
  });
}

function judgement(shot: ReviewedShot) {
  if (shot.weapon) return shot.weapon === "sonar" ? nothing : html`<span>${t(`result.${shot.result}`)}</span>`;
  if (shot.byClock) return html`<span class="by-clock">${t("review.byClock")}</span>`;
  const best = { cell: shot.best, chance: percent(shot.best_chance) };
  return hadBetter(shot) ? html`<span class="better">${tHtml("review.best", best)}</span>` : nothing;
}

/** Says in words what was good or bad about a shot that a player chose. */
function lesson(view: View, step: number, shot: ReviewedShot) {
  if (shot.weapon || shot.byClock) return nothing;
  const mistake = mistakeOf(watersBefore(view, step, shot), shot);
  if (!mistake) return t("review.wasBest");
  return t(shot.by === view.you ? "review.youFired" : "review.fired", { why: t(`mistake.${mistake}`) });
}

function shotDetails(controls: ReviewControls, { view, shots, step, playing }: Review, shot: ReviewedShot) {
  const count = view.moves[step - 1]?.count;
  const values = { ...named(view[shot.by]), cell: shot.at, result: t(`result.${shot.result}`) };
  const heading = shot.weapon
    ? tHtml(shot.by === view.you ? "review.yourWeapon" : "review.weapon", {
        ...values,
        weapon: t(`weapon.${shot.weapon}`),
      })
    : tHtml(shot.by === view.you ? "review.yourShot" : "review.shot", values);
  const odds =
    count === undefined ? tHtml("review.chance", { chance: percent(shot.chance) }) : t("result.sounded", { count });
  const position = t("review.position", { step, total: shots.length });
  return html`<div class="coach-card" aria-live=${playing ? "off" : "polite"} aria-atomic="true">
      <p class="who"><b class="name">${heading}</b><small><span class="visually-hidden">${position}</span><span dir="ltr" aria-hidden="true">${step}/${shots.length}</span></small></p>
      <p class="lesson-line">${lesson(view, step, shot)}</p>
      <p class="odds"><span>${odds}</span>
        ${judgement(shot)}</p>
    </div>
    <div class="playback" dir="ltr">
      ${iconButton("previous", "review.previous", () => controls.seek(step - 1))}
      ${iconButton(playing ? "pause" : "play", playing ? "review.pause" : "review.play", () => controls.seek(step === shots.length ? 1 : step, !playing))}
      ${iconButton("next", "review.next", () => controls.seek(step + 1))}
      <input type="range" min="1" max=${shots.length} .value=${String(step)} aria-label=${t("review.scrub")} aria-valuetext=${position}
        @input=${({ target }: { target: HTMLInputElement }) => controls.seek(target.valueAsNumber)}>
    </div>`;
}

/** `extraHits` is how many more hits there were than expected. */
function luckText(extraHits: number, isOwn: boolean) {
  if (Math.abs(extraHits) < LUCKY_HITS) return t("luck.even");
  return t(`luck.${isOwn ? "yours." : ""}${extraHits > 0 ? "good" : "bad"}`);
}

function summarySection(controls: ReviewControls, view: View, shots: ReviewedShot[], seat: Seat) {
  const summary = summarise(shots, seat);
  if (!summary) return nothing;
  const figures = [
    ["accuracy", percent(summary.accuracy)],
    ["skill", summary.skill === null ? "–" : percent(summary.skill)],
    ["luck", luckText(summary.luck, seat === view.you)],
  ] as const;
  const costly = summary.costliest.map(({ at, step }) =>
    button(html`<bdi>${cellText(at)}</bdi>`, () => controls.seek(step)),
  );
  const exercise = button(t("exercise.title"), () => controls.setExercise({ seat, index: 0 }), { icon: "target" });
  return html`<section class="summary">
    <h2 class="name"><bdi>${playerName(view, seat)}</bdi></h2>
    <dl>${figures.map(([name, value]) => html`<div><dt>${t(`review.${name}`)}</dt><dd dir="ltr">${value}</dd></div>`)}</dl>
    ${summary.byClock ? html`<p class="by-clock">${t("review.clockShots", { count: summary.byClock })}</p>` : nothing}
    ${costly.length ? exercise : nothing}
    ${summary.skill === null ? nothing : html`<p class="muted">${t(costly.length ? "review.costliest" : "review.flawless")}</p>`}
    ${costly.length ? html`<div class="row compact">${costly}</div>` : nothing}
  </section>`;
}

/** The review covers the shots of `seats`, which is both by default. */
export function reviewScreen(
  page: Page,
  controls: ReviewControls,
  review: Review,
  options: { seats?: Seat[]; footer?: unknown },
): Screen {
  const { view, shots, step } = review;
  const exercise = review.exercise && exerciseScreen(controls, review, review.exercise);
  if (exercise) return exercise;
  const { seats = [nearSeat(view), other(nearSeat(view))], footer = nothing } = options;
  const shot = shots[step - 1];
  const cover = staysCovered(page, view);
  const content = html`<main class="review">
    <div class="replay">
      <div class="head"><h1 tabindex="-1">${t("review.title")}</h1>${iconButton("close", "review.close", () => controls.closeReview())}</div>
      ${shot ? html`<div class="seas">${seats.map(other).map((seat) => seaAtStep(review, shot, seat, cover))}</div>${shotDetails(controls, review, shot)}` : nothing}
    </div>
    <div class="stack review-report" tabindex="0" role="region" aria-label=${t("review.summary")}>
      ${seats.map((seat) => summarySection(controls, view, shots, seat))} ${raceChart(view, step, seats)}
      <p class="muted fine">${t("review.explained")}</p>
    </div>
    ${footer}
  </main>`;
  return { name: "review", content, onClose: () => controls.closeReview() };
}
