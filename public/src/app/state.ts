// What the page is showing, and the pure rules that follow from it.

import type { Lesson } from "../features/demo/lesson.ts";
import type { GameList } from "../features/home/game-list.ts";
import type { Search } from "../features/matchmaking/search.ts";
import type { RoomOrder } from "../features/new-game/game-creator.ts";
import type { MatchCall } from "../features/party/match-call.ts";
import type { GatheringStay } from "../features/party/session.ts";
import type { Session } from "../features/room/session.ts";
import type { Stage } from "../features/room/stage.ts";
import { viewOf } from "../features/room/stage.ts";
import type { View } from "../game/decode.ts";
import { betweenPeople, canFreeSeat, fleetIsElsewhere, hasSecond } from "../game/seats.ts";
import type { Notice } from "../ports.ts";
import type { PartName } from "./lazy-modules.ts";
import type { DialogKind, Form, GatheringDialogKind, OrderKind } from "./page.ts";
import type { Route } from "./router.ts";

/** Where a route has led, or the file that it waits for. */
export type Place =
  | { kind: "home"; games: GameList }
  | { kind: "lost" | "find" }
  | { kind: "loading"; route: Route; part: PartName }
  | { kind: "demo"; lesson: Lesson; room: string | null }
  | { kind: "gathering"; stay: GatheringStay }
  | { kind: "room"; session: Session };

export type Dialog =
  { kind: OrderKind; order: RoomOrder } | { kind: Exclude<DialogKind, OrderKind>; openedOn: Stage | null };

export type Toast = { notice: Notice; shownOn: View | null };
export type State = {
  place: Place;
  dialog: Dialog | null;
  toast: Toast | null;
  form: Form;
  search: Search | null;
  call: MatchCall | null;
};

export const EMPTY_FORM: Form = { name: null, second: null, code: null, problem: null };

/** The room that has the screen to itself. */
export const sessionOf = (place: Place) =>
  place.kind === "room" ? place.session : place.kind === "gathering" ? place.stay.usher.session : null;

/** The room or gathering that the address names. */
export const addressed = (place: Place) =>
  place.kind === "room" ? place.session : place.kind === "gathering" ? place.stay : null;

/** At a gathering, these are its own, even over one of its rooms. */
export const isGatherings = (kind: DialogKind): kind is GatheringDialogKind =>
  ["enter", "players", "start", "finish", "remove", "device", "tv", "card"].includes(kind);

/** Whether the room has yet to overtake a dialog. */
export function dialogStands(dialog: Dialog, stage: Stage) {
  if ("order" in dialog) return true;
  if (stage.kind === "closed" && dialog.openedOn?.kind !== "closed") return false;
  if (dialog.kind === "menu" || dialog.kind === "rules" || dialog.kind === "spent") return true;
  const [then, now] = [dialog.openedOn && viewOf(dialog.openedOn), viewOf(stage)];
  // A screen that two share has no seat of its own, and resigns for either.
  const shared = dialog.kind === "resign" && !then?.you;
  if (!now || !(now.you || shared)) return Boolean(now) && dialog.kind === "tv";
  // A question about one game, or one claim, must not be answered for the next.
  const sameRound = then?.round === now.round;
  switch (dialog.kind) {
    case "resign":
      return sameRound && now.phase === "battle";
    case "vacate":
      return sameRound && canFreeSeat(now);
    case "admit":
      return Boolean(now.claim) && now.claim?.ticket === then?.claim?.ticket;
    case "second":
      return hasSecond(now);
    case "undone":
      return Boolean(now.undone_by);
    case "hidden":
      return fleetIsElsewhere(now);
    default:
      return true;
  }
}

/** A search goes on behind a player's own room, until another person is in it. */
export function searchStands(place: Place) {
  const view = sessionOf(place)?.view;
  if (place.kind === "loading") return place.route.kind === "local";
  return place.kind === "find" || (place.kind === "room" && (!view || (view.you === "host" && !betweenPeople(view))));
}

/** How many things Back would close before it left. */
export function layersOpen({ place, dialog }: State) {
  const session = sessionOf(place);
  const overGathering = place.kind === "gathering" && session;
  return [dialog, overGathering, session?.reactions.picking, session?.stage.kind === "review"].filter(Boolean).length;
}

/**
 * One player's ships are on a screen that two share. Phones keep a picture of each history entry that is left, and show it
 * during a swipe back, so none may be left from here unless a dialog covers the ships.
 */
export const showsSecret = ({ place }: State) =>
  sessionOf(place)?.local === "pair" && Boolean(sessionOf(place)?.editing);

/** Whether a toast is still true. */
function toastStands({ notice, shownOn }: Toast, { view, outage }: Pick<Session, "view" | "outage">) {
  if (notice.kind === "offline" && !outage) return false;
  if (notice.kind === "news" && notice.lasting) return true;
  return !shownOn || (shownOn.turn === view?.turn && shownOn.phase === view.phase);
}

/** Without what the place, or the game in it, has overtaken. */
export function caughtUp(state: State): State {
  const { place, toast } = state;
  const overtaken = place.kind === "gathering" && state.dialog && !place.stay.dialogStands(state.dialog.kind);
  const dialog = overtaken ? null : state.dialog;
  const search = searchStands(place) ? state.search : null;
  const session = sessionOf(place);
  if (!session) return { ...state, dialog, search };
  const aboveRoom = place.kind === "gathering" && dialog && isGatherings(dialog.kind);
  const withdrawn = dialog?.kind === "takeover" && !session.takeover.offered;
  return {
    ...state,
    search,
    dialog: dialog && !withdrawn && (aboveRoom || dialogStands(dialog, session.stage)) ? dialog : null,
    toast: toast && toastStands(toast, session) ? toast : null,
  };
}

/** The files without which the state cannot be drawn. */
export function partsNeeded({ place, dialog }: State): PartName[] {
  const parts: PartName[] = dialog?.kind === "rules" ? ["rules"] : [];
  return place.kind === "loading" ? [...parts, place.part] : parts;
}

/** The files to fetch now, so that they are there when wanted. */
export function partsAhead({ place, dialog }: State): PartName[] {
  if (sessionOf(place)?.view) return ["rules"];
  if (dialog?.kind === "pair" || (place.kind === "loading" && place.route.kind === "local")) return ["room", "local"];
  if (dialog?.kind === "gather") return ["room", "gathering"];
  return dialog && "order" in dialog ? ["room"] : [];
}

/** Whether the page must reload to get a file. In a room, the rules are not worth that unless the player asks. */
export function isStuck(state: State, missing: Set<PartName>) {
  return partsNeeded(state).some((name) => missing.has(name) && !(name === "rules" && sessionOf(state.place)));
}

/**
 * Whether a reload would lose nothing and interrupt nobody. It is never so on the invitation, where a
 * reload could lead to ships while the guest is looking.
 */
export function isQuiet({ place, dialog, form }: State) {
  if (dialog || form.code || place.kind === "demo") return false;
  if (place.kind === "gathering") {
    const { view, pending, usher } = place.stay;
    return view?.phase !== "playing" && !pending && !usher.session && Boolean(view?.you || !form.name);
  }
  if (place.kind !== "room") return true;
  const { stage, busy, local } = place.session;
  if (stage.kind === "watch" && local) return stage.view.phase === "over";
  if (stage.kind === "watch") return stage.view.phase !== "battle";
  if (stage.kind === "outdated") return stage.stance !== "inviting";
  return !busy && ["connecting", "seat-free", "end"].includes(stage.kind);
}
