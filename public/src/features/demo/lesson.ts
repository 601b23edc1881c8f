// Runs the demo's script, with no room and no server.

import { landingSound, ShotEffects } from "../../board/shot-effects.ts";
import { Scope } from "../../browser/scope.ts";
import type { Attempt } from "../../game/draft.ts";
import { type ShipType, shipTypes, spotFault } from "../../game/fleet.ts";
import { cellsOf, positionOf, shipOf } from "../../game/grid.ts";
import { reportsSince } from "../../game/moves.ts";
import { newSide, newView } from "../../game/new-view.ts";
import type { View } from "../../game/view.ts";
import { type Phrase, t } from "../../i18n/words.ts";
import { decodeView } from "../../net/decode.ts";
import type { Page } from "../../ports/page.ts";
import type { Cell, Ship } from "../../protocol.ts";
import { ANSWERS, BATTLE_STEPS, type LessonStep, OWN_FLEET, SEA, STEPS, TARGET_SHIP } from "./script.ts";

const ANSWER_MS = 900;

interface Progress {
  step: number;
  ships: Ship[];
  across: boolean;
  refused: Attempt | null;
  shots: Cell[];
  /** How many shots the opponent has fired back. */
  answered: number;
  feedback: Phrase | null;
  /** Whether `feedback` is about a wrong tap. */
  wrong: boolean;
}

const START: Progress = {
  step: 0,
  ships: [],
  across: true,
  refused: null,
  shots: [],
  answered: 0,
  feedback: null,
  wrong: false,
};

/** The demo places a ship of 3 first, and then ships of 4. */
export const nextIndex = ({ ships }: Progress) => SEA.ships.indexOf(ships.length ? 4 : 3);

const nextType = (progress: Progress) => shipTypes(SEA)[nextIndex(progress)] as ShipType;

export const askPhrase = (step: LessonStep): Phrase => [step.ask, { cell: step.at ?? "" }];

/** The battle so far, as a room's view. */
export function demoView({ shots, answered }: Progress): View {
  const side = (name: string, fired: Cell[], fleet: Ship[]) => ({
    ...newSide(name),
    ready: true,
    shots: fired,
    hits: fired.filter((cell) => fleet.flatMap(cellsOf).includes(cell)),
    sunk: fleet.filter((ship) => cellsOf(ship).every((cell) => fired.includes(cell))),
  });
  const [host, guest] = [
    side(t("you"), shots, [TARGET_SHIP]),
    side(t("opponent"), ANSWERS.slice(0, answered), OWN_FLEET),
  ];
  const fired = shots.length + answered;
  return decodeView({
    ...newView({}, host, guest),
    phase: "battle",
    fleet: OWN_FLEET,
    turn: fired + 1,
    order: "hg".repeat(fired).slice(0, fired),
    to_move: shots.length > answered ? "guest" : "host",
    shots_left: 1,
  });
}

/** What a move would change, or why the rules refuse it. */
type ActionOutcome = { changes: Partial<Progress>; refusal?: Phrase };

function tryAction(progress: Progress, action: LessonStep["action"], at: Cell): ActionOutcome {
  const { ships, across, shots } = progress;
  if (action === "next") return { changes: {} };
  if (action === "rotate") return { changes: { across: !across } };
  if (action === "undo") return { changes: { ships: ships.slice(0, -1) } };
  if (action === "fireAtOwn") return { changes: {}, refusal: ["demo.notOwn"] };
  if (action === "fire")
    return shots.includes(at)
      ? { changes: {}, refusal: ["refused.already_fired"] }
      : { changes: { shots: [...shots, at] } };
  const type = nextType(progress);
  const ship = shipOf({ ...positionOf(at), length: type.length, across });
  const fault = spotFault(SEA, ship, ships);
  if (!fault) return { changes: { ships: [...ships, ship] } };
  return { changes: { refused: { index: nextIndex(progress), ship, fault } }, refusal: [`fault.${fault}`] };
}

export class Lesson {
  progress = START;
  #scope = new Scope();
  effects;
  #page;

  constructor(page: Page) {
    this.#page = page;
    this.effects = this.#newEffects();
  }

  get phase() {
    if (!this.currentStep) return "farewell";
    return this.progress.step < BATTLE_STEPS.length ? "battle" : "placing";
  }

  get currentStep() {
    return STEPS[this.progress.step];
  }

  attempt(action: LessonStep["action"], at: Cell = "") {
    const { progress, currentStep } = this;
    if (!currentStep || (currentStep.action === "next" && action !== "next")) return;
    if (action === "fire" && progress.shots.length > progress.answered)
      return this.#say({ feedback: ["refused.not_your_turn"], wrong: true });
    const { changes, refusal } = tryAction(progress, action, at);

    if (action !== currentStep.action || (currentStep.at && at !== currentStep.at)) {
      this.#page.play("refuse");
      const mistake: Phrase =
        at && currentStep.at ? ["demo.wrongCell", { cell: at, cellWanted: currentStep.at }] : ["demo.notYet"];
      return this.#say({ ...(refusal && changes), feedback: refusal ?? mistake, wrong: true });
    }
    const step = progress.step + 1;
    this.#say({
      ...changes,
      step,
      feedback: currentStep.feedback ? [currentStep.feedback] : (refusal ?? null),
      wrong: false,
    });
    if (!changes.shots) this.#page.play(refusal ? "refuse" : "place");
    if (changes.shots && progress.answered < ANSWERS.length)
      this.#scope.after(ANSWER_MS, () => this.#change({ answered: progress.answered + 1 }));
  }

  skip() {
    this.#change({ step: STEPS.length });
  }

  restart() {
    this.end();
    this.#scope = new Scope();
    this.effects = this.#newEffects();
    this.#change(START);
  }

  end() {
    this.#scope.end();
  }

  #newEffects() {
    return new ShotEffects(this.#scope, this.#page);
  }

  #say(changes: Partial<Progress> & { feedback: Phrase | null }) {
    this.#change({ refused: null, ...changes });
    const { currentStep } = this;
    this.#page.announce(
      [changes.feedback && t(...changes.feedback), currentStep && t(...askPhrase(currentStep))]
        .filter(Boolean)
        .join(" "),
    );
  }

  #change(changes: Partial<Progress>) {
    const before = demoView(this.progress);
    this.progress = { ...this.progress, ...changes };
    const view = demoView(this.progress);
    const wait = this.effects.onView(before, view);
    for (const sound of reportsSince(before, view).flatMap((report) => landingSound(view, report) ?? []))
      this.#page.play(sound, wait);
    this.#page.redraw();
  }
}
