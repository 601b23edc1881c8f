// "Find the better shot": the grid as it was before a costly shot, on which the player tries again.

import { html, nothing } from "lit-html";
import { bareSea, huntLayout } from "../../../board/hunt-layout.ts";
import { shipsAfloat } from "../../../board/score.ts";
import { mistakeOf, watersBefore } from "../../../game/mistakes.ts";
import { rewound } from "../../../game/moves.ts";
import { type Exercise, shotAt, summarise } from "../../../game/review-summary.ts";
import { percent, t } from "../../../i18n/words.ts";
import type { Screen } from "../../../ports/controller.ts";
import type { Cell } from "../../../protocol.ts";
import { button } from "../../../ui/controls.ts";
import { heatMap } from "./heat-map.ts";
import type { Review, ReviewControls } from "./playback.ts";

export function exerciseScreen(controls: ReviewControls, { view, shots }: Review, exercise: Exercise): Screen | null {
  const { seat, index, picked } = exercise;
  const costliest = summarise(shots, seat)?.costliest ?? [];
  const shot = costliest[index];
  if (!shot) return null;
  const waters = watersBefore(view, shot.step, shot);
  const attempt = picked ? shotAt(view.sea, shot, picked) : null;
  const mistake = attempt && mistakeOf(waters, attempt);
  const solved = Boolean(attempt && !mistake);
  const close = () => controls.setExercise(null);

  function pick(cell: Cell) {
    if (!solved && ![...waters.shots, ...view.sea.islands].includes(cell))
      controls.setExercise({ seat, index, picked: cell });
  }
  const advice = () => {
    if (!attempt) return t("exercise.ask", { cell: shot.at });
    if (mistake && attempt.chance > (shot.chance + shot.best_chance) / 2)
      return t("exercise.closer", { cell: attempt.at });
    if (mistake) return t("exercise.wrong", { cell: attempt.at, why: t(`mistake.${mistake}`) });
    return t("exercise.right", { cell: attempt.at, chance: percent(attempt.chance), was: percent(shot.chance) });
  };
  // One button throughout, so that it keeps the focus.
  const next = !solved
    ? button(t("exercise.show"), () => pick(shot.best))
    : costliest[index + 1]
      ? button(t("exercise.next"), () => controls.setExercise({ seat, index: index + 1 }), { variant: "primary" })
      : button(t("exercise.done"), close, { variant: "primary" });

  const content = huntLayout({
    className: "advised exercise",
    banner: html`<h1 class="name" tabindex="-1">${t("exercise.title")}</h1><p dir="ltr">${index + 1}/${costliest.length}</p>`,
    sea: bareSea({
      label: t("exercise.title"),
      waters: { ...waters, latest: [shot.at] },
      flags: picked ? { [picked]: solved ? "best" : "aimed" } : {},
      overlay: solved ? heatMap(view.sea, shot) : nothing,
      active: !solved,
      onPick: pick,
    }),
    status: html`<p class="advice ${solved ? "right" : ""}" aria-live="polite">${advice()}</p>
      ${shipsAfloat(rewound(view, shot.step - 1), seat, t("score.leftToSink"))}
      <div class="row compact">${next} ${button(t("close"), close)}</div>`,
  });
  return { name: "exercise", content, onClose: close };
}
