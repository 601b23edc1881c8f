// The daily sea, and how it went.
/** @import { View } from "../game/known.js" */
/** @import { DailySession } from "../session/daily-session.js" */
/** @import { Battle } from "../session/stage.js" */
/** @import { Phrase } from "../text/words.js" */
/** @import { Page } from "./page.js" */
import { html, nothing } from "lit-html";
import { shareText } from "../browser/share.js";
import { today } from "../game/days.js";
import { dailyShareText, dateText } from "../text/daily-phrases.js";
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

/** @param {[string, string | number][]} pairs */
const figures = (pairs) =>
  html`<dl class="figures">${pairs.map(([name, value]) => html`<div><dt>${name}</dt><dd dir="ltr">${value}</dd></div>`)}</dl>`;

/** @param {Page} page @param {Daily} session @param {Battle} stage */
export function dailyBattle({ settings }, session, { view, aimed }) {
  const onPick = (/** @type {string} */ cell) => session.fire(cell);
  const { flags, action } = aiming(settings, session, aimed, onPick);
  return html`<main class="battle daily">
    <div class="turn mine"><span class="signs">${icon("sun")}</span><h1 class="name" tabindex="-1">${t("daily.title")}</h1>
      ${action ?? html`<p>${dateText(session.day)}</p>`}</div>
    ${seaPanel(view, "guest", { active: Boolean(view.to_move), strikes: session.moments.strikes, flags, onPick, title: ["daily.sea"] })}
    <div class="own goal">${figures([
      [t("daily.shots"), view.host.shots.length],
      [t("daily.par"), session.par],
    ])}<p>${t("daily.how")}</p></div>
    <div class="panel">${scoreCard(view, "host")} ${shipsAfloat(view.host, t("score.leftToSink"))}</div>
  </main>`;
}

/** @param {number} shots @param {number} par @returns {Phrase} */
function againstPar(shots, par) {
  if (shots === par) return ["daily.level"];
  return [shots < par ? "daily.under" : "daily.over", { shots: t("shots", { count: Math.abs(shots - par) }) }];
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
      <p class="muted">${t("daily.title")} · ${dateText(day)}</p>
      <h1 tabindex="-1">${t("shots", { count: shots })}</h1>
      <p>${t(...againstPar(shots, par))}</p>
    </div>
    <div class="seas">${seaPanel(view, "guest", { title: ["daily.sea"] })}
      <div class="scoreline">${figures([
        [t("daily.par"), par],
        [t("review.skill"), typeof skill === "number" ? percent(skill) : "…"],
        [t("daily.streak"), streak],
      ])}</div></div>
    <div class="stack">
      ${daysChart(results, day)}
      <div class="row compact">${button(t("share.result"), share, { look: "primary", icon: "share" })} ${reviewButton(session, view)}</div>
      ${anotherWaits ? button(t("daily.next"), () => page.go("/daily"), { icon: "sun" }) : html`<p class="status">${t("daily.tomorrow")}</p>`}
    </div>
    ${triumph && moments.justEnded ? CELEBRATION : nothing}
  </main>`;
}
