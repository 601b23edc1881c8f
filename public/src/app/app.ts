import { afterPaint } from "../browser/after-paint.ts";
import { announce, forgetAnnouncements } from "../browser/announcer.ts";
import { keepOfflineCopy, mayBeKeptCopy } from "../browser/offline-copy.ts";
import { isToken } from "../browser/random.ts";
import type { Cue } from "../browser/sound.ts";
import { play, unlockSound } from "../browser/sound.ts";
import { RoomOrder } from "../features/new-game/game-creator.ts";
import type { Matter } from "../features/room/seats/seat-alerts.ts";
import { passFragment } from "../game/code.ts";
import type { Language } from "../i18n/languages.ts";
import { isLanguage, LANGUAGES } from "../i18n/languages.ts";
import type { Problem } from "../i18n/problems.ts";
import { t } from "../i18n/words.ts";
import { fetchPage } from "../net/http.ts";
import type { Notice, Services, Shell } from "../ports.ts";
import { addressOf } from "../storage/local-games.ts";
import type { HeldSeat } from "../storage/saved-seats.ts";
import type { Settings } from "../storage/settings.ts";
import { Preferences } from "../storage/settings.ts";
import type { Memory } from "../storage/stores.ts";
import { keepStorage } from "../storage/stores.ts";
import { movedTo, useTokenInTab, writeOffer } from "../storage/tab-record.ts";
import { attendedFrom, end, placeAt, searchAt, start } from "./controllers.ts";
import { guardSecondTaps } from "./double-tap.ts";
import { closePickerOnTap, rotateOnR } from "./gestures.ts";
import { leaveHandover, takeHandover } from "./handover.ts";
import { Trail } from "./history.ts";
import { noticePhrase } from "./layout.ts";
import { Parts } from "./lazy-modules.ts";
import type { DialogKind, Field, Page } from "./page.ts";
import { Painter } from "./renderer.ts";
import type { Route } from "./router.ts";
import { routeOf } from "./router.ts";
import type { State } from "./state.ts";
import {
  caughtUp,
  EMPTY_FORM,
  isQuiet,
  isStuck,
  layersOpen,
  partsAhead,
  partsNeeded,
  sessionOf,
  showsSecret,
} from "./state.ts";
import { Updates } from "./updates.ts";

const TOAST_MS = 4500;
const UPDATE_CHECK_MS = 5 * 60 * 1000;

/** Holds the page's state, and is the only code that changes it. Screens know it as a `Page`, and sessions as a `Shell`. */
export class App implements Page, Shell {
  #state: State = { place: { kind: "lost" }, dialog: null, toast: null, form: EMPTY_FORM, search: null, call: null };
  #parts = new Parts(() => this.#started && this.#takeParts());
  #started = false;
  #languageChosen = "";
  #trail = new Trail({ onMove: () => this.#followHistory(), closeTop: () => this.#closeTop() });
  #container;
  #painter;
  #updates;
  #handover;
  #preferences;
  #services;

  /**
   * @param script the path of the running script
   * @param memory where settings are kept
   */
  constructor(container: HTMLElement, script: string, memory: Memory, services: Services) {
    const asked = new URLSearchParams(location.search).get("lang");
    this.#handover = takeHandover(services.tab, memory);
    this.#preferences = new Preferences(this.#handover?.memory ?? memory, services.tab, asked, navigator.languages);
    this.#container = container;
    this.#services = services;
    this.#painter = new Painter(container);
    this.#updates = new Updates({
      script,
      tab: services.tab,
      fetchPage,
      reload: () => {
        leaveHandover(services.tab, { settings: this.settings, rulesOpen: this.#state.dialog?.kind === "rules" });
        location.reload();
      },
    });
  }

  /** Says whether it could: nothing can be drawn without words, in the player's language or else any. */
  async start() {
    const languages = [this.settings.language, ...Object.keys(LANGUAGES).filter(isLanguage)];
    for (const language of languages) this.#started ||= await this.#parts.load(language);
    if (!this.#started) return false;

    addEventListener("keydown", (event) => rotateOnR(event, this.#state));
    guardSecondTaps(this.#container);
    this.#container.addEventListener("click", (tap) => closePickerOnTap(tap, this.#state), { capture: true });
    for (const gesture of ["pointerup", "keydown"])
      addEventListener(gesture, () => this.settings.sound && unlockSound(), { capture: true });
    addEventListener("storage", ({ key }) => {
      this.#followOtherTabs();
      if (this.#games) this.#games.relist();
      // Another tab writes the seats at every sync.
      else if (!key?.endsWith("seats")) this.redraw();
    });
    document.addEventListener("visibilitychange", () => {
      if (this.visible) {
        // A page that the browser had put away hears of no change to storage.
        this.#followOtherTabs();
        this.suspectUpdate();
        this.#games?.refresh();
        this.#state.search?.wake();
      } else sessionOf(this.#state.place)?.putAway();
      this.redraw();
    });
    for (const change of ["online", "offline"]) addEventListener(change, () => this.redraw());
    addEventListener("online", () => this.#games?.refresh());
    setInterval(() => {
      if (!this.visible) return;
      this.suspectUpdate();
      // The date may have changed.
      this.redraw();
    }, UPDATE_CHECK_MS);

    this.#followAddress();
    if (this.#handover?.rulesOpen) this.showDialog("rules");
    // Chrome lets a tap from before the reload count, so a screen that nobody touches keeps its sound.
    if (this.#handover && this.settings.sound) unlockSound();
    if (mayBeKeptCopy()) this.suspectUpdate();
    keepOfflineCopy(() => this.#fetchLocalGames());
    return true;
  }

  get settings() {
    return this.#preferences.values;
  }

  get form() {
    return this.#state.form;
  }

  get visible() {
    return !document.hidden;
  }

  /** It can be wrong only in saying yes. */
  get online() {
    return navigator.onLine;
  }

  get #games() {
    return this.#state.place.kind === "home" ? this.#state.place.games : null;
  }

  go(address: string, { replace = false } = {}): void {
    this.#trail.go(address, replace || showsSecret(this.#state));
    this.#followAddress();
  }

  readdress(address: string) {
    this.#trail.arrive(address);
  }

  /** Puts the pass in the address bar, so that a copied address and a reload both work. */
  showPass(code: string, pass: string) {
    const route = routeOf(location);
    if (route.kind === "room" && route.code === code && route.pass !== pass)
      this.#trail.amend(location.pathname + passFragment(pass));
  }

  takeUpGathering() {
    const route = routeOf(location);
    end(this.#state.place);
    if (route.kind === "room") this.#enter({ ...route, kind: "gathering" });
  }

  resume({ code, token }: Pick<HeldSeat, "code" | "token">) {
    useTokenInTab(this.#services.tab, code, token);
    this.go(`/r/${code}`);
  }

  async reload() {
    if (!(await this.#updates.reloadIfReachable())) this.toast({ kind: "unreachable" });
  }

  suspectUpdate() {
    this.#updates.suspect();
  }

  showDialog(kind: DialogKind | null) {
    const { place, form } = this.#state;
    end(this.#state.dialog);
    const dialog =
      kind === "friend" || kind === "computer" || kind === "gather" || kind === "pair"
        ? { kind, order: new RoomOrder(this, this.#services) }
        : kind && { kind, openedOn: sessionOf(place)?.stage ?? null };
    if (kind === "pair") this.#services.engine.start();
    this.#change({ dialog, toast: null, form: { ...form, problem: null } });
  }

  saveSettings(changes: Partial<Settings>) {
    this.#preferences.save(changes);
    if (changes.sound) unlockSound();
    this.redraw();
  }

  /** It becomes the setting only once its words have come. */
  async chooseLanguage(language: Language) {
    this.#languageChosen = language;
    const came = await this.#parts.load(language);
    if (language !== this.#languageChosen) return;
    if (came) return this.saveSettings({ language });
    this.toast({ kind: "news", phrase: ["language.missing"] });
    this.suspectUpdate();
  }

  raise(matter: Matter) {
    if (!this.#state.dialog) this.showDialog(matter);
  }

  /** A complaint about a field goes at its next edit. */
  type(field: Field, text: string) {
    const { form } = this;
    const mended = form.problem?.kind === (field === "second" ? "name" : field);
    this.#change({ form: { ...form, [field]: text, problem: mended ? null : form.problem } });
  }

  /** Shows what is wrong under the form in front of the player. */
  complain(problem: Problem | null) {
    if (problem?.kind === "spent") return this.showDialog("spent");
    this.#change({ form: { ...this.form, problem } });
    if (problem) this.announce(t(...noticePhrase(problem)));
  }

  toast(notice: Notice) {
    if (notice.kind === "spent") return this.showDialog("spent");
    const toast = { notice, shownOn: sessionOf(this.#state.place)?.view ?? null };
    this.#change({ toast });
    this.announce(t(...noticePhrase(notice)));
    setTimeout(() => this.#state.toast === toast && this.#change({ toast: null }), TOAST_MS);
  }

  announce(text: string) {
    afterPaint(() => announce(text, Boolean(this.#state.dialog)));
  }

  forgetAnnouncements() {
    afterPaint(forgetAnnouncements);
  }

  whenSeen(action: () => void) {
    // An animation begins in the frame after the one that first draws it.
    afterPaint(() => afterPaint(action));
  }

  play(cue: Cue, afterMs = 0) {
    if (this.settings.sound) afterPaint(() => setTimeout(play, afterMs, cue));
  }

  redraw() {
    this.#change({});
  }

  #change(changes: Partial<State>) {
    const changed = { ...this.#state, ...changes };
    const state = caughtUp(changed);
    if (!state.search) changed.search?.end();
    this.#state = state;
    if (!showsSecret(state)) this.#trail.cover(layersOpen(state));
    else if (changes.dialog) this.whenSeen(() => this.#state.dialog === changes.dialog && this.#trail.cover(1));
    for (const name of [this.settings.language, ...partsNeeded(state), ...partsAhead(state)]) this.#parts.load(name);
    this.#painter.draw(this, state, this.#parts);
    this.#updates.notice(isStuck(state, this.#parts.missing) ? "stuck" : isQuiet(state) ? "quiet" : "busy");
  }

  #followOtherTabs() {
    this.#preferences.catchUp();
    sessionOf(this.#state.place)?.followOtherTabs();
    this.#state.search?.followOtherTabs();
  }

  #listenForMatch() {
    const [held, last, { room }] = [
      attendedFrom(this.#state.place, this.#services),
      this.#state.call,
      this.#parts.loaded,
    ];
    if (held) this.#parts.load("room");
    if (held?.token === last?.token) return;
    last?.end();
    const onScreen = () => {
      const [session, { search }] = [sessionOf(this.#state.place), this.#state];
      return session || search ? { view: session?.view, outage: session?.outage ?? search?.outage ?? null } : null;
    };
    this.#change({ call: held && room ? new room.MatchCall(held, this, this.#services, onScreen) : null });
  }

  /** With no offline copy, these at least outlast the network in the page that is open. */
  #fetchLocalGames() {
    this.#services.engine.start();
    for (const part of ["room", "local"] as const) this.#parts.load(part);
  }

  /** Back must not start a search that has ended. */
  #followHistory() {
    if (routeOf(location).kind === "find" && !this.#state.search) this.go("/", { replace: true });
    else this.#followAddress();
  }

  /** Ends all that belonged to the last address, and shows what this one names. */
  #followAddress() {
    const route = routeOf(location);
    const moved = route.kind === "room" && !route.watchOnly && movedTo(this.#services.tab, route.code);
    if (moved && this.#services.games.find(moved)) return this.go(addressOf(moved), { replace: true });
    end(this.#state.dialog);
    end(this.#state.place);
    // A private link's token leaves the address bar. So does `?lang`, which would undo a later choice from the history.
    this.#trail.arrive(route.path);
    if (route.kind === "room" && isToken(route.offered)) writeOffer(this.#services.tab, route.code, route.offered);
    if (route.kind === "room" && route.pass) this.#services.passes.offer(route.code, route.pass);
    if (route.kind === "local" || (route.kind === "room" && !route.watchOnly)) keepStorage();
    // A guest may look at the demo between typing a name and joining.
    const name = [route, this.#state.place].some(({ kind }) => kind === "demo") ? this.form.name : null;
    this.#enter(route, { dialog: null, toast: null, form: { ...EMPTY_FORM, name } });
  }

  #takeParts() {
    const { place } = this.#state;
    if (place.kind === "loading" && this.#parts.loaded[place.part]) this.#enter(place.route);
    else this.redraw();
    this.#listenForMatch();
  }

  #enter(route: Route, changes?: Partial<State>) {
    const place = placeAt(route, this.#parts.loaded, this, this.#services);
    const search = searchAt(place, this.#state.search, this.#parts.loaded, this, this.#services);
    this.#change({ ...changes, place, search });
    start(place, route, this.#services);
    this.#listenForMatch();
  }

  /** Says whether anything was open. */
  #closeTop() {
    const open = layersOpen(this.#state) > 0;
    const { place, dialog } = this.#state;
    const session = sessionOf(place);
    if (dialog) this.showDialog(null);
    else if (session?.reactions.picking) session.pickReaction(false);
    else if (session?.stage.kind === "review") session.closeReview();
    else if (session && place.kind === "gathering") place.stay.usher.leave();
    return open;
  }
}
