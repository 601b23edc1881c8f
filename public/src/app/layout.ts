// The whole page as a function of the state: the bar, a screen, a dialog and a toast.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { home } from "../features/home/view.ts";
import { forGathering, withComputer, withFriend, withPartner } from "../features/new-game/dialogs.ts";
import { problemPhrase } from "../i18n/problems.ts";
import { rich } from "../i18n/words.ts";
import type { Notice } from "../ports.ts";
import { languagePicker } from "../ui/controls.ts";
import type { Sheet } from "../ui/dialog.ts";
import { sheet } from "../ui/dialog.ts";
import { absentBody, lostNotice, missingNotice, waitingNotice } from "../ui/notice.ts";
import { spentSheet } from "../ui/spent.ts";
import type { Parts } from "./lazy-modules.ts";
import { menu } from "./menu.ts";
import type { Page } from "./page.ts";
import type { Dialog, Place, State } from "./state.ts";
import { isGatherings, sessionOf } from "./state.ts";
import { topBar } from "./top-bar.ts";

export const noticePhrase = (notice: Notice) => (notice.kind === "news" ? notice.phrase : problemPhrase(notice));

function screenOf(
  page: Page,
  { place, search }: State,
  { loaded, missing }: Parts,
): { name: string; content: unknown } {
  switch (place.kind) {
    case "home":
      return { name: "home", content: home(page, place.games) };
    case "lost":
      return lostNotice(page);
    case "loading":
      if (missing.has(place.part)) return missingNotice(page);
      return waitingNotice("code" in place.route ? "connecting" : "loading");
    case "demo":
      return { name: `demo-${place.lesson.stage}`, content: loaded.demo?.demo(page, place.lesson, place.room) };
    case "find":
      return { name: "find", content: loaded.room?.find(page, search) };
    case "room":
      if (loaded.local?.isLocal(place.session)) return loaded.local.localScreen(page, place.session);
      return loaded.room?.sessionScreen(page, place.session) ?? waitingNotice("loading");
    case "gathering":
      return loaded.gathering?.gatheringScreen(page, place.stay) ?? waitingNotice("loading");
  }
}

const frameOf = (page: Page, place: Place, { gathering }: Parts["loaded"]) =>
  place.kind === "gathering" ? gathering?.gatheringFrame(page, place.stay) : undefined;

function sheetOf(page: Page, dialog: Dialog, place: Place, { loaded, missing }: Parts): Sheet | null {
  const session = sessionOf(place);
  const view = session?.view ?? null;
  if (place.kind === "gathering" && isGatherings(dialog.kind))
    return (
      (place.stay.view && loaded.gathering?.GATHERING_DIALOGS[dialog.kind](page, place.stay, place.stay.view)) ?? null
    );
  const local = session && loaded.local?.localDialog(page, session, dialog.kind);
  if (local) return local;
  switch (dialog.kind) {
    case "enter":
    case "players":
    case "start":
    case "finish":
    case "remove":
    case "card":
      return null;
    case "gather":
      return forGathering(page, dialog.order);
    case "friend":
      return withFriend(page, dialog.order);
    case "pair":
      return withPartner(page, dialog.order);
    case "computer":
      return withComputer(page, dialog.order);
    case "spent":
      return spentSheet(page, session?.takeover.offered && loaded.room?.takeoverOffer(session));
    case "menu":
      return menu(page, session, frameOf(page, place, loaded)?.actions());
    case "rules": {
      const body = loaded.rules?.rules(view?.mode ?? "classic") ?? absentBody(page, missing.has("rules"));
      return { title: "rules.title", body, scrolls: true };
    }
    default:
      return (session && view && loaded.room?.ROOM_DIALOGS[dialog.kind](page, session, view)) ?? null;
  }
}

export function layOut(page: Page, state: State, parts: Parts) {
  const { place, dialog, toast, search, call } = state;
  const { name, content } = screenOf(page, state, parts);
  const open = dialog && sheetOf(page, dialog, place, parts);
  const frame = {
    toast: toast ? html`<p class="toast" aria-hidden="true">${rich(...noticePhrase(toast.notice))}</p>` : nothing,
    tools: languagePicker((language) => page.chooseLanguage(language)),
    onClose: () => page.showDialog(null),
  };
  const bar = topBar(
    page,
    {
      atHome: place.kind === "home",
      search: place.kind === "room" ? search : null,
      call: call?.due ? call : null,
      gathering: frameOf(page, place, parts.loaded),
    },
    sessionOf(place),
  );
  return {
    screen: name,
    hasDialog: Boolean(open),
    template: html`${bar}${keyed(name, content)}${sheet(open, frame)}${open ? nothing : frame.toast}`,
  };
}
