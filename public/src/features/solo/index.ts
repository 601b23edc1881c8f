// All that the games on the device need beyond a room's.
/** @import { Services, Shell } from "../../ports.ts" */
/** @import { DialogKind, Page, Session } from "../../app/page.ts" */
import { DailySession, dailyToPlay } from "./daily-game.ts";
import { LocalSession } from "../room/local-session.ts";
import { PairSession } from "../two-players/game.ts";
import { kindOf } from "../../storage/local-games.ts";
import { dailyBattle, dailyResult } from "./daily-view.ts";
import { localNotice } from "../../ui/notice.ts";
import { pairResign, pairScreen } from "../two-players/view.ts";
import { sessionScreen } from "../room/index.ts";

/** @param {string | null} asked null for the daily sea @param {Shell} shell @param {Services} services */
export function openLocal(asked, shell, services) {
  const id = asked ?? dailyToPlay(services.games);
  if (kindOf(id) === "daily") return new DailySession(id, shell, services);
  return kindOf(id) === "pair"
    ? new PairSession(id, shell, services)
    : new LocalSession({ id, seat: "host" }, shell, services);
}

/** @param {Session} session */
export const isLocal = (session) => session instanceof LocalSession;

/** @param {Page} page @param {Session} session */
export function localScreen(page, session) {
  const { stage } = session;
  if (stage.kind === "connecting" || stage.kind === "closed") return localNotice(page, stage.outage);
  if (session instanceof PairSession && stage.kind === "watch") return pairScreen(page, session, stage.view);
  if (session instanceof DailySession && stage.kind === "battle")
    return { name: "battle", content: dailyBattle(page, session, stage) };
  if (session instanceof DailySession && stage.kind === "end")
    return { name: "end", content: dailyResult(page, session, stage.view) };
  return sessionScreen(page, session);
}

/** One that differs from a room's. @param {Page} page @param {Session} session @param {DialogKind} kind */
export const localDialog = (page, session, kind) =>
  kind === "resign" && session instanceof PairSession && session.view ? pairResign(page, session, session.view) : null;
