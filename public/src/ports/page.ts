// What features may ask of the app. Tests pass a fake, so a feature's logic runs without a browser.

import type { Sound } from "../browser/sound.ts";
import type { Language } from "../i18n/languages.ts";
import type { Problem } from "../i18n/problems.ts";
import type { Phrase } from "../i18n/words.ts";
import type { Gender } from "../protocol.ts";
import type { Settings } from "../storage/settings.ts";

/** A toast. News that is `lasting` stays when the next shot lands. */
export type Notice = Problem | { kind: "news"; phrase: Phrase; lasting?: boolean };

/** `second` is the second player's name, when two share the device. */
export type Field = "name" | "second" | "code";
/** What has been typed at this address. A field is null until it is edited. */
export type Form = Record<Field, string | null> & {
  problem: Problem | null;
  /** Absent until it is chosen. Null is a choice that was taken back. */
  gender?: Gender | null;
  /** It was submitted before the server had answered. */
  submitted?: boolean;
};

export type NewGameDialogKind = "friend" | "solo" | "computer" | "party" | "twoPlayers";
/** `together` is behind home's Party button, and `games` lists the open games. */
type HomeDialogKind = "together" | "games";
export type SeatAlert = "admit" | "second" | "undone" | "hidden" | "switchBrowser";
export type RoomDialogKind = "device" | "tv" | "resign" | "vacate" | "handOff" | SeatAlert;
export type PartyDialogKind = "device" | "tv" | "enter" | "players" | "plan" | "start" | "finish" | "remove" | "card";
/** `hunt` is one hunter's, for a challenge's author. */
type ChallengeDialogKind = "hunt" | "qr";
/** `days` lists the past days' puzzles. */
type DailyDialogKind = "days";
type AppDialogKind = "menu" | "rules" | "notices" | "spent";
export type DialogKind =
  | AppDialogKind
  | HomeDialogKind
  | NewGameDialogKind
  | RoomDialogKind
  | PartyDialogKind
  | ChallengeDialogKind
  | DailyDialogKind;

export interface Page {
  readonly settings: Readonly<Settings>;
  readonly form: Readonly<Form>;
  /** Whether the tab is in front. */
  readonly visible: boolean;
  /** False is reliable. True only means that the browser has some network. */
  readonly online: boolean;

  /** Draws at once, so that a tap shows in its own frame. */
  redraw(): void;
  /** Runs `action` once the current draw has reached the screen. */
  whenOnScreen(action: () => void): void;
  /** Shows a notice for a few seconds, and announces it. */
  toast(notice: Notice): void;
  /** Speaks to screen readers only. */
  announce(text: string): void;
  clearAnnouncements(): void;
  play(sound: Sound, afterMs?: number): void;

  /** Replaces the open dialog. Null closes it. */
  showDialog(kind: DialogKind | null): void;
  /** Opens a dialog, unless another is open. */
  showDialogIfFree(kind: DialogKind): void;
  setField(field: Field, text: string): void;
  chooseGender(gender: Gender | null): void;
  /** Shows a problem under the form, until its field is edited. */
  showFormProblem(problem: Problem | null): void;
  /** Submits the form that replaces an invitation's early one. */
  submitWhenReady(): void;
  saveSettings(changes: Partial<Settings>): void;
  chooseLanguage(language: Language): void;

  go(address: string, how?: { replace?: boolean }): void;
  /** Goes to a room or a party with the token of a saved seat. */
  resume(seat: { code: string; token: string }): void;
  /** Changes the address bar without leaving the screen. */
  replaceAddress(address: string): void;
  /** Adds a pass to the address bar, if the address has this code. */
  showPass(code: string, pass: string): void;
  /** Reopens this address as a party. A code alone does not say whether it is a room's or a party's. */
  openAsParty(): void;

  /** Asks, at the next quiet moment, whether the server has a newer page. */
  checkForUpdate(): void;
  reload(): void;
}
