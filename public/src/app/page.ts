// What a screen is given. It reads these and calls them, and changes nothing itself.

import type { Lesson as LessonClass } from "../features/demo/lesson.ts";
import type { GameList as GameListClass } from "../features/home/game-list.ts";
import type { Search as SearchClass } from "../features/matchmaking/search.ts";
import type { RoomOrder as RoomOrderClass } from "../features/new-game/game-creator.ts";
import type { GatheringStay as GatheringStayClass } from "../features/party/session.ts";
import type { Matter } from "../features/room/seats/seat-alerts.ts";
import type { Session as SessionClass } from "../features/room/session.ts";
import type { Problem } from "../i18n/problems.ts";
import type { Notice } from "../ports.ts";
import type { HeldSeat } from "../storage/saved-seats.ts";
import type { Settings } from "../storage/settings.ts";

export type Session = Readonly<SessionClass>;
export type GatheringStay = Readonly<GatheringStayClass>;
export type Search = Readonly<SearchClass>;
export type Lesson = Readonly<LessonClass>;
export type RoomOrder = Readonly<RoomOrderClass>;
export type GameList = Readonly<GameListClass>;
export type RoomDialogKind = "device" | "tv" | "resign" | "vacate" | Matter;
export type GatheringDialogKind = "device" | "tv" | "enter" | "players" | "start" | "finish" | "remove" | "card";
export type OrderKind = "friend" | "computer" | "gather" | "pair";
export type DialogKind = OrderKind | "menu" | "rules" | "spent" | RoomDialogKind | GatheringDialogKind;

/** `second` is the other player's name, where two share the device. */
export type Field = "name" | "second" | "code";
/** What has been typed at this address, with null for a field not yet touched. */
export type Form = Record<Field, string | null> & { problem: Problem | null };

export type Page = Readonly<{
  settings: Readonly<Settings>;
  form: Readonly<Form>;
  online: boolean;
  go(address: string, how?: { replace?: boolean }): void;
  resume(held: Pick<HeldSeat, "code" | "token">): void;
  reload(): void;
  showDialog(kind: DialogKind | null): void;
  saveSettings(changes: Partial<Settings>): void;
  chooseLanguage(language: Settings["language"]): void;
  type(field: Field, text: string): void;
  complain(problem: Problem | null): void;
  toast(notice: Notice): void;
}>;
