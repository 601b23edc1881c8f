// All that the games on the device need beyond a room's.

import type { DialogKind, Page, Session } from "../../app/page.ts";
import type { Services, Shell } from "../../ports.ts";
import { kindOf } from "../../storage/local-games.ts";
import { localNotice } from "../../ui/notice.ts";
import { sessionScreen } from "../room/index.ts";
import { LocalSession } from "../room/local-session.ts";
import { PairSession } from "../two-players/game.ts";
import { pairResign, pairScreen } from "../two-players/view.ts";
import { DailySession, dailyToPlay } from "./daily-game.ts";
import { dailyBattle, dailyResult } from "./daily-view.ts";

/** @param asked null for the daily sea */
export function openLocal(asked: string | null, shell: Shell, services: Services) {
  const id = asked ?? dailyToPlay(services.games);
  if (kindOf(id) === "daily") return new DailySession(id, shell, services);
  return kindOf(id) === "pair"
    ? new PairSession(id, shell, services)
    : new LocalSession({ id, seat: "host" }, shell, services);
}

export const isLocal = (session: Session) => session instanceof LocalSession;

export function localScreen(page: Page, session: Session) {
  const { stage } = session;
  if (stage.kind === "connecting" || stage.kind === "closed") return localNotice(page, stage.outage);
  if (session instanceof PairSession && stage.kind === "watch") return pairScreen(page, session, stage.view);
  if (session instanceof DailySession && stage.kind === "battle")
    return { name: "battle", content: dailyBattle(page, session, stage) };
  if (session instanceof DailySession && stage.kind === "end")
    return { name: "end", content: dailyResult(page, session, stage.view) };
  return sessionScreen(page, session);
}

/** One that differs from a room's. */
export const localDialog = (page: Page, session: Session, kind: DialogKind) =>
  kind === "resign" && session instanceof PairSession && session.view ? pairResign(page, session, session.view) : null;
