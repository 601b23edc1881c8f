// The daily sea, and how it went.
/** @import { View } from "../game/known.js" */
/** @import { DailySession } from "../session/daily-session.js" */
/** @import { Battle } from "../session/stage.js" */
/** @import { Phrase } from "../text/words.js" */
/** @import { Page } from "./page.js" */
import { html, nothing } from "lit-html";
import { shareText } from "../browser/share.js";
import { today } from "../game/days.js";
import { todaysAddress } from "../session/daily-session.js";
import { againstPar, dailyShareText, dateText } from "../text/daily-phrases.js";
import { percent, t } from "../text/words.js";
import { CELEBRATION } from "../widgets/celebration.js";
import { button } from "../widgets/controls.js";
import { daysChart } from "../widgets/days-chart.js";
import { icon } from "../widgets/icons.js";
import { withLink } from "../widgets/invitation.js";
import { scoreCard, shipsAfloat } from "../widgets/score.js";
import { seaPanel } from "../widgets/sea-panel.js";
import { reviewButton, tellOfSharing } from "./aftermath.js";
import { aiming } from "./battle.js";

/** @typedef {Readonly<DailySession>} Daily */

/** @param {string} day @returns {Phrase} */
const seaTitle = (day) => ["daily.sea", { date: dateText(day) }];

/** @param {[string, string | number][]} pairs */
const figures = (pairs) =>
  html`<dl class="figures">${pairs.map(([name, value]) => html`<div><dt>${name}</dt><dd dir="ltr">${value}</dd></div>`)}</dl>`;

/** @param {Page} page @param {Daily} session @param {Battle} stage */
export function dailyBattle(page, session, { view, aimed }) {
  const { day, par } = session;
  const onPick = (/** @type {string} */ cell) => session.fire(cell);
  const { flags, action } = aiming(page.settings, session, aimed, onPick);
  const date =
    day === today() ? html`<p>${dateText(day)}</p>` : button(t("daily.today"), () => page.go(todaysAddress()));
  /** @type {Phrase} */
  const title = view.turn === 1 ? ["daily.tap"] : seaTitle(day);
  return html`<main class="battle daily">
    <div class="turn mine"><span class="signs">${icon("sun")}</span><h1 class="name" tabindex="-1">${day === today() ? t("daily.title") : dateText(day)}</h1>
      ${action ?? date}</div>
    ${seaPanel(view, "guest", { active: Boolean(view.to_move), strikes: session.moments.strikes, flags, onPick, title, label: t(...seaTitle(day)) })}
    <div class="own goal">${figures([
      [t("daily.shots"), view.host.shots.length],
      [t("daily.target"), par],
    ])}<p>${t("daily.how", { shots: t("shots", { count: par }) })}</p></div>
    <div class="panel">${scoreCard(view, "host")} ${shipsAfloat(view.host, t("score.leftToSink"))}</div>
  </main>`;
}

/** @param {Page} page @param {Daily} session @param {View} view */
export function dailyResult(page, session, view) {
  const { day, results, streak, moments } = session;
  const { shots = 0, par = 0, skill } = results.find(({ id }) => id === day) ?? {};
  const [triumph, anotherWaits] = [shots <= par, !results.some(({ id }) => id === today())];
  const text = () => withLink(dailyShareText(day, view.host, par), `${location.origin}/daily`);
  const share = async () => tellOfSharing(page, await shareText(text()));
  return html`<main class="end daily won ${triumph ? "triumph" : ""} ${moments.justEnded ? "fresh" : ""}">
    <div class="verdict">
      <h1 tabindex="-1">${t("shots", { count: shots })}</h1>
      <p>${t(...againstPar(shots, par))}</p>
      <p class="muted">${t("daily.title")} · ${dateText(day)}</p>
    </div>
    <div class="seas">${seaPanel(view, "guest", { title: seaTitle(day) })}
      <div class="scoreline">${figures([
        [t("daily.par"), par],
        [t("review.skill"), typeof skill === "number" ? percent(skill) : "…"],
        [t("daily.streak"), streak],
      ])}</div></div>
    <div class="stack">
      ${daysChart(results, day)}
      <div class="row compact">${button(t("share.result"), share, { look: "primary", icon: "share" })} ${reviewButton(session, view)}</div>
      ${anotherWaits ? button(t("daily.next"), () => page.go(todaysAddress()), { icon: "sun" }) : html`<p class="status">${t("daily.tomorrow")}</p>`}
    </div>
    ${triumph && moments.justEnded ? CELEBRATION : nothing}
  </main>`;
}
