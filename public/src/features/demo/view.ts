import { html, nothing } from "lit-html";
import { battlefield } from "../../board/battlefield.ts";
import type { Board } from "../../board/board.ts";
import { dock, placingBoard } from "../../board/placing-board.ts";
import { roomAddress } from "../../game/address.ts";
import { fleetCells } from "../../game/sea.ts";
import { turnPhrase } from "../../i18n/phrases.ts";
import { t, tHtml } from "../../i18n/words.ts";
import type { Page } from "../../ports/page.ts";
import { button } from "../../ui/controls.ts";
import { playButtons } from "../../ui/play-buttons.ts";
import { askPhrase, demoView, type Lesson, nextIndex } from "./lesson.ts";
import { SEA, STEPS } from "./script.ts";

function coach(lesson: Lesson, heading: unknown) {
  const { currentStep, progress } = lesson;
  return html`<div class="coach" .style=${`--progress:${progress.step / STEPS.length}`}>
    <h1 tabindex="-1">${heading}</h1>
    <p>${progress.feedback ? html`<span class=${progress.wrong ? "wrong" : ""}>${tHtml(...progress.feedback)}</span>` : nothing}
      ${currentStep ? html`<b>${tHtml(...askPhrase(currentStep))}</b>` : nothing}</p>
    ${currentStep?.action === "next" ? button(t("demo.next"), () => lesson.attempt("next"), { variant: "primary" }) : button(t("demo.skip"), () => lesson.skip(), { variant: "quiet" })}
  </div>`;
}

function doneScreen(page: Page, lesson: Lesson, room: string | null) {
  return html`<main class="card-screen"><div class="stack">
    <img class="emblem" src="/img/medal.svg" alt="">
    <h1 tabindex="-1">${t("demo.done")}</h1><p class="muted">${t("demo.doneHint", { hits: t("hits", { count: fleetCells(SEA) }) })}</p>
    ${room ? button(t("demo.toRoom"), () => page.go(roomAddress(room)), { variant: "primary large", icon: "target" }) : playButtons(page)}
    ${button(t("demo.replay"), () => lesson.restart(), { variant: "quiet", icon: "undo" })}
  </div></main>`;
}

export function demoScreen(page: Page, lesson: Lesson, room: string | null) {
  const { phase, currentStep, progress } = lesson;
  if (phase === "farewell") return doneScreen(page, lesson, room);
  const flags: Board["flags"] = currentStep?.at ? { [currentStep.at]: "target" } : {};
  if (phase === "battle") {
    const view = demoView(progress);
    const own = { active: currentStep?.action === "fireAtOwn", onPick: () => lesson.attempt("fireAtOwn") };
    return html`<main class="battle demo">${coach(lesson, currentStep?.action === "next" ? t("demo.title") : tHtml(...turnPhrase(view)))}
      ${battlefield(view, lesson.effects.recent, { flags, onPick: (cell) => lesson.attempt("fire", cell) }, own)}</main>`;
  }
  const tool = (action: "rotate" | "undo") =>
    button(t(`placing.${action}`), () => lesson.attempt(action), {
      icon: action,
      variant: currentStep?.action === action ? "primary" : "",
    });
  return html`<main class="placing demo">${coach(lesson, t("demo.title"))}
    ${placingBoard(SEA, progress.ships, { active: true, flags, ghost: progress.refused, onPick: (cell) => lesson.attempt("place", cell) })}
    <div class="stack tools"><div class="row compact">${tool("rotate")}${tool("undo")}</div>${dock(SEA, nextIndex(progress), progress.across)}</div>
  </main>`;
}
