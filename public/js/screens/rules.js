/** @import { Cell, Ship } from "../wire.js" */
/** @import { Mode } from "../game/known.js" */
/** @import { Key, Values } from "../text/words.js" */
import { html } from "lit-html";
import { SHIP_TYPES, withTypes } from "../game/fleet.js";
import { cellAt, cellsOf } from "../game/grid.js";
import { KNOWN } from "../game/known.js";
import { t } from "../text/words.js";
import { hull } from "../widgets/board.js";
import { icon } from "../widgets/icons.js";
import { shipArt } from "../widgets/ships.js";

const CORNER = [0, 1, 2].flatMap((y) => [0, 1, 2, 3, 4].map((x) => cellAt(x, y)));

/** A corner of a board. @param {unknown} caption @param {Record<Ship, string>} looks @param {Record<Cell, string>} [marks] */
function picture(caption, looks, marks = {}) {
  const hulls = withTypes(Object.keys(looks)).map((type) => hull(type, type.ship, looks[type.ship] ?? ""));
  return html`<figure><div class="water example" dir="ltr" aria-hidden="true">${hulls}
    <div class="cells">${CORNER.map((cell) => html`<div class="cell" data-state=${marks[cell] ?? "empty"}></div>`)}</div></div>
    <figcaption>${caption}</figcaption></figure>`;
}

/** @param {Key} caption @param {Ship} second @param {boolean} legal */
function spacing(caption, second, legal) {
  return picture(html`${icon(legal ? "check" : "close")}${t(caption)}`, {
    "A1-C1": "afloat",
    [second]: legal ? "afloat" : "refused",
  });
}

/**
 * @param {"aim" | "setup" | "legal" | "controls" | "turn" | "winning" | "advice" | "inviting"} topic
 * @param {unknown} [extra] @param {Values} [values]
 */
function section(topic, extra, values) {
  const lines = t(`rules.${topic}.text`, values).split("\n");
  return html`<h3>${t(`rules.${topic}`)}</h3>${lines.map((line) => html`<p>${line}</p>`)}${extra}`;
}

/** @param {Mode} houseRule the one that the section on turns quotes */
export function rules(houseRule) {
  const fleet = SHIP_TYPES.map(
    (type) =>
      html`<li .style=${`--w:${type.length}`}>${shipArt(type)}<span>${t(`ship.${type.kind}`)} <b>${type.length}</b></span></li>`,
  );
  const wreck = Object.fromEntries(cellsOf("B2-D2").map((cell) => [cell, "sunk"]));
  return html`<div class="rules">
    ${section("aim")} ${section("setup", html`<ul class="fleet">${fleet}</ul>`)}
    ${section(
      "legal",
      html`<div class="pictures">
      ${spacing("rules.corner", "D2-E2", true)} ${spacing("rules.side", "B2-C2", false)}
      ${spacing("rules.overlap", "B1-B2", false)} ${spacing("rules.edge", "E3-F3", false)}</div>`,
    )}
    ${section("controls")}
    ${section(
      "turn",
      html`<div class="pictures">
      ${picture(t("rules.marks"), {}, { B2: "miss", D2: "hit" })} ${picture(t("rules.wreck"), { "B2-D2": "wreck" }, wreck)}</div>`,
      { rule: t(`mode.${houseRule}.how`) },
    )}
    ${section("winning")} ${section("advice")} ${section("inviting")}
    <h3>${t("mode.title")}</h3>
    ${KNOWN.Mode.map((mode) => html`<p><b>${t(`mode.${mode}`)}:</b> ${t(`mode.${mode}.how`)}</p>`)}
  </div>`;
}
