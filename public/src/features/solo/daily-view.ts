// The daily sea, and how it went.

import { html } from "lit-html";
import { scoreCard, shipsAfloat } from "../../board/score.ts";
import { seaPanel } from "../../board/sea-panel.ts";
import { shareText } from "../../browser/share.ts";
import { DAILY_ADDRESS } from "../../game/address.ts";
import { dailyStatus, today } from "../../game/days.ts";
import type { View } from "../../game/view.ts";
import { againstPar, dailyShareText, dateText } from "../../i18n/daily-phrases.ts";
import { type Phrase, percent, t } from "../../i18n/words.ts";
import type { Screen } from "../../ports/controller.ts";
import type { Page } from "../../ports/page.ts";
import { button } from "../../ui/controls.ts";
import { icon } from "../../ui/icons.ts";
import { withLink } from "../../ui/invitation.ts";
import { aimControls, type InRoom, reportSharing, resultLayout, reviewButton, reviewScreen } from "../room/index.ts";
import { type DailyGame, todaysAddress } from "./daily-game.ts";
import { daysChart } from "./days-chart.ts";

const seaTitle = (date: string): Phrase => ["daily.sea", { date }];

const figures = (pairs: [string, string | number][]) =>
  html`<dl class="figures">${pairs.map(([name, value]) => html`<div><dt>${name}</dt><dd dir="ltr">${value}</dd></div>`)}</dl>`;

function dailyBattle(page: Page, { day, par, room: session }: DailyGame, view: View) {
  const { target, action } = aimControls(page.settings, view, session.firing, (at, by) => session.fire(at, by));
  const [date, isToday] = [dateText(day), day === today()];
  const aside = isToday ? html`<p>${date}</p>` : button(t("daily.today"), () => page.go(todaysAddress()));
  const title: Phrase = view.turn === 1 ? ["daily.tap"] : seaTitle(date);
  return html`<main class="battle daily">
    <div class="turn mine"><span class="turn-icons">${icon("sun")}</span><h1 class="name" tabindex="-1">${isToday ? t("daily.title") : date}</h1>
      ${action ?? aside}</div>
    ${seaPanel(view, "guest", { active: Boolean(view.to_move), effects: session.effects.recent, ...target, title, label: t(...seaTitle(date)) })}
    <div class="own goal">${figures([
      [t("daily.shots"), view.host.shots.length],
      [t("daily.target"), par],
    ])}<p>${t("daily.how", { shots: t("shots", { count: par }) })}</p></div>
    <div class="panel">${scoreCard(view, "host")} ${shipsAfloat(view, "host", t("score.leftToSink"))}</div>
  </main>`;
}

function dailyResult(page: Page, { day, results, room: session }: DailyGame, view: View) {
  const { done, streak } = dailyStatus(results);
  const date = dateText(day);
  const { shots = 0, par = 0, skill } = results.find(({ id }) => id === day) ?? {};
  const celebrate = shots <= par;
  const text = () => withLink(dailyShareText(day, view.host, par), location.origin + DAILY_ADDRESS);
  const share = async () => reportSharing(page, await shareText(text()));
  const content = html`<div class="outcome">
      <h1 tabindex="-1">${t("shots", { count: shots })}</h1>
      <p>${t(...againstPar(shots, par))}</p>
      <p class="muted">${t("daily.title")} · ${date}</p>
    </div>
    <div class="seas">${seaPanel(view, "guest", { title: seaTitle(date) })}
      <div class="scoreline">${figures([
        [t("daily.par"), par],
        [t("review.skill"), typeof skill === "number" ? percent(skill) : "…"],
        [t("daily.streak"), streak],
      ])}</div></div>
    <div class="stack">
      ${daysChart(results, day)}
      <div class="row compact">${button(t("share.result"), share, { variant: "primary", icon: "share" })} ${reviewButton(session, view)}</div>
      ${done ? html`<p class="status">${t("daily.tomorrow")}</p>` : button(t("daily.next"), () => page.go(todaysAddress()), { icon: "sun" })}
    </div>`;
  return resultLayout(session, "daily won", celebrate, content);
}

export function dailyScreen(page: Page, game: DailyGame, stage: InRoom): Screen | undefined {
  if (stage.kind === "battle") return { name: "battle", content: dailyBattle(page, game, stage.view) };
  if (stage.kind === "end") return { name: "end", content: dailyResult(page, game, stage.view) };
  // Nobody fires back, so the review has one side.
  return stage.kind === "review" ? reviewScreen(page, game.room, stage, { seats: ["host"] }) : undefined;
}
