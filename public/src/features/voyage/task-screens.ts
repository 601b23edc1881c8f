// A task's screens: a duel's introduction, a hunt, and the result.

import { html, nothing } from "lit-html";
import { huntLayout } from "../../board/hunt-layout.ts";
import { shipsAfloat } from "../../board/score.ts";
import { seaPanel } from "../../board/sea-panel.ts";
import { sinkingScene } from "../../board/sinking-scene.ts";
import type { View } from "../../game/view.ts";
import { watersOf } from "../../game/waters.ts";
import { type Phrase, t } from "../../i18n/words.ts";
import type { Screen } from "../../ports/controller.ts";
import type { Page } from "../../ports/page.ts";
import type { TaskHunt } from "../../protocol.ts";
import { button, fraction } from "../../ui/controls.ts";
import { MAX_STARS, puzzleScreen, stars, starsFor } from "../puzzle/index.ts";
import { aimControls, type InRoom, resultLayout, reviewButton, reviewScreen, weaponBar } from "../room/index.ts";
import type { Attempt } from "./attempt.ts";
import { face } from "./faces.ts";
import { guidedCells } from "./guides.ts";
import { returnToMap } from "./navigation.ts";
import { captainOf, movesMade, type Task, taskAfter } from "./tasks.ts";

export function taskName(task: Task) {
  const captain = captainOf(task);
  return captain ? t(`captain.${captain}`) : `${t(`port.${task.port}`)} ${task.number}`;
}

/** The stars that a duel can still earn, and the player's shots against the most that they allow. */
export function duelProgress(task: Task, view: View) {
  const moves = movesMade(task, view);
  const most = task.stars?.filter((limit) => limit > moves).pop();
  return html`${stars(starsFor(moves + 1, task.stars ?? []))}${most ? fraction(moves, most) : nothing}`;
}

/** What each number of stars takes. Those that `moves` has passed are struck out. */
function targets({ game, stars: limits = [] }: Task, moves: number) {
  const all = ["hunt" in game ? game.hunt.budget : Infinity, ...limits];
  const target = (most: number, index: number) =>
    html`<li class=${moves >= most ? "passed" : ""}>${stars(index + 1, index + 1)}<span>${most === Infinity ? t("voyage.anyWin") : t("shots", { count: most })}</span>
      ${moves >= most ? html`<span class="visually-hidden">${t("voyage.passed")}</span>` : nothing}</li>`;
  return html`<ul class="targets">${all.map(target).reverse()}</ul>`;
}

function introScreen(attempt: Attempt): Screen {
  const [{ task }, captain] = [attempt, captainOf(attempt.task)];
  const content = html`<main class="card-screen introduction"><div class="stack">
    ${captain ? face(captain) : nothing}
    <h1 tabindex="-1">${taskName(task)}</h1>
    ${captain ? html`<p class="speech">${t(`greeting.${captain}`)}</p>` : nothing}
    <p class="muted">${t(`task.${task.id}`)}</p>
    ${targets(task, 0)}
    ${button(t("placing.title"), () => attempt.finishIntroduction(), { variant: "primary large", focus: true })}
  </div></main>`;
  return { name: "introduction", content };
}

function huntScreen(page: Page, { task, room }: Attempt, view: View, { budget, weapons }: TaskHunt): Screen {
  const { target, action } = aimControls(page.settings, view, room.firing, (at, by) => room.fire(at, by));
  const [moves, label] = [movesMade(task, view), taskName(task)];
  const guided = task.guide ? guidedCells(task.guide, watersOf(view, "guest")) : [];
  const title: Phrase = moves ? ["voyage.fired", { count: moves }] : ["hunt.tap"];
  const content = huntLayout({
    className: `advised task-hunt at-${task.port}`,
    banner: html`<h1 class="name" tabindex="-1">${label}</h1>${action ?? html`<p><b>${t("battle.shotsLeft", { count: budget - moves })}</b></p>`}`,
    sea: seaPanel(view, "guest", {
      active: Boolean(view.to_move),
      effects: room.effects.recent,
      label,
      title,
      ...target,
      flags: { ...Object.fromEntries(guided.map((cell) => [cell, "hinted"] as const)), ...target.flags },
    }),
    status: html`${weaponBar(view, "host", room.firing, { issued: weapons })}
      <p class="advice">${t(`task.${task.id}`)}</p>
      ${targets(task, view.to_move ? moves : moves - 1)} ${shipsAfloat(view, "host", t("score.leftToSink"))}
      ${sinkingScene(view, room.effects.recent)}`,
  });
  return { name: "battle", content, onClose: room.firing.onClose };
}

/** What would have earned more: a captain's habit, or else what the review found. */
function whatWouldHelp({ task, puzzle, mistake }: Attempt, view: View) {
  const captain = captainOf(task);
  if (puzzle.clues) return t("help.puzzle");
  if (captain) return t(`habit.${captain}`);
  if (view.ending === "resigned") return t(`task.${task.id}`);
  if (view.host.weapons.length) return t("help.weapons");
  return mistake === undefined ? "" : t(`help.${mistake ?? "luck"}`);
}

function verdict(attempt: Attempt, view: View, earned: number) {
  const { task, promotion, puzzle } = attempt;
  const captain = captainOf(task);
  const failure = "duel" in task.game ? "end.lost" : "voyage.outOfShots";
  const heading = promotion
    ? t("voyage.promoted", { rank: t(`rank.${promotion}`) })
    : t(earned ? "voyage.won" : failure);
  const score = earned && !puzzle.clues ? ` · ${t("shots", { count: movesMade(task, view) })}` : "";
  return html`${stars(earned)}<h1 tabindex="-1">${heading}</h1><p class="muted">${taskName(task)}${score}</p>
    ${captain ? html`<div class="farewell">${face(captain)}<p class="speech">${t(`${earned ? "beaten" : "boast"}.${captain}`)}</p></div>` : nothing}`;
}

function resultScreen(page: Page, attempt: Attempt, view: View): Screen {
  const { task, room, puzzle } = attempt;
  const [earned, next] = [attempt.stars(view), taskAfter(task)];
  const toMap = () => returnToMap(page);
  const again = (variant: string) => button(t("voyage.again"), () => attempt.open(task), { variant, icon: "rotate" });
  // A new port is entered by the map, which shows the way there.
  const onward =
    next?.port === task.port
      ? button(t("voyage.next"), () => attempt.open(next), { variant: "primary large" })
      : button(next ? t("voyage.sail", { port: t(`port.${next.port}`) }) : t("voyage.map"), toMap, {
          variant: "primary large",
          icon: "anchor",
        });
  const content = html`<div class="outcome">${verdict(attempt, view, earned)}</div>
    <div class="seas">${seaPanel(view, "guest")}</div>
    <div class="stack">
      ${earned < MAX_STARS ? html`<p class="advice" aria-live="polite">${whatWouldHelp(attempt, view)}</p>` : nothing}
      ${earned ? onward : again("primary large")}
      <div class="row compact">${earned ? again("") : nothing} ${puzzle.clues ? nothing : reviewButton(room, view)}</div>
    </div>`;
  return {
    name: "end",
    content: resultLayout(room, `task-end ${earned ? "won" : "lost"}`, earned === MAX_STARS, content),
  };
}

/** Gives nothing where a duel uses a room's own screen. */
export function taskScreen(page: Page, attempt: Attempt, stage: InRoom): Screen | undefined {
  const [{ task, puzzle, room }, { view }] = [attempt, stage];
  if (stage.kind === "end") return resultScreen(page, attempt, view);
  if ("duel" in task.game) return stage.kind === "placing" && !attempt.introduced ? introScreen(attempt) : undefined;
  if (stage.kind === "review") return reviewScreen(page, room, stage, { seats: ["host"] });
  if ("hunt" in task.game) return huntScreen(page, attempt, view, task.game.hunt);
  return puzzleScreen(page, puzzle, view, { title: taskName(task), goal: t(`task.${task.id}`) });
}
