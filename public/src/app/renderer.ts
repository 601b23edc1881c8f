// Puts the layout in the document, and keeps up what lies outside the page's own body.

import { render } from "lit-html";
import { afterPaint } from "../browser/after-paint.ts";
import { CloseRequest } from "../browser/close-request.ts";
import { keepAwake } from "../browser/wake-lock.ts";
import { isLanguage, LANGUAGES } from "../i18n/languages.ts";
import { languageShown, t, useLanguage } from "../i18n/words.ts";
import { settleFocus } from "./focus.ts";
import { layOut } from "./layout.ts";
import type { Parts } from "./lazy-modules.ts";
import type { Page } from "./page.ts";
import type { State } from "./state.ts";
import { addressed, sessionOf } from "./state.ts";
import { withstandTranslation } from "./translation.ts";

const SCREENS_WITH_CODE = ["invite", "seat-free", "lobby", "stadium", "bracket", "champion"];

/** The last one stays until this one's words have come. */
function showLanguage(wanted: Page["settings"]["language"], { loaded }: Parts) {
  const language = [wanted, languageShown(), ...Object.keys(loaded)].filter(isLanguage).find((code) => loaded[code]);
  const words = language && loaded[language]?.default;
  if (!language || !words || language === languageShown()) return;
  useLanguage(language, words);
  Object.assign(document.documentElement, { lang: language, dir: LANGUAGES[language].dir });
}

function setTitle(title: string) {
  if (title !== document.title) document.title = title;
}

export class Painter {
  #screen = "";
  #closeRequest = new CloseRequest();
  #container;
  #asOwnChange;

  constructor(container: HTMLElement) {
    this.#container = container;
    this.#asOwnChange = withstandTranslation(container);
  }

  draw(page: Page, state: State, parts: Parts) {
    showLanguage(page.settings.language, parts);
    const { screen, hasDialog, template } = layOut(page, state, parts);
    const [arrived, focused] = [Boolean(this.#screen) && screen !== this.#screen, document.activeElement];
    const session = sessionOf(state.place);
    const view = session && "view" in session.stage ? session.stage.view : null;
    if (screen !== this.#screen) document.body.dataset.screen = screen;
    this.#screen = screen;
    const title = view?.you && view.to_move === view.you ? "titleYourTurn" : "title";
    afterPaint(() => setTitle(t(state.search?.status === "found" ? "find.found" : title)));
    // A match must be able to call a phone that is lying on the table.
    const gathered = state.place.kind === "gathering" && (state.place.stay.isBigScreen || screen !== "champion");
    keepAwake(
      screen === "battle" || screen === "watch" || gathered || Boolean(state.search || session?.countdown.left),
    );
    const owner = addressed(state.place);
    const showsCode = SCREENS_WITH_CODE.includes(screen) || state.dialog?.kind === "tv";
    owner?.invitation.follow(showsCode && !document.hidden && !owner.outage);
    if (state.dialog?.kind !== "device") owner?.invitation.hidePrivateQr();
    this.#closeRequest.leadsTo(screen === "review" ? () => session?.closeReview() : null);
    this.#asOwnChange(() => render(template, this.#container));
    settleFocus({ arrived, hasDialog }, focused);
  }
}
