// A room that this device runs. It is an ordinary session with another transport and other storage.

import type { View } from "../../game/view.ts";
import { LocalTransport, type LocalTransportOptions } from "../../net/local-transport.ts";
import type { Controller, Menu, Screen } from "../../ports/controller.ts";
import type { Page } from "../../ports/page.ts";
import type { Services } from "../../ports/services.ts";
import { storeInGame } from "../../storage/local-games.ts";
import { NULL_STORAGE } from "../../storage/saved-seats.ts";
import { localNotice } from "../../ui/outage-notice.ts";
import { resignAction } from "./bar.ts";
import { roomController } from "./controller.ts";
import { roomScreen } from "./screens.ts";
import { RoomSession } from "./session/session.ts";
import type { InRoom } from "./session/stage.ts";

export function openLocalRoom(
  game: Omit<LocalTransportOptions, "onNotSaved">,
  page: Page,
  services: Services,
  onResult?: (view: View) => void,
) {
  let warned = false;
  function onNotSaved() {
    if (!warned) page.toast({ kind: "news", phrase: ["local.notSaved"], lasting: true });
    warned = true;
  }
  return new RoomSession(game.id, page, services, {
    storage: { ...NULL_STORAGE, tab: storeInGame(services.games, game.id) },
    openTransport: (_address, _token, listener) => new LocalTransport({ ...game, onNotSaved }, services, listener),
    onResult,
  });
}

/** `ownScreen` gives the feature's screen for a stage, or nothing to use the room's. */
export function localController(page: Page, session: RoomSession, ownScreen: (stage: InRoom) => Screen | undefined) {
  return {
    ...roomController(page, session),
    screen() {
      const { stage } = session;
      return "view" in stage ? (ownScreen(stage) ?? roomScreen(page, session)) : localNotice(page, stage.outage);
    },
    menu: (): Menu => ({ actions: resignAction(page, session.view) }),
  } satisfies Controller;
}
