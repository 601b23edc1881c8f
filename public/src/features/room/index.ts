// All that a room needs, and the screen of each of its stages. They load together, so that no game waits for a file halfway.

import type { Page, Session as Stay } from "../../app/page.ts";
import { roomNotice } from "../../ui/notice.ts";
import { meeting } from "../matchmaking/view.ts";
import { battle } from "./battle/battle.ts";
import { takeoverOffer } from "./dialogs.ts";
import { guestArrived, invite } from "./invite/invite.ts";
import { join } from "./invite/join.ts";
import { placing, ready } from "./placing/placing.ts";
import { end } from "./result/result.ts";
import { review } from "./review/review.ts";
import { claimSent, reclaim, removed } from "./seats/reclaim.ts";
import type { InRoom } from "./stage.ts";
import { seatFree, watch } from "./watch/watch.ts";

export { isInApp } from "../../browser/in-app.ts";
export { Search } from "../matchmaking/search.ts";
export { find } from "../matchmaking/view.ts";
export { MatchCall } from "../party/match-call.ts";
export { ROOM_DIALOGS, takeoverOffer } from "./dialogs.ts";
export { Session } from "./session.ts";

/** @param onwards what a gathering offers after its match */
export function sessionScreen(page: Page, session: Stay, onwards?: () => unknown) {
  const { stage } = session;
  if (!("view" in stage)) return roomNotice(page, session, stage, session.takeover.offered && takeoverOffer(session));
  return { name: stage.kind, content: stageScreen(page, session, stage, onwards) };
}

function stageScreen(
  page: Page,
  session: Stay,
  stage: InRoom,
  onwards: (() => unknown) | undefined,
): import("lit-html").TemplateResult {
  switch (stage.kind) {
    case "join":
      return join(page, session, stage.view);
    case "seat-free":
      return seatFree(session, stage.view);
    case "watch":
      return watch(session, stage.view);
    case "reclaim":
      return reclaim(session, stage);
    case "claim-sent":
      return claimSent(page, session, stage.view);
    case "removed":
      return removed(page, session, stage.view);
    case "invite":
      return invite(page, session, stage.view);
    case "guest-arrived":
      return guestArrived(session, stage.view);
    case "meeting":
      return meeting();
    case "placing":
      return placing(session, stage.view);
    case "ready":
      return ready(page, session, stage.view);
    case "battle":
      return battle(page, session, stage);
    case "end":
      return end(page, session, stage.view, onwards?.());
    case "review":
      return review(page, session, stage);
  }
}
