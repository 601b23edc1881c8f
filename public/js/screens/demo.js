/** @import { Demo } from "../demo/lesson.js" */
/** @import { Board } from "../ui/board.js" */
import { html, nothing } from "lit-html";
import { askPhrase, attempt, demoView, nextType, startDemo, toBattle } from "../demo/lesson.js";
import { STEPS } from "../demo/steps.js";
import { rich, t } from "../i18n.js";
import { showDialog, update } from "../store.js";
import { battlefield } from "../ui/battlefield.js";
import { button } from "../ui/controls.js";
import { nextShip, ownWaters } from "../ui/shipyard.js";
import { turnPhrase } from "../ui/wording.js";

/** One step past the script, which leaves the sunk ship on screen until the player moves on. */
const FAREWELL = STEPS.length + 1;

/** @param {Demo} demo */
export function demoStage({ step, resting }) {
  if (step === FAREWELL) return "farewell";
  return resting || ["place", "rotate", "undo"].includes(STEPS[step]?.action ?? "") ? "placing" : "battle";
}

/** @param {Demo} demo @param {unknown} heading */
function coach(demo, heading) {
  const step = demo.resting ? null : STEPS[demo.step];
  const onward = () => (demo.resting ? toBattle(demo) : update(demo, { step: FAREWELL }));
  return html`<div class="coach" .style=${`--progress:${demo.step / STEPS.length}`}>
    <h1 tabindex="-1">${heading}</h1>
    <p>${demo.told ? html`<span class=${demo.wrong ? "wrong" : ""}>${rich(...demo.told)}</span>` : nothing}
      ${step ? html`<b>${rich(...askPhrase(step))}</b>` : nothing}</p>
    ${step ? button(t("demo.skip"), () => update(demo, { step: FAREWELL }), { look: "quiet" }) : button(t("demo.next"), onward, { look: "primary" })}
  </div>`;
}

function farewell() {
  return html`<main class="card-screen"><div class="stack">
    <img class="emblem" src="/img/medal.svg" alt="">
    <h1 tabindex="-1">${t("demo.done")}</h1><p class="muted">${t("demo.doneHint")}</p>
    ${button(t("home.friend"), () => showDialog("friend"), { look: "primary large", icon: "friends" })}
    ${button(t("home.computer"), () => showDialog("computer"), { look: "large", icon: "chip" })}
    ${button(t("demo.replay"), startDemo, { look: "quiet", icon: "undo" })}
  </div></main>`;
}

/** @param {Demo} demo */
export function demoScreen(demo) {
  const [stage, step] = [demoStage(demo), demo.resting ? null : STEPS[demo.step]];
  if (stage === "farewell") return farewell();
  /** @type {Board["flags"]} */
  const flags = step?.at ? { [step.at]: "target" } : {};
  if (stage === "battle") {
    const view = demoView(demo);
    const own = { active: step?.action === "fireAtOwn", onPick: () => attempt(demo, "fireAtOwn") };
    return html`<main class="battle demo">${coach(demo, rich(...turnPhrase(view)))}
      ${battlefield(view, { flags, onPick: (cell) => attempt(demo, "fire", cell) }, own)}</main>`;
  }
  /** @param {"rotate" | "undo"} action */
  const tool = (action) =>
    button(t(`placing.${action}`), () => attempt(demo, action), {
      icon: action,
      look: step?.action === action ? "primary" : "",
    });
  return html`<main class="placing demo">${coach(demo, t("demo.title"))}
    ${ownWaters(demo.ships, { active: true, flags, ghost: demo.refused, onPick: (cell) => attempt(demo, "place", cell) })}
    <div class="stack tools"><div class="row compact">${tool("rotate")}${tool("undo")}</div>${nextShip(nextType(demo), demo.across)}</div>
  </main>`;
}
