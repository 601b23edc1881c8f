// Draws the layout, and updates what lies outside it: the language, the title, the badge, the wake lock and the focus.

import { render } from "lit-html";
import { afterPaint } from "../browser/after-paint.ts";
import { CloseRequest } from "../browser/close-request.ts";
import { keepAwake } from "../browser/wake-lock.ts";
import { isLanguage, LANGUAGES, type Language } from "../i18n/languages.ts";
import { languageShown, t, useLanguage, useReader } from "../i18n/words.ts";
import { isFinal } from "../net/transport.ts";
import type { Page } from "../ports/page.ts";
import type { Services } from "../ports/services.ts";
import { restoreFocus } from "./focus.ts";
import { layOut } from "./layout.ts";
import type { LazyModules, LoadedModules } from "./lazy-modules.ts";
import { codeOf, roomOf, type State } from "./state.ts";
import { supportTranslators } from "./translation.ts";

/** The language on screen stays until the wanted one has loaded. */
function showLanguage(wanted: Language, loaded: LoadedModules) {
  const language = [wanted, languageShown(), ...Object.keys(loaded)].filter(isLanguage).find((code) => loaded[code]);
  const words = language && loaded[language]?.default;
  if (!language || !words || language === languageShown()) return;
  useLanguage(language, words);
  Object.assign(document.documentElement, { lang: language, dir: LANGUAGES[language].dir });
}

function showTitle(state: State) {
  const { view, outage } = roomOf(state) ?? {};
  const yourTurn = view?.you && view.to_move === view.you && !isFinal(outage);
  const title = t(state.search?.status === "found" ? "find.found" : yourTurn ? "titleYourTurn" : "pageTitle");
  if (title !== document.title) document.title = title;
}

export class Renderer {
  #screenName = "";
  #closeRequest = new CloseRequest();
  #container;
  #services;
  #drawAroundTranslator;

  constructor(container: HTMLElement, services: Services) {
    this.#services = services;
    this.#container = container;
    this.#drawAroundTranslator = supportTranslators(container);
  }

  /** Returns the name of the screen. */
  draw(page: Page, state: State, modules: LazyModules) {
    showLanguage(page.settings.language, modules.loaded);
    useReader(page.settings);
    document.documentElement.toggleAttribute("data-arabic-columns", page.settings.arabicColumns);
    const { screen, hasDialog, template } = layOut(page, this.#services, state, modules);
    const [screenChanged, focused] = [
      Boolean(this.#screenName) && screen.name !== this.#screenName,
      document.activeElement,
    ];
    if (screen.name !== this.#screenName) document.body.dataset.screen = screen.name;
    this.#screenName = screen.name;
    afterPaint(() => showTitle(state));
    if (page.settings.notices) modules.loaded.notices?.updateWorker(page, codeOf(state), state.controller.waiting?.());
    keepAwake(Boolean(state.search || state.controller.keepsAwake?.(screen.name)));
    state.controller.onDraw?.(screen.name, state.dialog?.kind);
    this.#closeRequest.setHandler(screen.onClose);
    this.#drawAroundTranslator(() => render(template, this.#container));
    restoreFocus({ screenChanged, hasDialog }, focused);
    return screen.name;
  }
}
