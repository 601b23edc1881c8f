// A day's game, and how it went.

import { html, nothing } from "lit-html";
import { huntLayout, tally } from "../../board/hunt-layout.ts";
import { shipsAfloat } from "../../board/score.ts";
import { seaPanel } from "../../board/sea-panel.ts";
import { shareText } from "../../browser/share.ts";
import { DAILY_ADDRESS, localAddress } from "../../game/address.ts";
import { type HuntResult, type PuzzleResult, today } from "../../game/days.ts";
import type { View } from "../../game/view.ts";
import { dateText } from "../../i18n/dates.ts";
import { type Phrase, percent, t } from "../../i18n/words.ts";
import type { Screen } from "../../ports/controller.ts";
import type { Page } from "../../ports/page.ts";
import { button } from "../../ui/controls.ts";
import { withLink } from "../../ui/invitation.ts";
import { clockText } from "../../ui/timer.ts";
import { puzzleScreen, stars } from "../puzzle/index.ts";
import { aimControls, type InRoom, reportSharing, resultLayout, reviewButton, reviewScreen } from "../room/index.ts";
import { numberOf } from "./calendar.ts";
import type { DailyGame } from "./daily-game.ts";
import { pastDaysButton, todayButton } from "./past-days.ts";
import { againstPar, shareLines } from "./phrases.ts";

const seaTitle = (day: string): Phrase => ["daily.sea", { date: dateText(day) }];

const titleOf = (day: string) => (day === today() ? t("daily.title") : dateText(day));

const aboutPuzzle = ({ day, puzzle }: DailyGame) =>
  t("daily.about", { number: numberOf(day), rating: t(`rating.${puzzle.clues?.rating ?? "easy"}`) });

function huntScreen(page: Page, { day, par, room }: DailyGame, view: View): Screen {
  const { target, action } = aimControls(page.settings, view, room.firing, (at, by) => room.fire(at, by));
  const grid = { active: Boolean(view.to_move), effects: room.effects.recent, title: seaTitle(day), ...target };
  const content = huntLayout({
    banner: html`<h1 class="name" tabindex="-1">${titleOf(day)}</h1>${action ?? nothing}`,
    sea: seaPanel(view, "guest", grid),
    status: [
      tally([
        ["hunt.shots", view.host.shots.length],
        ["daily.par", par],
      ]),
      shipsAfloat(view, "host", t("score.leftToSink")),
    ],
  });
  return { name: "battle", content };
}

function puzzleOutcome(game: DailyGame, view: View, result: PuzzleResult) {
  const { day, puzzle, fleetShown } = game;
  const figures = [
    tally([
      ["daily.time", clockText(result.seconds)],
      ["daily.streak", game.status.streak],
    ]),
    tally([
      ["daily.misses", puzzle.misses(view)],
      ["daily.hints", puzzle.notes.hints],
    ]),
  ];
  return {
    celebrate: result.stars > 1,
    verdict: html`${stars(result.stars)}<h1 tabindex="-1">${t(result.stars === 3 ? "daily.perfect" : "daily.solved")}</h1>
      <p class="muted">${aboutPuzzle(game)} · ${dateText(day)}</p>`,
    middle: fleetShown
      ? seaPanel(view, "guest", { title: seaTitle(day) })
      : html`<div class="figures">${figures}</div>`,
    extra: button(t(fleetShown ? "daily.hideFleet" : "daily.showFleet"), () => game.toggleFleet(), { icon: "eye" }),
  };
}

function huntOutcome(game: DailyGame, view: View, result: HuntResult) {
  const { shots, par, skill } = result;
  const figures = [
    tally([["review.skill", typeof skill === "number" ? percent(skill) : "…"]]),
    tally([["daily.streak", game.status.streak]]),
  ];
  return {
    celebrate: shots <= par,
    verdict: html`<h1 tabindex="-1">${t("shots", { count: shots })}</h1><p>${t(...againstPar(result))}</p>
      <p class="muted">${t("daily.title")} · ${dateText(game.day)}</p>`,
    middle: html`${seaPanel(view, "guest", { title: seaTitle(game.day) })}<div class="figures">${figures}</div>`,
    extra: reviewButton(game.room, view),
  };
}

function resultScreen(page: Page, game: DailyGame, view: View): Screen {
  const { day, room } = game;
  const result = game.resultOf(view);
  const { celebrate, verdict, middle, extra } =
    "stars" in result ? puzzleOutcome(game, view, result) : huntOutcome(game, view, result);
  const link = location.origin + (day === today() ? DAILY_ADDRESS : localAddress(room.code));
  const share = async () => reportSharing(page, await shareText(withLink(shareLines(result), link)));
  const content = html`<div class="outcome">${verdict}</div><div class="seas">${middle}</div>
    <div class="stack">
      ${button(t("share.result"), share, { variant: "primary large", icon: "share" })}
      <div class="row compact">${pastDaysButton(page)} ${extra}</div>
      ${game.status.done ? html`<p class="status">${t("daily.tomorrow")}</p>` : todayButton(page)}
    </div>`;
  return { name: "end", content: resultLayout(room, "daily won", celebrate, content) };
}

export function dailyScreen(page: Page, game: DailyGame, stage: InRoom): Screen | undefined {
  const { day, late, puzzle } = game;
  if (stage.kind === "end") return resultScreen(page, game, stage.view);
  // Nobody fires back, so the review has one side.
  if (stage.kind === "review") return reviewScreen(page, game.room, stage, { seats: ["host"] });
  if (!puzzle.clues) return huntScreen(page, game, stage.view);
  const goal = `${aboutPuzzle(game)}. ${t(late ? "daily.late" : "daily.goal")}`;
  return puzzleScreen(page, puzzle, stage.view, { title: titleOf(day), goal });
}
