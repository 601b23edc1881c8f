// The picture that a result is shared as. It has no grid: even hits and wrecks would give away where a player likes to hide.
/** @import { Side, View } from "../game/known.js" */
import { FLEET_CELLS } from "../game/fleet.js";
import { nearSeat, other } from "../game/view.js";
import { nameOf } from "../text/phrases.js";
import { t } from "../text/words.js";

const [WIDTH, HEIGHT, MARGIN] = [1080, 1350, 80];
const INNER = WIDTH - 2 * MARGIN;
const [SHOTS_IN_A_ROW, SIDE_HEIGHT] = [34, 200];

/** Fetched ahead: a share must follow its tap at once, so the card does without any that has not come. */
const PICTURES = ["hero", "medal"].map((name) => Object.assign(new Image(), { src: `/img/${name}.svg` }));

/** @param {string} name a token of the page's styles */
const colour = (name) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);

/**
 * A text that is too long is made smaller.
 * @param {CanvasRenderingContext2D} pen @param {string} text
 * @param {{ x?: number, y: number, size: number, ink: string, align?: CanvasTextAlign, room?: number }} place
 */
function write(pen, text, { x = WIDTH / 2, y, size, ink, align = "center", room = INNER }) {
  const font = (/** @type {number} */ pixels) => `800 ${pixels}px ${getComputedStyle(document.body).fontFamily}`;
  pen.font = font(size);
  pen.font = font(size * Math.min(1, room / pen.measureText(text).width));
  Object.assign(pen, { fillStyle: colour(ink), textAlign: align });
  pen.fillText(text, x, y);
}

/** A name, its hits, and its shots in the order fired. @param {CanvasRenderingContext2D} pen @param {Side} side @param {number} top @param {boolean} won */
function drawSide(pen, side, top, won) {
  const fromStart = (/** @type {number} */ x) => (pen.direction === "rtl" ? WIDTH - MARGIN - x : MARGIN + x);
  const name = side.bot ? `${nameOf(side)} · ${t(`level.${side.bot}`)}` : nameOf(side);
  const line = { y: top + 50, size: 54, ink: won ? "brass" : "text" };
  write(pen, `\u2068${name}\u2069`, { ...line, x: fromStart(0), align: "start", room: INNER - 200 });
  write(pen, `${side.hits.length}/${FLEET_CELLS}`, { ...line, x: fromStart(INNER), align: "end" });
  const pitch = INNER / SHOTS_IN_A_ROW;
  for (const [index, at] of side.shots.entries()) {
    const [column, row, hit] = [index % SHOTS_IN_A_ROW, Math.floor(index / SHOTS_IN_A_ROW), side.hits.includes(at)];
    pen.fillStyle = colour(hit ? "hit" : "miss");
    pen.beginPath();
    pen.arc(fromStart((column + 0.5) * pitch), top + 96 + row * (pitch + 3), hit ? 12 : 6, 0, 2 * Math.PI);
    pen.fill();
  }
}

/** @param {View} view of a game that is over @param {string} story how it ended @returns {Promise<Blob | null>} */
export async function resultCard(view, story) {
  const [scene, medal] = PICTURES.map((image) => image.complete && image.naturalWidth > 0 && image);
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  const pen = canvas.getContext("2d");
  if (!pen) return null;
  Object.assign(pen, { direction: document.dir, fillStyle: colour("night") });
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  if (scene) pen.drawImage(scene, -500, 90, 2080, 520);
  const won = view.winner === view.you;
  if (medal && won) pen.drawImage(medal, WIDTH / 2 - 70, 510, 140, 140);
  write(pen, t("title"), { y: 140, size: 96, ink: "brass" });
  const headline = won ? t("end.won") : t("end.winner", { name: nameOf(view.winner && view[view.winner]) });
  write(pen, headline, { y: 730, size: 80, ink: "text" });
  write(pen, story, { y: 800, size: 42, ink: "muted" });
  for (const [index, seat] of [nearSeat(view), other(nearSeat(view))].entries()) {
    const side = view[seat];
    if (side) drawSide(pen, side, 865 + index * SIDE_HEIGHT, seat === view.winner);
  }
  write(pen, `${t("share.play")} \u2066${location.host}\u2069`, { y: HEIGHT - 45, size: 40, ink: "brass" });
  return new Promise((done) => canvas.toBlob(done, "image/jpeg", 0.9));
}
