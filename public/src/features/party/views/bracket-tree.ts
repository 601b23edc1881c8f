// One part of a knockout, as a tree that narrows to its last match.
/** @import { Match } from "../../../protocol.ts" */
/** @import { Gathering } from "../../../game/decode.ts" */
import { html, nothing } from "lit-html";
import { isDecided, isLive } from "../bracket.ts";
import { entrantName, stageName } from "../phrases.ts";
import { t } from "../../../i18n/words.ts";
import { iconButton } from "../../../ui/controls.ts";

/**
 * @typedef {object} Options
 * @property {{ matches: Match[], index: number, count: number }} page
 * @property {(index: number) => void} onTurn
 * @property {(match: Match) => (() => void) | null} opener null for a match that cannot be opened
 * @property {string} [featured] the room that is on screen beside it
 * @property {boolean} hint says that a live match can be opened
 */

/** A long one goes smaller and on two lines, since many differ only at their end. @param {string} name */
const wholeName = (name) => html`<bdi class="whole ${name.length > 10 ? "long" : ""}">${name}</bdi>`;

/** @param {Gathering} view @param {Match} match @param {number | null} id */
function place(view, match, id) {
  if (id === null && isDecided(match)) return html`<span class="place beaten" aria-hidden="true">–</span>`;
  if (id === null) return html`<span class="place open"><span class="unseen">${t("bracket.open")}</span></span>`;
  const fate = !isDecided(match) ? "" : match.winner === id ? "through" : "beaten";
  return html`<span class="place ${fate} ${id === view.you ? "you" : ""}">${wholeName(entrantName(view, id))}${fate === "through" ? html`<span class="unseen">${t("bracket.won")}</span>` : nothing}</span>`;
}

/** @param {Gathering} view @param {Match} match @param {Options} options */
function card(view, match, { opener, featured }) {
  const [open, look] = [
    opener(match),
    `match ${isLive(match) ? "live" : ""} ${match.room && match.room === featured ? "featured" : ""}`,
  ];
  const face = html`<span class="unseen">${stageName(view, match.stage)}${isLive(match) ? t("comma") + t("bracket.live") : ""}</span>
    ${match.players.map((id) => place(view, match, id))}`;
  return open
    ? html`<button type="button" class=${look} @click=${open}>${face}</button>`
    : html`<div class=${look}>${face}</div>`;
}

/** @param {Options} options */
function pager({ page: { index, count }, onTurn }) {
  if (count < 2) return nothing;
  return html`<div class="pager">${iconButton("previous", "bracket.previous", () => onTurn((index + count - 1) % count))}
    <p>${t("bracket.part", { part: index + 1, parts: count })}</p>
    ${iconButton("next", "bracket.next", () => onTurn((index + 1) % count))}</div>`;
}

/** @param {Gathering} view @param {Options} options */
export function bracket(view, options) {
  const { matches } = options.page;
  const stages = [...new Set(matches.map(({ stage }) => stage))];
  const rows = 2 ** (stages.length - 1);
  /** @param {Match} match */
  function cell(match) {
    const column = stages.indexOf(match.stage);
    const span = 2 ** column;
    const area = `grid-area:${((match.slot * span) % rows) + 1}/${column + 1}/span ${span}`;
    return html`<li class=${span === rows ? "" : match.slot % 2 ? "lower" : "upper"} .style=${area}>${card(view, match, options)}</li>`;
  }
  // A part that is being tabbed through must not turn by itself.
  return html`<section class="bracket" aria-label=${t("bracket.title")} .style=${`--stages:${stages.length};--rows:${rows}`}>
    <p class="stages" aria-hidden="true">${stages.map((stage) => html`<span>${stageName(view, stage)}</span>`)}</p>
    <ol @keyup=${() => options.onTurn(options.page.index)}>${matches.map(cell)}</ol>
    <div>${pager(options)}${options.hint && matches.some(isLive) ? html`<small class="muted">${t("bracket.hint")}</small>` : nothing}</div>
  </section>`;
}
