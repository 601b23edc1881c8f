// The daily sea, and how it went.

import { html } from "lit-html";
import type { Page } from "../../app/page.ts";
import { scoreCard, shipsAfloat } from "../../board/score.ts";
import { seaPanel } from "../../board/sea-panel.ts";
import { shareText } from "../../browser/share.ts";
import { standingToday, today } from "../../game/days.ts";
import type { View } from "../../game/decode.ts";
import type { Phrase } from "../../i18n/words.ts";
import { percent, t } from "../../i18n/words.ts";
import { button } from "../../ui/controls.ts";
import { icon } from "../../ui/icons.ts";
import { withLink } from "../../ui/invitation.ts";
import { aiming } from "../room/battle/battle.ts";
import { resultScreen, reviewButton, tellOfSharing } from "../room/result/parts.ts";
import type { Battle } from "../room/stage.ts";
import type { DailySession } from "./daily-game.ts";
import { todaysAddress } from "./daily-game.ts";
import { againstPar, dailyShareText, dateText } from "./daily-phrases.ts";
import { daysChart } from "./days-chart.ts";

export type Daily = Readonly<DailySession>;

const seaTitle = (date: string): Phrase => ["daily.sea", { date }];

const figures = (pairs: [string, string | number][]) =>
  html`<dl class="figures">${pairs.map(([name, value]) => html`<div><dt>${name}</dt><dd dir="ltr">${value}</dd></div>`)}</dl>`;

export function dailyBattle(page: Page, session: Daily, { view, aimed }: Battle) {
  const { day, par } = session;
  const onPick = (cell: string) => session.fire(cell);
  const { flags, action } = aiming(page.settings, session, aimed, onPick);
  const [date, isToday] = [dateText(day), day === today()];
  const aside = isToday ? html`<p>${date}</p>` : button(t("daily.today"), () => page.go(todaysAddress()));
  const title: Phrase = view.turn === 1 ? ["daily.tap"] : seaTitle(date);
  return html`<main class="battle daily">
    <div class="turn mine"><span class="signs">${icon("sun")}</span><h1 class="name" tabindex="-1">${isToday ? t("daily.title") : date}</h1>
      ${action ?? aside}</div>
    ${seaPanel(view, "guest", { active: Boolean(view.to_move), strikes: session.moments.strikes, flags, onPick, title, label: t(...seaTitle(date)) })}
    <div class="own goal">${figures([
      [t("daily.shots"), view.host.shots.length],
      [t("daily.target"), par],
    ])}<p>${t("daily.how", { shots: t("shots", { count: par }) })}</p></div>
    <div class="panel">${scoreCard(view, "host")} ${shipsAfloat(view.host, t("score.leftToSink"))}</div>
  </main>`;
}

export function dailyResult(page: Page, session: Daily, view: View) {
  const { day, results } = session;
  const { done, streak } = standingToday(results);
  const date = dateText(day);
  const { shots = 0, par = 0, skill } = results.find(({ id }) => id === day) ?? {};
  const triumph = shots <= par;
  const text = () => withLink(dailyShareText(day, view.host, par), `${location.origin}/daily`);
  const share = async () => tellOfSharing(page, await shareText(text()));
  const content = html`<div class="verdict">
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
      <div class="row compact">${button(t("share.result"), share, { look: "primary", icon: "share" })} ${reviewButton(session, view)}</div>
      ${done ? html`<p class="status">${t("daily.tomorrow")}</p>` : button(t("daily.next"), () => page.go(todaysAddress()), { icon: "sun" })}
    </div>`;
  return resultScreen(session, "daily won", triumph, content);
}
