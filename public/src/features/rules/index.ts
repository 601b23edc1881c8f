import "../../i18n/rules/index.ts";
import { html, nothing } from "lit-html";
import { marksOn } from "../../board/cells.ts";
import { hull, shipArt } from "../../board/ships.ts";
import { weaponIcon } from "../../board/weapon-icons.ts";
import { shipTypes, withTypes } from "../../game/fleet.ts";
import { cellAt, cellsOf, columnName, positionOf } from "../../game/grid.ts";
import { fleetCells } from "../../game/sea.ts";
import type { View } from "../../game/view.ts";
import { newWaters, type Waters } from "../../game/waters.ts";
import { columnText, type Key, t, type Values } from "../../i18n/words.ts";
import { type Cell, MODES, SEAS, type Ship, WEAPONS } from "../../protocol.ts";
import { icon } from "../../ui/icons.ts";

export type Example = {
  caption: Key;
  cells?: string;
  from: Cell;
  rows?: number;
  waters: Partial<Waters>;
  refused?: Ship;
};

const COLUMNS = 5;
const [FIRST, TARGET_SHIP] = ["B4-D4", "F2-F5"];

const LEGAL: Example[] = [
  { caption: "rules.placed", cells: "B4–D4", from: "A3", waters: { ships: [FIRST] } },
  { caption: "rules.corner", from: "B3", waters: { ships: [FIRST, "E5-F5"] } },
];

const ILLEGAL: Example[] = [
  { caption: "rules.overlap", cells: "C4", from: "A3", waters: { ships: [FIRST] }, refused: "C4-C5" },
  { caption: "rules.edge", cells: "H10", from: "F8", waters: {}, refused: "H10-K10" },
  { caption: "rules.side", from: "A3", waters: { ships: [FIRST] }, refused: "C5-D5" },
];

const SHOTS: Example[] = [
  { caption: "rules.miss", cells: "C6", from: "A3", rows: 6, waters: { shots: ["C6"] } },
  {
    caption: "rules.wreck",
    cells: "F2–F5",
    from: "D1",
    rows: 6,
    waters: { hits: cellsOf(TARGET_SHIP), sunk: [TARGET_SHIP] },
  },
];

/** A part of the classic board, with its own coordinates. */
function picture({ caption, cells = "", from, rows = 3, waters: given, refused }: Example, verdict: unknown) {
  const [waters, corner] = [{ ...newWaters(SEAS.classic, []), ...given }, positionOf(from)];
  const marks = marksOn(waters);
  const [xs, ys] = [
    Array.from({ length: COLUMNS }, (_, x) => corner.x + x),
    Array.from({ length: rows }, (_, y) => corner.y + y),
  ];
  const hulls = withTypes([...waters.sunk, ...waters.ships, ...(refused ? [refused] : [])]).map((type) =>
    hull(type, type.ship, type.ship === refused ? "refused" : waters.sunk.length ? "wreck" : "afloat"),
  );
  const cell = (at: Cell) =>
    html`<div class="cell ${marks[at]?.ruledOut ? "dim" : ""}" data-state=${marks[at]?.state ?? "empty"}></div>`;
  const frame = `--columns:${COLUMNS};--rows:${rows};--left:${corner.x};--top:${corner.y}`;
  return html`<figure><div class="board example" dir="ltr" translate="no" aria-hidden="true" .style=${frame}>
      <div class="columns">${xs.map((x) => html`<span>${columnText(columnName(x))}</span>`)}</div>
      <div class="rows">${ys.map((y) => html`<span>${y + 1}</span>`)}</div>
      <div class="water">${hulls}<div class="cells">${ys.map((y) => xs.map((x) => cell(cellAt(x, y))))}</div></div>
    </div>
    <figcaption>${verdict}<span>${t(caption, { cells })}</span></figcaption></figure>`;
}

const pictures = (examples: Example[], verdict: unknown = nothing) =>
  html`<div class="pictures">${examples.map((example) => picture(example, verdict))}</div>`;

type Topic =
  | ("aim" | "setup" | "controls" | "turn" | "legal" | "illegal" | "winning" | "advice")
  | ("inviting" | "apart" | "clock" | "strangers" | "raid" | "party" | "challenge" | "twoPlayers" | "daily" | "voyage");

function section(topic: Topic, extra?: unknown, values?: Values) {
  const lines = t(`rules.${topic}.text`, values).split("\n");
  return html`<h3>${t(`rules.${topic}`)}</h3>${lines.map((line) => html`<p>${line}</p>`)}${extra}`;
}

function arsenalSection() {
  const weapons = WEAPONS.map(
    (weapon) => html`<li>${weaponIcon(weapon)}<p><b>${t(`weapon.${weapon}`)}</b> ${t(`rules.${weapon}`)}</p></li>`,
  );
  return html`<h3>${t("arsenal.title")}</h3><p>${t("rules.arsenal.text")}</p><ul class="weapon-list">${weapons}</ul>`;
}

/** The rules of the game with these `terms`, or else of the classic one. A game's own weapons come first. */
export function rules(terms?: (Pick<View, "mode" | "sea"> & { arsenal?: boolean }) | null) {
  const { mode = "classic", sea = SEAS.classic, arsenal } = terms ?? {};
  const count = fleetCells(sea);
  const fleet = shipTypes(sea).map(
    (type) =>
      html`<li .style=${`--w:${type.length}`}>${shipArt(type)}<span>${t(`ship.${type.kind}`)} <b>${type.length}</b></span></li>`,
  );
  return html`<div class="rules">
    ${section("aim", nothing, { size: sea.size })} ${arsenal ? arsenalSection() : nothing}
    ${section("setup", html`<ul class="fleet">${fleet}</ul>`, { cells: t("cells", { count }) })} ${section("controls")}
    ${section("turn", pictures(SHOTS), { rule: t(`mode.${mode}.how`) })}
    ${section("legal", pictures(LEGAL, icon("check")))} ${section("illegal", pictures(ILLEGAL, icon("close")))}
    ${section("winning", nothing, { hits: t("hits", { count }) })} ${section("advice")} ${section("inviting")} ${section("apart")} ${section("strangers")} ${section("raid")} ${section("party")} ${section("clock")}
    ${section("challenge")} ${section("twoPlayers")} ${section("daily")} ${section("voyage")}
    <h3>${t("sea.quick")}</h3><p>${t("rules.quick.text", { size: SEAS.quick.size, ships: SEAS.quick.ships.join(t("comma")) })}</p>
    ${arsenal ? nothing : arsenalSection()}
    <h3>${t("mode.title")}</h3>
    ${MODES.map((mode) => html`<p><b>${t(`mode.${mode}`)}:</b> ${t(`mode.${mode}.how`)}</p>`)}
  </div>`;
}
