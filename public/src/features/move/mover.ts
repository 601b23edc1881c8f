import { copyText } from "../../browser/clipboard.ts";
import { saveFile } from "../../browser/share.ts";
import { today } from "../../game/days.ts";
import { type Phrase, t } from "../../i18n/words.ts";
import { noticesAreOn } from "../../net/subscriber.ts";
import type { Page } from "../../ports/page.ts";
import type { Services } from "../../ports/services.ts";
import { endFirstVisit } from "../../storage/first-visit.ts";
import { persistStorage } from "../../storage/stores.ts";
import { subscribeSeats } from "../notices/index.ts";
import { type ArchiveFault, MAX_ARCHIVE_BYTES, readArchive, writeArchive } from "./archive.ts";
import { countGames, exportFrom, importInto } from "./merge.ts";

/** One visit to "Move my games". */
export class Mover {
  /** How the last import went. */
  outcome: { worked: boolean; phrase: Phrase } | null = null;
  #page;
  #services;

  constructor(page: Page, services: Services) {
    this.#page = page;
    this.#services = services;
  }

  get counts() {
    return countGames(this.#services);
  }

  /** A `.txt` file, since every phone and chat app lets one through. */
  save() {
    saveFile(URL.createObjectURL(new Blob([this.#archive], { type: "text/plain" })), `harb-al-sufun-${today()}.txt`);
  }

  async copy() {
    const copied = await copyText(this.#archive);
    this.#page.toast({ kind: "news", phrase: [copied ? "move.copied" : "move.notCopied"] });
  }

  async importFile(file: Blob) {
    if (file.size > MAX_ARCHIVE_BYTES) this.#refuse("huge");
    else
      await file.text().then(
        (text) => this.importText(text),
        () => this.#refuse("damaged"),
      );
  }

  /** Returns whether it worked. */
  importText(text: string) {
    const [stored, before] = [readArchive(text), this.counts];
    if (typeof stored === "string") return this.#refuse(stored);
    if (!importInto(this.#services, stored)) return this.#refuse("full");
    endFirstVisit(this.#services.browser);
    persistStorage();
    // This takes up the settings that were added.
    this.#page.saveSettings({});
    if (noticesAreOn(this.#page, this.#services)) subscribeSeats(this.#page, this.#services);
    const hasGrown = JSON.stringify(this.counts) !== JSON.stringify(before);
    return this.#report(true, [hasGrown ? "move.done" : "move.nothingNew"]);
  }

  get #archive() {
    return writeArchive(exportFrom(this.#services));
  }

  #refuse(fault: ArchiveFault | "full") {
    return this.#report(false, [`move.${fault}`]);
  }

  #report(worked: boolean, phrase: Phrase) {
    this.outcome = { worked, phrase };
    this.#page.announce(t(...phrase));
    this.#page.redraw();
    return worked;
  }
}
