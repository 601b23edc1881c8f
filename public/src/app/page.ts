// What a screen is given. It reads these and calls them, and changes nothing itself.
/** @import { Settings } from "../storage/settings.ts" */
/** @import { Lesson as LessonClass } from "../features/demo/lesson.ts" */
/** @import { GameList as GameListClass } from "../features/home/game-list.ts" */
/** @import { GatheringStay as GatheringStayClass } from "../features/party/session.ts" */
/** @import { Matter } from "../features/room/seats/seat-alerts.ts" */
/** @import { HeldSeat } from "../storage/saved-seats.ts" */
/** @import { RoomOrder as RoomOrderClass } from "../features/new-game/game-creator.ts" */
/** @import { Search as SearchClass } from "../features/matchmaking/search.ts" */
/** @import { Session as SessionClass } from "../features/room/session.ts" */
/** @import { Notice } from "../ports.ts" */
/** @import { Problem } from "../i18n/problems.ts" */

/** @typedef {Readonly<SessionClass>} Session */
/** @typedef {Readonly<GatheringStayClass>} GatheringStay */
/** @typedef {Readonly<SearchClass>} Search */
/** @typedef {Readonly<LessonClass>} Lesson */
/** @typedef {Readonly<RoomOrderClass>} RoomOrder */
/** @typedef {Readonly<GameListClass>} GameList */
/** @typedef {"device" | "tv" | "resign" | "vacate" | Matter} RoomDialogKind */
/** @typedef {"device" | "tv" | "enter" | "players" | "start" | "finish" | "remove" | "card"} GatheringDialogKind */
/** @typedef {"friend" | "computer" | "gather" | "pair"} OrderKind */
/** @typedef {OrderKind | "menu" | "rules" | "spent" | RoomDialogKind | GatheringDialogKind} DialogKind */

/** `second` is the other player's name, where two share the device. @typedef {"name" | "second" | "code"} Field */
/** What has been typed at this address, with null for a field not yet touched. @typedef {Record<Field, string | null> & { problem: Problem | null }} Form */

/**
 * @typedef {Readonly<{
 *   settings: Readonly<Settings>,
 *   form: Readonly<Form>,
 *   online: boolean,
 *   go(address: string, how?: { replace?: boolean }): void,
 *   resume(held: Pick<HeldSeat, "code" | "token">): void,
 *   reload(): void,
 *   showDialog(kind: DialogKind | null): void,
 *   saveSettings(changes: Partial<Settings>): void,
 *   chooseLanguage(language: Settings["language"]): void,
 *   type(field: Field, text: string): void,
 *   complain(problem: Problem | null): void,
 *   toast(notice: Notice): void,
 * }>} Page
 */

export {};
