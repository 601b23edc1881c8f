import { afterPaint } from "../browser/after-paint.ts";
import { announce, clearAnnouncements } from "../browser/announcer.ts";
import { unlockSound } from "../browser/audio.ts";
import { hasServiceWorker, registerServiceWorker } from "../browser/offline-copy.ts";
import { isToken } from "../browser/random.ts";
import type { Sound } from "../browser/sound.ts";
import { GameCreator, isNewGameDialog } from "../features/new-game/index.ts";
import { roomAddress } from "../game/address.ts";
import { passFragment } from "../game/code.ts";
import { isLanguage, LANGUAGES, type Language } from "../i18n/languages.ts";
import type { Problem } from "../i18n/problems.ts";
import { t } from "../i18n/words.ts";
import { fetchPage } from "../net/http.ts";
import type { DialogKind, Field, Notice, Page } from "../ports/page.ts";
import type { Services } from "../ports/services.ts";
import type { Gender } from "../protocol.ts";
import { noteFirstVisit } from "../storage/first-visit.ts";
import { kindOf } from "../storage/local-games.ts";
import { type Settings, SettingsStore } from "../storage/settings.ts";
import { persistStorage } from "../storage/stores.ts";
import { useTokenInTab, writeOffer } from "../storage/tab-record.ts";
import { waitingNotice } from "../ui/notice.ts";
import { listenToBrowser } from "./browser-events.ts";
import { controllerFor, loadingController } from "./controllers.ts";
import { EARLY_JOIN, isNewcomer } from "./early-join.ts";
import { saveHandover, takeHandover } from "./handover.ts";
import { PageHistory } from "./history.ts";
import { noticePhrase } from "./layout.ts";
import { LazyModules } from "./lazy-modules.ts";
import { Renderer } from "./renderer.ts";
import { type Route, routeOf } from "./router.ts";
import {
  EMPTY_FORM,
  isQuiet,
  isStuck,
  modulesNeeded,
  modulesToPrefetch,
  otherSocketOf,
  partyToListenTo,
  roomOf,
  type State,
  withoutStale,
} from "./state.ts";
import { Updates } from "./updates.ts";

const TOAST_MS = 4500;

/** Holds the page's state, and is the only code that changes it. Every change draws the whole page. */
export class App implements Page {
  #state: State = {
    route: { kind: "notFound", path: "" },
    controller: { screen: () => waitingNotice("loading") },
    ...{ loading: false, early: false, dialog: null, toast: null, form: EMPTY_FORM, search: null, matchCall: null },
  };
  #modules = new LazyModules(() => this.#started && this.#onModuleLoaded());
  #history = new PageHistory({ onMove: () => this.#onHistoryMove(), closeTop: () => this.#closeTopLayer() });
  #started = false;
  #lastLanguageChosen = "";
  #container;
  #renderer;
  #updates;
  #handover;
  #settingsStore;
  #services;

  /** `script` is the path of the running script, whose hash tells this version from the next. */
  constructor(container: HTMLElement, script: string, services: Services) {
    const { tab, browser } = services;
    const language = new URLSearchParams(location.search).get("lang");
    this.#handover = takeHandover(tab, browser);
    this.#settingsStore = new SettingsStore(this.#handover?.store ?? browser, tab, language, navigator.languages);
    this.#container = container;
    this.#services = services;
    this.#renderer = new Renderer(container, services);
    noteFirstVisit(browser);
    const reload = () => {
      saveHandover(tab, { settings: this.settings, rulesOpen: this.#state.dialog?.kind === "rules" });
      location.reload();
    };
    this.#updates = new Updates({ script, tab, fetchPage, reload });
  }

  /** Falls back to any language that loads. Resolves with false if none does, since nothing can then be drawn. */
  async start() {
    const languages = [this.settings.language, ...Object.keys(LANGUAGES).filter(isLanguage)];
    for (const language of languages) this.#started ||= await this.#modules.load(language);
    if (!this.#started) return false;

    listenToBrowser(this, this.#services, this.#container, () => this.#state, this.#settingsStore);
    this.#openAddress({ early: isNewcomer(routeOf(location), this.#services) });
    if (this.#handover?.rulesOpen) this.showDialog("rules");
    // Chrome counts a tap from before the reload, so a TV that nobody touches keeps its sound.
    if (this.#handover && this.settings.sound) unlockSound();
    // A page from the offline copy may be out of date.
    if (hasServiceWorker()) this.checkForUpdate();
    // With no offline copy, the games on the device can still outlast the network in this tab.
    registerServiceWorker(() => {
      for (const name of ["room", "solo", "daily", "voyage", "two-players"] as const) this.#modules.load(name);
    });
    return true;
  }

  get settings() {
    return this.#settingsStore.values;
  }

  get form() {
    return this.#state.form;
  }

  get visible() {
    return !document.hidden;
  }

  get online() {
    return navigator.onLine;
  }

  redraw() {
    this.#change({});
  }

  whenOnScreen(action: () => void) {
    // An animation begins in the frame after the one that first draws it.
    afterPaint(() => afterPaint(action));
  }

  toast(notice: Notice) {
    if (notice.kind === "spent") return this.showDialog("spent");
    const toast = { notice, shownOn: roomOf(this.#state)?.view ?? null };
    this.#change({ toast });
    this.announce(t(...noticePhrase(notice)));
    setTimeout(() => this.#state.toast === toast && this.#change({ toast: null }), TOAST_MS);
  }

  announce(text: string) {
    afterPaint(() => announce(text, Boolean(this.#state.dialog)));
  }

  clearAnnouncements() {
    afterPaint(clearAnnouncements);
  }

  play(sound: Sound, afterMs = 0) {
    if (this.settings.sound) afterPaint(() => setTimeout(() => this.#modules.loaded.media?.play(sound), afterMs));
  }

  showDialog(kind: DialogKind | null) {
    const { controller, form } = this.#state;
    this.#state.dialog?.creator?.end();
    const dialog =
      kind &&
      (isNewGameDialog(kind)
        ? { kind, creator: new GameCreator(this, this.#services) }
        : { kind, isRelevant: controller.watchDialog?.(kind) });
    this.#change({ dialog, toast: null, form: { ...form, problem: null } });
  }

  showDialogIfFree(kind: DialogKind) {
    if (!this.#state.dialog) this.showDialog(kind);
  }

  setField(field: Field, text: string) {
    const { form } = this;
    const corrected = form.problem?.kind === (field === "second" ? "name" : field);
    // A name that is being edited must not be sent half typed.
    this.#change({ form: { ...form, [field]: text, problem: corrected ? null : form.problem, submitted: false } });
  }

  chooseGender(gender: Gender | null) {
    this.#change({ form: { ...this.form, gender } });
  }

  showFormProblem(problem: Problem | null) {
    if (problem?.kind === "spent") return this.showDialog("spent");
    this.#change({ form: { ...this.form, problem } });
    if (problem) this.announce(t(...noticePhrase(problem)));
  }

  submitWhenReady() {
    this.#change({ form: { ...this.form, name: this.form.name ?? this.settings.name, submitted: true } });
  }

  saveSettings(changes: Partial<Settings>) {
    this.#settingsStore.save(changes);
    if (changes.sound) unlockSound();
    this.redraw();
  }

  /** The language becomes the setting only once its file has loaded. */
  async chooseLanguage(language: Language) {
    this.#lastLanguageChosen = language;
    const loaded = await this.#modules.load(language);
    if (language !== this.#lastLanguageChosen) return;
    if (loaded) return this.saveSettings({ language });
    this.toast({ kind: "news", phrase: ["language.missing"] });
    this.checkForUpdate();
  }

  go(address: string, { replace = false } = {}) {
    this.#history.go(address, replace || Boolean(this.#state.controller.showsSecret?.()));
    this.#openAddress();
  }

  resume({ code, token }: { code: string; token: string }) {
    useTokenInTab(this.#services.tab, code, token);
    this.go(roomAddress(code));
  }

  replaceAddress(address: string) {
    this.#history.adoptEntry(address);
  }

  showPass(code: string, pass: string) {
    const route = routeOf(location);
    if (route.kind === "room" && route.code === code && route.pass !== pass)
      this.#history.replaceIfSafe(location.pathname + passFragment(pass));
  }

  openAsParty() {
    const route = routeOf(location);
    this.#state.controller.end?.();
    if (route.kind === "room") this.#enter({ ...route, kind: "party" });
  }

  checkForUpdate() {
    this.#updates.requestCheck();
  }

  async reload() {
    if (!(await this.#updates.reloadIfReachable())) this.toast({ kind: "unreachable" });
  }

  #change(changes: Partial<State>) {
    const changed = { ...this.#state, ...changes };
    const state = withoutStale(changed);
    if (!state.search) changed.search?.end();
    this.#state = state;
    if (!state.controller.showsSecret?.()) this.#history.addLayers(this.#layers().length);
    else if (changes.dialog)
      this.whenOnScreen(() => this.#state.dialog === changes.dialog && this.#history.addLayers(1));
    const load = () => {
      for (const name of [this.settings.language, ...modulesNeeded(state), ...modulesToPrefetch(state)])
        this.#modules.load(name);
      if (this.settings.notices) this.#modules.load("notices");
    };
    // The early form's fonts and its first paint come before the room's files.
    if (state.early) afterPaint(load);
    else load();
    const screen = this.#renderer.draw(this, state, this.#modules);
    this.#updates.setStatus(isStuck(state, this.#modules.failed) ? "stuck" : isQuiet(state) ? "quiet" : "busy");
    if (state.early && screen !== EARLY_JOIN) this.#endEarlyJoin();
  }

  #endEarlyJoin() {
    const { submitted, ...form } = this.form;
    this.#change({ early: false, form });
    // After the session has finished with the view that it is drawing.
    if (submitted)
      queueMicrotask(() => this.#container.querySelector<HTMLFormElement>(".join .stack > form")?.requestSubmit());
  }

  /** How to close each thing that Back closes, topmost first. */
  #layers() {
    const { dialog, controller } = this.#state;
    return [...(dialog ? [() => this.showDialog(null)] : []), ...(controller.layers?.() ?? [])];
  }

  /** Returns whether anything was open. */
  #closeTopLayer() {
    const [close] = this.#layers();
    close?.();
    return Boolean(close);
  }

  #onHistoryMove() {
    // Back must not restart a search that has ended.
    if (routeOf(location).kind === "find" && !this.#state.search) this.go("/", { replace: true });
    else this.#openAddress();
  }

  /** Ends everything that belonged to the last address, and opens the current one. */
  #openAddress({ early = false } = {}) {
    const [route, last, { tab, passes, engine }] = [routeOf(location), this.#state, this.#services];
    last.dialog?.creator?.end();
    last.controller.end?.();
    // This takes a private link's token out of the address bar, and `?lang` too, which Back would apply again.
    this.#history.adoptEntry(route.path);
    if (route.kind === "room" && isToken(route.offered)) writeOffer(tab, route.code, route.offered);
    if (route.kind === "room" && route.pass) passes.offer(route.code, route.pass);
    if ("id" in route || (route.kind === "room" && !route.watchOnly)) persistStorage();
    // Only a new practice game has a screen to show before the engine has come.
    if ("id" in route && kindOf(route.id ?? "") !== "practice") engine.start();
    // A guest may look at the demo between typing a name and joining.
    const name = route.kind === "demo" || last.route.kind === "demo" ? this.form.name : null;
    this.#enter(route, { early, dialog: null, toast: null, form: { ...EMPTY_FORM, name } });
  }

  #enter(route: Route, changes?: Partial<State>) {
    const opened = controllerFor(route, this, this.#services, this.#modules.loaded, () => this.#state.search);
    const controller = opened ?? loadingController(route, this, this.#modules);
    const search = this.#searchAt(route, controller.room?.()?.code ?? null);
    this.#change({ ...changes, route, controller, loading: !opened, search });
    controller.start?.();
    this.#listenForMatch();
  }

  #onModuleLoaded() {
    const [{ route, loading }, { loaded }] = [this.#state, this.#modules];
    // The engine is the largest file, so it follows the screens and does not compete with them.
    if (loaded.room && (loaded.solo || loaded["two-players"])) this.#services.engine.start();
    if (loading) return this.#enter(route);
    this.redraw();
    this.#listenForMatch();
  }

  /** Continues the search for a stranger, or starts the one that this route or a refresh calls for. */
  #searchAt(route: Route, room: string | null) {
    const [last, Search] = [this.#state.search, this.#modules.loaded.room?.Search];
    const wanted = route.kind === "find" || (room && Search?.wasSearchingIn(this.#services.tab, room));
    const search = last && !last.ended ? last : Search && wanted ? new Search(this, this.#services) : null;
    search?.setRoomOnScreen(room);
    return search;
  }

  #listenForMatch() {
    const [saved, last] = [partyToListenTo(this.#state, this.#services.seats), this.#state.matchCall];
    const { party } = this.#modules.loaded;
    if (saved) this.#modules.load("party");
    if (saved?.token === last?.token) return;
    last?.end();
    const onScreen = () => otherSocketOf(this.#state);
    this.#change({ matchCall: saved && party ? new party.MatchCall(saved, this, this.#services, onScreen) : null });
  }
}
