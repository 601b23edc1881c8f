// The whole page as a function of the state: the top bar, a screen, a dialog and a toast.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { isNewGameDialog, NEW_GAME_DIALOGS } from "../features/new-game/index.ts";
import { problemPhrase } from "../i18n/problems.ts";
import { tHtml } from "../i18n/words.ts";
import type { Bar } from "../ports/controller.ts";
import type { Notice, Page } from "../ports/page.ts";
import type { Services } from "../ports/services.ts";
import { alertButton, languagePicker } from "../ui/controls.ts";
import { type Dialog, dialogElement } from "../ui/dialog.ts";
import { loadingBody } from "../ui/notice.ts";
import { spentDialog } from "../ui/quota-spent.ts";
import { earlyJoinScreen } from "./early-join.ts";
import type { LazyModules } from "./lazy-modules.ts";
import { menuDialog } from "./menu.ts";
import { codeOf, roomOf, type State } from "./state.ts";
import { topBar } from "./top-bar.ts";

export const noticePhrase = (notice: Notice) => (notice.kind === "news" ? notice.phrase : problemPhrase(notice));

function dialogContent(page: Page, services: Services, state: State, { loaded, failed }: LazyModules): Dialog | null {
  const { dialog, controller } = state;
  if (!dialog) return null;
  if (dialog.creator && isNewGameDialog(dialog.kind)) return NEW_GAME_DIALOGS[dialog.kind](page, dialog.creator);
  switch (dialog.kind) {
    case "menu":
      return menuDialog(page, controller.menu?.());
    case "spent":
      return spentDialog(page);
    case "rules": {
      const body =
        loaded.rules?.rules(roomOf(state)?.view ?? controller.terms?.()) ?? loadingBody(page, failed.has("rules"));
      return { title: "rules.title", body, scrolls: true };
    }
    case "notices": {
      const body = loaded.notices?.noticeSettings(page, services, codeOf(state));
      return { title: "notices.title", body: body ?? loadingBody(page, failed.has("notices")) };
    }
    default:
      return controller.dialog?.(dialog.kind) ?? null;
  }
}

/** A match that waits for the player comes before the feature's own alert, and a search before its title. */
function barOf(page: Page, { route, controller, search, matchCall }: State, { loaded }: LazyModules): Bar {
  const bar = controller.bar?.() ?? {};
  const call = matchCall?.due ? alertButton("admit", "game.yourMatch", () => page.resume(matchCall)) : null;
  const searching = search && route.kind !== "find" ? loaded.room?.searchStatus(page, search) : null;
  return { ...bar, alert: call ?? bar.alert, title: searching ?? bar.title };
}

export function layOut(page: Page, services: Services, state: State, modules: LazyModules) {
  const own = state.controller.screen();
  const screen = state.early && own.name === "notice-connecting" ? earlyJoinScreen(page, codeOf(state) ?? "") : own;
  const dialog = dialogContent(page, services, state, modules);
  const frame = {
    toast: state.toast
      ? html`<p class="toast" aria-hidden="true"><span>${tHtml(...noticePhrase(state.toast.notice))}</span></p>`
      : nothing,
    tools: languagePicker((language) => page.chooseLanguage(language)),
    onClose: () => page.showDialog(null),
  };
  const bar = topBar(page, barOf(page, state, modules));
  return {
    screen,
    hasDialog: Boolean(dialog),
    template: html`${bar}${keyed(screen.key ?? screen.name, screen.content)}${dialogElement(dialog, frame)}${dialog ? nothing : frame.toast}`,
  };
}
