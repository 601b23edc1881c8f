/** @import { ReviewedShot, Seat, View } from "../wire.js" */
/** @import { Room } from "../room/state.js" */
import { html, nothing } from "lit-html";
import { lossOf, NOTABLE_LOSS, summarise } from "../game/summary.js";
import { nearSeat, opponentOf, other, rewound, seaOf } from "../game/view.js";
import { percent, rich, t } from "../i18n.js";
import { closeReview, seek } from "../room/review.js";
import { rematch } from "../ui/aftermath.js";
import { button, iconButton } from "../ui/controls.js";
import { race } from "../ui/race.js";
import { playerName, seaPanel } from "../ui/score.js";

/** @typedef {NonNullable<Room["review"]>} Review */

/** @param {ReviewedShot} shot */
const hadBetter = (shot) => lossOf(shot) > NOTABLE_LOSS;

/** @param {View} view @param {Review} review @param {ReviewedShot} shot @param {Seat} owner */
function seaAtStep(view, { shots, step }, shot, owner) {
  const sea = seaOf(view, owner);
  const fired = shots.slice(0, step).filter(({ by }) => by !== owner).length;
  const underFire = shot.by !== owner;
  return seaPanel(view, owner, {
    sea: { ...sea, ...rewound(sea, fired) },
    active: underFire,
    flags: underFire && hadBetter(shot) ? { [shot.best]: "best" } : {},
  });
}

/** @param {Room} room @param {View} view @param {Review} review @param {ReviewedShot} shot */
function coach(room, view, { shots, step, playing }, shot) {
  const what = { name: playerName(view, shot.by), cell: shot.at, result: t(`result.${shot.result}`) };
  const best = { cell: shot.best, chance: percent(shot.best_chance) };
  const position = t("review.position", { step, total: shots.length });
  return html`<div class="coach-card" aria-live=${playing ? "off" : "polite"} aria-atomic="true">
      <p class="who"><bdi class="name">${what.name}</bdi><b><bdi>${what.cell}</bdi> ${what.result}</b><small>${position}</small></p>
      <p class="odds"><span>${rich("review.chance", { chance: percent(shot.chance) })}</span>
        <span class=${hadBetter(shot) ? "better" : ""}>${shot.best === shot.at ? t("review.wasBest") : rich("review.best", best)}</span></p>
    </div>
    <div class="transport" dir="ltr">
      ${iconButton("previous", "review.previous", () => seek(room, step - 1))}
      ${iconButton(playing ? "pause" : "play", playing ? "review.pause" : "review.play", () => seek(room, step === shots.length ? 1 : step, !playing))}
      ${iconButton("next", "review.next", () => seek(room, step + 1))}
      <input type="range" min="1" max=${shots.length} .value=${String(step)} aria-label=${t("review.scrub")} aria-valuetext=${position}
        @input=${(/** @type {{ target: HTMLInputElement }} */ { target }) => seek(room, target.valueAsNumber)}>
    </div>`;
}

/** @param {Room} room @param {View} view @param {ReviewedShot[]} shots @param {Seat} seat */
function report(room, view, shots, seat) {
  const summary = summarise(shots, seat);
  if (!summary) return nothing;
  const luck = Math.round(summary.luck * 10) / 10;
  const figures = /** @type {const} */ ([
    ["accuracy", percent(summary.accuracy)],
    ["skill", percent(summary.skill)],
    ["luck", `${luck < 0 ? "−" : "+"}${Math.abs(luck).toFixed(1)}`],
  ]);
  const costly = summary.costliest.map((shot) =>
    button(html`<bdi>${shot.at} <small>−${percent(lossOf(shot))}</small></bdi>`, () => seek(room, shot.step)),
  );
  return html`<section class="summary">
    <h2 class="name"><bdi>${playerName(view, seat)}</bdi></h2>
    <dl>${figures.map(([name, value]) => html`<div><dt>${t(`review.${name}`)}</dt><dd dir="ltr">${value}</dd></div>`)}</dl>
    <p class="muted">${t(costly.length ? "review.costliest" : "review.flawless")}</p>
    ${costly.length ? html`<div class="row compact">${costly}</div>` : nothing}
  </section>`;
}

/** @param {Room} room @param {View} view @param {Review} review */
export function reviewScreen(room, view, review) {
  const shot = review.shots[review.step - 1];
  const seats = [nearSeat(view), other(nearSeat(view))];
  const offered = view.you && opponentOf(view)?.rematch && !view.guest?.bot;
  return html`<main class="review">
    <div class="replay">
      <div class="head"><h1 tabindex="-1">${t("review.title")}</h1>${iconButton("close", "review.close", () => closeReview(room))}</div>
      ${shot ? html`<div class="seas">${seats.map(other).map((seat) => seaAtStep(view, review, shot, seat))}</div>${coach(room, view, review, shot)}` : nothing}
    </div>
    <div class="stack findings" tabindex="0" role="region" aria-label=${t("review.summary")}>
      ${seats.map((seat) => report(room, view, review.shots, seat))} ${race(view, review.shots, review.step)}
      <p class="muted fine">${t("review.explained")}</p>
    </div>
    ${offered ? rematch(room, view) : nothing}
  </main>`;
}
