import { EMPTY_DRAFT } from "../../game/draft.ts";
import { isTooLong, trimName } from "../../game/name.ts";
import type { Page } from "../../ports/page.ts";
import type { Services } from "../../ports/services.ts";
import { SEAS, type SeaName } from "../../protocol.ts";
import { GameCreator } from "../new-game/index.ts";
import { FleetEditor } from "../room/index.ts";

const KEY = "hide";

/** A challenge until the server has it. The tab keeps it under `hide` through a refresh, which is a stored format. */
export class ChallengeMaker {
  name: string;
  /** The author has gone on from the sea and the name to the fleet. */
  placing: boolean;
  readonly editor;
  #creator;
  #page;
  #tab;

  constructor(page: Page, services: Services) {
    const saved = services.tab.read(KEY);
    this.#page = page;
    this.#tab = services.tab;
    this.#creator = new GameCreator(page, services);
    this.#creator.sea = saved?.sea === "classic" ? "classic" : "quick";
    this.name = typeof saved?.name === "string" ? saved.name : page.settings.name;
    this.placing = saved?.placing === true;
    this.editor = new FleetEditor({ draft: EMPTY_DRAFT, round: 0 }, page, {
      isFrozen: () => this.pending,
      onEdit: () => this.#saveAndDraw(),
    });
    this.editor.sea = SEAS[this.sea];
    this.editor.restore(saved?.fleet);
  }

  get sea() {
    return this.#creator.sea;
  }

  get pending() {
    return this.#creator.busy;
  }

  chooseSea(sea: SeaName) {
    this.#creator.sea = sea;
    this.editor.sea = SEAS[sea];
    this.editor.refused = null;
    this.editor.clear();
    this.#saveAndDraw();
  }

  setName(name: string) {
    this.name = name;
    this.#save();
    this.#page.setField("name", name);
  }

  /** The usual faults in a name are caught here, and not after the fleet has been placed. */
  startPlacing() {
    const name = trimName(this.name);
    if (!name || isTooLong(name)) this.#page.showFormProblem({ kind: "name", cause: name ? "too_long" : "empty" });
    else this.setPlacing(true);
  }

  setPlacing(placing: boolean) {
    this.placing = placing;
    this.#saveAndDraw();
  }

  async create() {
    const outcome = await this.#creator.createChallenge(this.name, this.editor.draft.ships);
    if (outcome.kind === "created") {
      // Its hunters will know this fleet, so the next challenge must not start from it.
      this.#tab.write(KEY, false);
      this.#page.go(outcome.address, { replace: true });
    } else if (outcome.kind === "name") {
      this.setPlacing(false);
      this.#page.showFormProblem(outcome);
    } else this.#page.toast(outcome);
  }

  end() {
    this.#creator.end();
  }

  #save() {
    const { sea, name, placing } = this;
    this.#tab.write(KEY, { sea, name, placing, fleet: this.editor.saved });
  }

  #saveAndDraw() {
    this.#save();
    this.#page.redraw();
  }
}
