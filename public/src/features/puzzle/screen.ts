import { html } from "lit-html";
import { huntLayout } from "../../board/hunt-layout.ts";
import { shipsAfloat } from "../../board/score.ts";
import { newSide, newView } from "../../game/new-view.ts";
import type { View } from "../../game/view.ts";
import { type Key, t } from "../../i18n/words.ts";
import { decodeView } from "../../net/decode.ts";
import type { Screen } from "../../ports/controller.ts";
import type { Page } from "../../ports/page.ts";
import { button } from "../../ui/controls.ts";
import { icon, strokeIcon } from "../../ui/icons.ts";
import { clockText } from "../../ui/timer.ts";
import { aimControls } from "../room/index.ts";
import { TIP_COUNT } from "./advice.ts";
import { puzzleGrid } from "./grid.ts";
import type { Puzzle } from "./puzzle.ts";
import { stars } from "./stars.ts";

const PENCIL = strokeIcon("M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5");
const BULB = strokeIcon("M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4");

function tools(puzzle: Puzzle, view: View) {
  const tool = (picture: unknown, label: Key, isPencil: boolean) =>
    html`<button type="button" class="button" aria-pressed=${puzzle.pencilChosen === isPencil}
      @click=${() => puzzle.choosePencil(isPencil)}>${picture}<span>${t(label)}</span></button>`;
  return html`${tool(icon("target"), "puzzle.fire", false)} ${tool(PENCIL, "puzzle.pencil", true)}
    <button type="button" class="button" @click=${() => puzzle.askForHint(view)}>${BULB}<span>${t("puzzle.hint")}</span></button>`;
}

function tipButton(puzzle: Puzzle, tip: number) {
  const label = html`${t(tip + 1 < TIP_COUNT ? "tip.next" : "tip.play")} <small dir="ltr">${tip + 1}/${TIP_COUNT}</small>`;
  return button(label, () => puzzle.showTip(tip + 1), { variant: "primary" });
}

/** `goal` is what the line under the grid says while there is no hint. */
type PuzzleWords = { title: string; goal: string };

export function puzzleScreen(page: Page, puzzle: Puzzle, view: View, { title, goal }: PuzzleWords): Screen {
  const { room, tip, pencilChosen } = puzzle;
  const { target, action } = aimControls(page.settings, view, room.firing, (at, by) => room.fire(at, by));
  const progress = html`${stars(puzzle.stars(view))}<b class="elapsed" role="timer" dir="ltr">${clockText(puzzle.seconds)}</b>`;
  const advice = puzzle.advice(view)?.text ?? (pencilChosen ? t("puzzle.pencil.how") : goal);
  const content = huntLayout({
    className: `advised puzzle ${pencilChosen ? "pencilling" : ""}`,
    banner: html`<h1 class="name" tabindex="-1">${title}</h1>${action ?? progress}`,
    sea: puzzleGrid(puzzle, view, title, target.flags),
    status: html`${shipsAfloat(view, "host", t("score.leftToSink"))}
      <p class="advice" aria-live="polite">${advice}</p>
      <div class="row compact" ?inert=${!room.view}>${tip === null ? tools(puzzle, view) : tipButton(puzzle, tip)}</div>`,
  });
  return { name: "battle", key: "puzzle", content };
}

/** The puzzle's screen with an empty sea, while the engine loads. A slow phone then has little left to draw. */
export function waitingScreen(page: Page, puzzle: Puzzle, title: string): Screen {
  const view = decodeView(newView({}, newSide(""), newSide("")));
  return { ...puzzleScreen(page, puzzle, view, { title, goal: t("notice.loading") }), name: "notice-loading" };
}
