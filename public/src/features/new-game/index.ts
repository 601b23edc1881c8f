// The dialogs that make a room, a party or a game on the device. It is part of the first script.
export { isNewGameDialog, NEW_GAME_DIALOGS } from "./dialogs.ts";
export { GameCreator, openOrToast } from "./game-creator.ts";
