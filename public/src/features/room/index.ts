// A room: one duel, from its invitation to its review. Its screens load together, so no game waits for a file.

import "../../i18n/review/index.ts";
import { isInApp } from "../../browser/in-app.ts";
import type { Controller } from "../../ports/controller.ts";
import type { Page } from "../../ports/page.ts";
import type { Services } from "../../ports/services.ts";
import { onceInBrowser } from "../../storage/once.ts";
import { roomController } from "./controller.ts";
import { RoomSession } from "./session/session.ts";

// A search goes on behind a room and ends in one, so the two load together.
export { openSearch, Search, searchStatus } from "../matchmaking/index.ts";
export { reconnectingAlert, roomActions } from "./bar.ts";
export { aimControls, weaponBar } from "./battle/aiming.ts";
export type { Trigger } from "./battle/firing.ts";
export { roomController } from "./controller.ts";
export { watchButton } from "./invite/join.ts";
export { localController, openLocalRoom } from "./local.ts";
export { FleetEditor } from "./placing/fleet-editor.ts";
export { fleetPlacing } from "./placing/placing.ts";
export { medal, reportSharing, resultLayout, reviewButton, shareCard, storyLine, winsLine } from "./result/parts.ts";
export { reviewLayers } from "./review/playback.ts";
export { ReviewPlayer } from "./review/player.ts";
export { reviewScreen } from "./review/review.ts";
export { roomScreen } from "./screens.ts";
export { PRESENCE_MS, RoomSession } from "./session/session.ts";
export type { InRoom } from "./session/stage.ts";
export { liveMatch, outageOverlay } from "./watch/watch.ts";

type RoomAddress = { code: string; offered: string | null; watchOnly: boolean };

export function openRoom({ code, offered, watchOnly }: RoomAddress, page: Page, services: Services): Controller {
  const offerBrowserSwitch = () => isInApp() && onceInBrowser("carryOffered", services.browser);
  const session = new RoomSession(code, page, services, { watchOnly, offerBrowserSwitch });
  return { ...roomController(page, session), start: () => session.start(offered) };
}
