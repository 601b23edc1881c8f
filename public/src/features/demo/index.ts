/** @import { Board } from "../../board/board.ts" */
/** @import { Lesson, Page } from "../../app/page.ts" */
import { html, nothing } from "lit-html";
import { askPhrase, demoView, nextType } from "./lesson.ts";
import { STEPS } from "./script.ts";
import { turnPhrase } from "../../i18n/phrases.ts";
import { rich, t } from "../../i18n/words.ts";
import { battlefield } from "../../board/battlefield.ts";
import { button } from "../../ui/controls.ts";
import { nextShip, placingBoard } from "../../board/placing-board.ts";
import { waysToPlay } from "../../ui/scene.ts";

// The lesson loads with its screen.
export { Lesson as DemoLesson } from "./lesson.ts";

/** @param {Lesson} lesson @param {unknown} heading */
function coach(lesson, heading) {
  const { asked, progress } = lesson;
  return html`<div class="coach" .style=${`--progress:${progress.step / STEPS.length}`}>
    <h1 tabindex="-1">${heading}</h1>
    <p>${progress.told ? html`<span class=${progress.wrong ? "wrong" : ""}>${rich(...progress.told)}</span>` : nothing}
      ${asked ? html`<b>${rich(...askPhrase(asked))}</b>` : nothing}</p>
    ${asked?.action === "next" ? button(t("demo.next"), () => lesson.attempt("next"), { look: "primary" }) : button(t("demo.skip"), () => lesson.skip(), { look: "quiet" })}
  </div>`;
}

/** @param {Page} page @param {Lesson} lesson @param {string | null} room */
function farewell(page, lesson, room) {
  return html`<main class="card-screen"><div class="stack">
    <img class="emblem" src="/img/medal.svg" alt="">
    <h1 tabindex="-1">${t("demo.done")}</h1><p class="muted">${t("demo.doneHint")}</p>
    ${room ? button(t("demo.toRoom"), () => page.go(`/r/${room}`), { look: "primary large", icon: "target" }) : waysToPlay(page)}
    ${button(t("demo.replay"), () => lesson.restart(), { look: "quiet", icon: "undo" })}
  </div></main>`;
}

/** @param {Page} page @param {Lesson} lesson @param {string | null} room the one whose invitation led here */
export function demo(page, lesson, room) {
  const { stage, asked, progress } = lesson;
  if (stage === "farewell") return farewell(page, lesson, room);
  /** @type {Board["flags"]} */
  const flags = asked?.at ? { [asked.at]: "target" } : {};
  if (stage === "battle") {
    const view = demoView(progress);
    const own = { active: asked?.action === "fireAtOwn", onPick: () => lesson.attempt("fireAtOwn") };
    return html`<main class="battle demo">${coach(lesson, asked?.action === "next" ? t("demo.title") : rich(...turnPhrase(view)))}
      ${battlefield(view, lesson.moments.strikes, { flags, onPick: (cell) => lesson.attempt("fire", cell) }, own)}</main>`;
  }
  /** @param {"rotate" | "undo"} action */
  const tool = (action) =>
    button(t(`placing.${action}`), () => lesson.attempt(action), {
      icon: action,
      look: asked?.action === action ? "primary" : "",
    });
  return html`<main class="placing demo">${coach(lesson, t("demo.title"))}
    ${placingBoard(progress.ships, { active: true, flags, ghost: progress.refused, onPick: (cell) => lesson.attempt("place", cell) })}
    <div class="stack tools"><div class="row compact">${tool("rotate")}${tool("undo")}</div>${nextShip(nextType(progress), progress.across)}</div>
  </main>`;
}
