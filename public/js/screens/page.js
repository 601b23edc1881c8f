// What a screen is given. It reads these and calls them, and changes nothing itself.
/** @import { Language, Settings } from "../browser/settings.js" */
/** @import { Lesson as LessonClass } from "../session/demo-lesson.js" */
/** @import { HeldSeat } from "../session/held-seats.js" */
/** @import { RoomOrder as RoomOrderClass } from "../session/room-order.js" */
/** @import { Session as SessionClass } from "../session/session.js" */
/** @import { Notice } from "../session/surroundings.js" */
/** @import { Problem } from "../text/problems.js" */

/** @typedef {Readonly<SessionClass>} Session */
/** @typedef {Readonly<LessonClass>} Lesson */
/** @typedef {Readonly<RoomOrderClass>} RoomOrder */
/** @typedef {"friend" | "computer" | "menu" | "rules" | "device" | "resign" | "vacate"} DialogKind */

/** What has been typed at this address, with null for a field not yet touched. @typedef {{ name: string | null, code: string | null, problem: Problem | null }} Form */

/**
 * @typedef {Readonly<{
 *   settings: Readonly<Settings>,
 *   form: Readonly<Form>,
 *   go(path: string, fragment?: string): void,
 *   resume(held: HeldSeat): void,
 *   reload(): void,
 *   showDialog(kind: DialogKind | null): void,
 *   saveSettings(changes: Partial<Settings>): void,
 *   chooseLanguage(language: Language): void,
 *   type(field: "name" | "code", text: string): void,
 *   complain(problem: Problem | null): void,
 *   toast(notice: Notice): void,
 * }>} Page
 */

export {};
