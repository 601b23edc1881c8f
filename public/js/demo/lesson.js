// Runs the demo's script. It is all in the page: there is no room, and no call to the server.
/** @import { Cell, Ship, Side, View } from "../wire.js" */
/** @import { Attempt } from "../game/draft.js" */
/** @import { Phrase } from "../i18n.js" */
/** @import { Step } from "./steps.js" */
import { play } from "../browser/sound.js";
import { SHIP_TYPES, spotFault } from "../game/fleet.js";
import { cellsOf, positionOf, shipOf } from "../game/grid.js";
import { lastReport } from "../game/view.js";
import { t } from "../i18n.js";
import { state, update } from "../store.js";
import { announce } from "../ui/announce.js";
import { ANSWERS, OWN_FLEET, QUARRY, STEPS } from "./steps.js";

const ANSWER_MS = 900;

/**
 * @typedef {object} Demo
 * @property {number} step
 * @property {Ship[]} ships
 * @property {boolean} across
 * @property {Attempt | null} refused
 * @property {Cell[]} shots
 * @property {number} answered how many shots the opponent has fired back
 * @property {Phrase | null} told
 * @property {boolean} wrong whether `told` is about a wrong tap
 * @property {boolean} resting the placing is done, and is on screen until the player moves on
 */

export function startDemo() {
  const placing = { ships: [], across: true, refused: null, resting: false };
  update(state, { demo: { step: 0, ...placing, shots: [], answered: 0, told: null, wrong: false } });
}

export function endDemo() {
  state.demo = null;
}

/** A ship of 3, then ships of 4. @param {Demo} demo */
export const nextType = (demo) => SHIP_TYPES[demo.ships.length ? 1 : 2];

/** @param {Step} step @returns {Phrase} */
export const askPhrase = (step) => [step.ask, { cell: step.at ?? "" }];

/** The battle so far, as a room would tell it. @param {Demo} demo @returns {View} */
export function demoView({ shots, answered, step }) {
  /** @param {Cell[]} fired @param {Ship[]} fleet @returns {Side} */
  const side = (fired, fleet) => ({
    ...{ name: t("opponent"), bot: null, online: true, ready: true, wins: 0, rematch: false, shown: null },
    shots: fired,
    hits: fired.filter((cell) => fleet.flatMap(cellsOf).includes(cell)),
    sunk: fleet.filter((ship) => cellsOf(ship).every((cell) => fired.includes(cell))),
  });
  return {
    ...{ code: "", mode: "classic", you: "host", round: 1, phase: "battle", shots_left: 1, winner: null, ending: null },
    turn: shots.length + answered + 1,
    to_move: step >= STEPS.length || shots.length > answered ? "guest" : "host",
    fleet: OWN_FLEET,
    host: side(shots, [QUARRY]),
    guest: side(ANSWERS.slice(0, answered), OWN_FLEET),
  };
}

/**
 * What a move would do, or why the rules refuse it.
 * @param {Demo} demo @param {Step["action"]} action @param {Cell} at
 * @returns {{ changes: Partial<Demo>, refusal?: Phrase }}
 */
function judge(demo, action, at) {
  if (action === "rotate") return { changes: { across: !demo.across } };
  if (action === "undo") return { changes: { ships: demo.ships.slice(0, -1) } };
  if (action === "fireAtOwn") return { changes: {}, refusal: ["demo.notOwn"] };
  if (action === "fire") {
    return demo.shots.includes(at)
      ? { changes: {}, refusal: ["refused.already_fired"] }
      : { changes: { shots: [...demo.shots, at] } };
  }
  const type = nextType(demo);
  const ship = shipOf({ ...positionOf(at), length: type.length, across: demo.across });
  const fault = spotFault(ship, demo.ships);
  if (!fault) return { changes: { ships: [...demo.ships, ship] } };
  return { changes: { refused: { index: SHIP_TYPES.indexOf(type), ship, fault } }, refusal: [`fault.${fault}`] };
}

/** @param {Demo} demo @param {Partial<Demo> & { told: Phrase | null }} changes */
function say(demo, changes) {
  update(demo, { refused: null, ...changes });
  const next = demo.resting ? null : STEPS[demo.step];
  announce([changes.told && t(...changes.told), next && t(...askPhrase(next))].filter(Boolean).join(" "));
}

/** @param {Demo} demo */
export const toBattle = (demo) => say(demo, { resting: false, told: ["demo.battle"] });

/** @param {Demo} demo @param {Step["action"]} action @param {Cell} [at] */
export function attempt(demo, action, at = "") {
  const step = STEPS[demo.step];
  if (!step || demo.resting) return;
  if (action === "fire" && demo.shots.length > demo.answered)
    return say(demo, { told: ["refused.not_your_turn"], wrong: true });
  const { changes, refusal } = judge(demo, action, at);

  if (action !== step.action || (step.at && at !== step.at)) {
    play("refuse");
    /** @type {Phrase} */
    const astray = at && step.at ? ["demo.wrongCell", { cell: at, wanted: step.at }] : ["demo.notYet"];
    return say(demo, { ...(refusal && changes), told: refusal ?? astray, wrong: true });
  }
  const resting = action === "place" && STEPS[demo.step + 1]?.action === "fire";
  say(demo, {
    ...changes,
    step: demo.step + 1,
    told: step.told ? [step.told] : (refusal ?? null),
    wrong: false,
    resting,
  });
  play(refusal ? "refuse" : (lastReport(demoView(demo).host)?.result ?? "place"));
  if (changes.shots && demo.answered < ANSWERS.length)
    setTimeout(() => update(demo, { answered: demo.answered + 1 }), ANSWER_MS);
}
