// Everything that the served tests import from the page, so that moving one of its modules changes only this file.

export { BATTLE_STEPS, STEPS } from "../../public/src/features/demo/script.ts";
export { TASKS } from "../../public/src/features/voyage/tasks.ts";
export { daysAfter } from "../../public/src/game/days.ts";
export { randomFleet } from "../../public/src/game/fleet.ts";
export { cellsOf, positionOf, rowsOf, shapeOf, sidesOf } from "../../public/src/game/grid.ts";
export { viewOfHunt } from "../../public/src/game/new-view.ts";
export { LANGUAGES } from "../../public/src/i18n/languages.ts";
export { addWords, loadedWords } from "../../public/src/i18n/words.ts";
export { PROTOCOL } from "../../public/src/protocol.ts";
