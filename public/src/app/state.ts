// The app's state, and the pure rules that follow from it.

import type { Search } from "../features/matchmaking/index.ts";
import type { GameCreator } from "../features/new-game/index.ts";
import type { MatchCall } from "../features/party/index.ts";
import { challengeAddress } from "../game/address.ts";
import { betweenPeople } from "../game/seats.ts";
import type { View } from "../game/view.ts";
import type { Controller, RoomStatus } from "../ports/controller.ts";
import type { DialogKind, Form, Notice } from "../ports/page.ts";
import type { SavedSeats } from "../storage/saved-seats.ts";
import { modulesFor } from "./controllers.ts";
import type { ModuleName } from "./lazy-modules.ts";
import type { Route } from "./router.ts";

interface OpenDialog {
  kind: DialogKind;
  /** Returns false once the game has moved past the dialog. */
  isRelevant?: () => boolean;
  /** Only a dialog that makes a new game has one. */
  creator?: GameCreator;
}

type Toast = { notice: Notice; shownOn: View | null };

export interface State {
  route: Route;
  controller: Controller;
  /** The controller is a stand-in, until the route's modules have loaded. */
  loading: boolean;
  /** The early join form stands in for the room, which has yet to answer. */
  early: boolean;
  dialog: OpenDialog | null;
  toast: Toast | null;
  form: Form;
  /** The search for a stranger, which can outlast an address. */
  search: Search | null;
  /** Listens for the player's next match while they are away from their party. */
  matchCall: MatchCall | null;
}

export const EMPTY_FORM: Form = { name: null, second: null, code: null, problem: null };

/** The feature that each of these dialogs leads to. */
const FEATURE_AFTER: Partial<Record<DialogKind, Route["kind"]>> = {
  friend: "room",
  solo: "solo",
  computer: "solo",
  party: "party",
  twoPlayers: "two-players",
};

export const roomOf = ({ controller }: State) => controller.room?.() ?? null;

/** The code of the room or the party in the address. */
export const codeOf = ({ route }: State) => ("code" in route ? route.code : null);

/** A search goes on behind a player's own room, until another person is in it. */
function keepsSearch(state: State) {
  const [{ kind }, view] = [state.route, roomOf(state)?.view];
  const inOwnRoom = !view || (view.you === "host" && !betweenPeople(view));
  return kind === "find" || ((kind === "room" || kind === "solo") && inOwnRoom);
}

function isStillTrue({ notice, shownOn }: Toast, { view, outage }: RoomStatus) {
  if (notice.kind === "offline" && !outage) return false;
  if (notice.kind === "news" && notice.lasting) return true;
  return !shownOn || (shownOn.turn === view?.turn && shownOn.phase === view.phase);
}

/** Drops the dialog, the toast and the search if the game has moved past them. */
export function withoutStale(state: State): State {
  const [{ dialog, toast }, room] = [state, roomOf(state)];
  return {
    ...state,
    search: keepsSearch(state) ? state.search : null,
    dialog: dialog?.isRelevant?.() === false ? null : dialog,
    toast: toast && room && !isStillTrue(toast, room) ? null : toast,
  };
}

/** The modules without which the state cannot be drawn. */
export function modulesNeeded({ route, dialog }: State): ModuleName[] {
  const kind = dialog?.kind;
  return kind === "rules" || kind === "notices" ? [...modulesFor(route), kind] : modulesFor(route);
}

/** The modules that are likely to be needed next. A room fetches the rules, so that a game never waits for a file. */
export function modulesToPrefetch(state: State): ModuleName[] {
  const kind = state.dialog && FEATURE_AFTER[state.dialog.kind];
  if (kind) return modulesFor({ kind });
  if (state.route.kind === "hide" || state.route.path.startsWith(challengeAddress(""))) return ["party"];
  return roomOf(state)?.view ? ["rules"] : [];
}

/** Whether the page cannot go on without a reload. In a room, a dialog is not worth one unless the player asks. */
export function isStuck(state: State, failed: Set<ModuleName>) {
  const lacksFile = (roomOf(state) ? modulesFor(state.route) : modulesNeeded(state)).some((name) => failed.has(name));
  // A room on the server meets a later protocol too, and decides for itself.
  const missesMatches = state.matchCall?.isOutdated && state.route.kind !== "room";
  return lacksFile || Boolean(missesMatches || state.controller.needsReload?.());
}

/** Whether a reload would lose nothing and interrupt nobody. */
export const isQuiet = ({ controller, dialog, form, early }: State) =>
  !dialog && !form.code && !(early && form.name) && (controller.canReload?.() ?? true);

/** The saved seat in a party whose matches should call the player away from this screen, if there is one. */
export function partyToListenTo(state: State, seats: SavedSeats) {
  const [{ route, loading }, room, saved] = [state, roomOf(state), seats.attending];
  const mayBeAtParty = route.kind === "party" || (loading && route.kind === "room");
  return mayBeAtParty || room?.watchOnly || room?.code === saved?.code ? undefined : saved;
}

/** The room on screen and any search behind it, whose sockets a match call must not block. */
export function otherSocketOf(state: State) {
  const [room, { search }] = [roomOf(state), state];
  return room || search ? { view: room?.view, outage: room?.outage ?? search?.outage ?? null } : null;
}
