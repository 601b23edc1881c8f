// What the app asks of a feature. Each address has one controller, which lives until the address changes.

import type { View } from "../game/view.ts";
import type { Outage } from "../net/transport.ts";
import type { SettingSwitch } from "../storage/settings.ts";
import type { Dialog } from "../ui/dialog.ts";
import type { DialogKind } from "./page.ts";

export interface Screen {
  /** A new name moves the focus to the heading. It is also the body's `data-screen`. */
  name: string;
  /** Screens with the same key reuse each other's elements. The default is the name. */
  key?: string;
  content: unknown;
  /** Runs on Escape and on Android's Back, for a screen that closes like a dialog. */
  onClose?: () => void;
}

/** A feature's parts of the top bar. One that is left out has a default. */
export interface Bar {
  back?: unknown;
  /** Takes the title's place. */
  alert?: unknown;
  title?: unknown;
  tools?: unknown;
}

export interface Menu {
  actions?: unknown;
  switches?: readonly SettingSwitch[];
  footer?: unknown;
}

/** What the app needs to know of the room on screen. */
export interface RoomStatus {
  readonly code: string;
  readonly view: View | null;
  readonly outage: Outage | null;
  readonly watchOnly: boolean;
}

export interface Controller {
  /** Runs after the first draw. */
  start?(): void;
  /** After this, none of its timers or requests may act. */
  end?(): void;

  screen(): Screen;
  bar?(): Bar;
  menu?(): Menu;
  /** The content of one of its own dialogs. */
  dialog?(kind: DialogKind): Dialog | null;
  room?(): RoomStatus | null;
  /** The codes of all the games that wait for the player, for the app's badge, if it knows them. */
  waiting?(): string[] | undefined;
  /** What the rules dialog describes while no room is on screen. */
  terms?(): Pick<View, "mode" | "sea"> | null;

  /** Called as any dialog opens. The dialog closes once the returned check fails. */
  watchDialog?(kind: DialogKind): () => boolean;
  /** How to close each thing that Back should close before it leaves, topmost first. Dialogs are not listed. */
  layers?(): (() => void)[];
  /** Whether a reload would lose nothing and interrupt nobody. The default is true. */
  canReload?(): boolean;
  /** Whether the server's protocol is later than this page's, so that it should reload at once. */
  needsReload?(): boolean;
  keepsAwake?(screen: string): boolean;
  /**
   * Whether one player's ships are on a screen that two share. Phones keep a picture of each history entry and show it
   * during a swipe back, so the app then leaves no entry behind unless a dialog covers the ships.
   */
  showsSecret?(): boolean;

  /** Runs just before each draw. */
  onDraw?(screen: string, dialog: DialogKind | undefined): void;
  /** Sees each tap before its target does. */
  onTap?(tap: MouseEvent): void;
  /** The R key. */
  onRotateKey?(): void;
  /** Another tab may have changed the browser's storage. */
  onStorageChange?(): void;
  /** The tab is back in front, or back online. */
  onWake?(): void;
  onHide?(): void;
}
