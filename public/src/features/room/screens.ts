// The screen of each stage.

import type { TemplateResult } from "lit-html";
import type { Screen } from "../../ports/controller.ts";
import type { Page } from "../../ports/page.ts";
import { JOIN_KEY } from "../../ui/join-scene.ts";
import { connectionNotice } from "../../ui/outage-notice.ts";
import { awaitingStrangerScreen } from "../matchmaking/index.ts";
import { battleScreen } from "./battle/battle.ts";
import { guestArrivedScreen, inviteScreen } from "./invite/invite.ts";
import { joinScreen } from "./invite/join.ts";
import { replayScreen } from "./long-turns/views.ts";
import { placingScreen, readyScreen } from "./placing/placing.ts";
import { offeredRematch } from "./result/parts.ts";
import { resultScreen } from "./result/result.ts";
import { reviewScreen } from "./review/review.ts";
import { claimSentScreen, reclaimScreen, removedScreen } from "./seats/reclaim.ts";
import type { RoomSession } from "./session/session.ts";
import type { InRoom, ReviewStage } from "./session/stage.ts";
import { seatFreeScreen, watchScreen } from "./watch/watch.ts";

/** `nextInParty` is what a party offers in place of a rematch. */
export function roomScreen(page: Page, session: RoomSession, nextInParty?: () => unknown): Screen {
  const { stage } = session;
  if (!("view" in stage)) return connectionNotice(page, session, stage.outage);
  if (session.replay.frame && (stage.kind === "battle" || stage.kind === "end"))
    return replayScreen(page, session.replay, session.replay.frame);
  if (stage.kind === "review")
    return reviewScreen(page, session, stage, { footer: offeredRematch(session, stage.view) });
  return {
    name: stage.kind,
    key: stage.kind === "join" ? JOIN_KEY : undefined,
    content: stageContent(page, session, stage, nextInParty),
    onClose: session.firing.onClose,
  };
}

function stageContent(
  page: Page,
  session: RoomSession,
  stage: Exclude<InRoom, ReviewStage>,
  nextInParty?: () => unknown,
): TemplateResult {
  const { view } = stage;
  switch (stage.kind) {
    case "join":
      return joinScreen(page, session, view);
    case "seat-free":
      return seatFreeScreen(session, view);
    case "watch":
      return watchScreen(session, view);
    case "reclaim":
      return reclaimScreen(session, stage);
    case "claim-sent":
      return claimSentScreen(page, session, view);
    case "removed":
      return removedScreen(page, session, view);
    case "invite":
      return inviteScreen(page, session, view);
    case "guest-arrived":
      return guestArrivedScreen(session, view);
    case "awaiting-stranger":
      return awaitingStrangerScreen();
    case "placing":
      return placingScreen(session, view);
    case "ready":
      return readyScreen(page, session, view);
    case "battle":
      return battleScreen(page, session, view);
    case "end":
      return resultScreen(page, session, view, nextInParty?.());
  }
}
