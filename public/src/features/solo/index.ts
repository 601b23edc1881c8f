// Practice against the computer, which runs on the device.

import { newSide, newView } from "../../game/new-view.ts";
import type { WireMessage } from "../../net/decode.ts";
import type { Controller } from "../../ports/controller.ts";
import type { Page } from "../../ports/page.ts";
import type { Services } from "../../ports/services.ts";
import type { EngineRequest } from "../../protocol.ts";
import { localNotice } from "../../ui/outage-notice.ts";
import { localController, openLocalRoom } from "../room/index.ts";

/** Predicts the engine's first view, so that the player can place ships while the engine downloads. */
function firstPracticeView({ practice }: Extract<EngineRequest, { practice: unknown }>): WireMessage {
  const computer = { ...newSide("Computer", practice), bot: practice.bot, ready: true };
  return { type: "state", ...newView(practice, newSide(practice.name, practice), computer) };
}

export function openPractice(id: string, page: Page, services: Services): Controller {
  const setup = () => services.games.find(id)?.setup;
  const first = setup();
  const firstView = first && "practice" in first ? firstPracticeView(first) : undefined;
  const room = openLocalRoom({ id, seat: "host", firstView }, page, services);
  // If the engine does not come, the player is told why. The draft is kept for when a retry or a newer page works.
  const failure = () => (room.outage && setup() ? room.outage : null);
  const base = localController(page, room, () => {
    const outage = failure();
    return outage ? localNotice(page, outage) : undefined;
  });
  return { ...base, canReload: () => Boolean(failure()) || base.canReload() };
}
