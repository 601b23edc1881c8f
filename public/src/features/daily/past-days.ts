// The days so far, each with its result, to be played outside the streak.

import { html, nothing } from "lit-html";
import { localAddress } from "../../game/address.ts";
import { daysAfter, type HuntResult, type PuzzleResult, today } from "../../game/days.ts";
import { dateText } from "../../i18n/dates.ts";
import { t } from "../../i18n/words.ts";
import type { Page } from "../../ports/page.ts";
import { dailyId } from "../../storage/local-games.ts";
import { button } from "../../ui/controls.ts";
import { stackedDialog } from "../../ui/dialog.ts";
import { stars } from "../puzzle/index.ts";
import { numberOf } from "./calendar.ts";
import type { DailyGame } from "./daily-game.ts";

const goToDay = (page: Page, day: string) => page.go(localAddress(dailyId(day)));

export const todayButton = (page: Page) => button(t("daily.next"), () => goToDay(page, today()), { icon: "sun" });

export const pastDaysButton = (page: Page) => button(t("daily.past"), () => page.showDialog("days"), { icon: "cards" });

const scoreOf = (result?: PuzzleResult | HuntResult) =>
  result && "shots" in result ? html`<small>${t("shots", { count: result.shots })}</small>` : stars(result?.stars ?? 0);

export function pastDaysDialog(page: Page, game: DailyGame) {
  const { results, daysListed } = game;
  const days = Array.from({ length: Math.min(daysListed, numberOf(today())) }, (_, back) => daysAfter(today(), -back));
  function dayButton(day: string) {
    const name =
      day === today() ? t("daily.today") : dateText(day, { weekday: "short", day: "numeric", month: "short" });
    return button(html`<b>${name}</b> ${scoreOf(results.find(({ id }) => id === day))}`, () => goToDay(page, day));
  }
  return stackedDialog(
    "daily.past",
    html`<p class="muted">${t("daily.past.how")}</p><div class="past-days">${days.map(dayButton)}</div>
      ${daysListed < numberOf(today()) ? button(t("daily.earlier"), () => game.listMoreDays()) : nothing}`,
  );
}
