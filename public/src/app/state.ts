// What the page is showing, and the pure rules that follow from it.
/** @import { View } from "../game/decode.ts" */
/** @import { DialogKind, Form, GatheringDialogKind, OrderKind } from "./page.ts" */
/** @import { Lesson } from "../features/demo/lesson.ts" */
/** @import { GameList } from "../features/home/game-list.ts" */
/** @import { GatheringStay } from "../features/party/session.ts" */
/** @import { MatchCall } from "../features/party/match-call.ts" */
/** @import { RoomOrder } from "../features/new-game/game-creator.ts" */
/** @import { Search } from "../features/matchmaking/search.ts" */
/** @import { Session } from "../features/room/session.ts" */
/** @import { Stage } from "../features/room/stage.ts" */
/** @import { Notice } from "../ports.ts" */
/** @import { PartName } from "./lazy-modules.ts" */
/** @import { Route } from "./router.ts" */
import { betweenPeople, canFreeSeat, fleetIsElsewhere, hasSecond } from "../game/seats.ts";
import { viewOf } from "../features/room/stage.ts";

/**
 * Where a route has led, or the file that it waits for.
 * @typedef {{ kind: "home", games: GameList }
 *   | { kind: "lost" | "find" }
 *   | { kind: "loading", route: Route, part: PartName }
 *   | { kind: "demo", lesson: Lesson, room: string | null }
 *   | { kind: "gathering", stay: GatheringStay }
 *   | { kind: "room", session: Session }} Place
 */

/**
 * @typedef {{ kind: OrderKind, order: RoomOrder }
 *   | { kind: Exclude<DialogKind, OrderKind>, openedOn: Stage | null }} Dialog
 */

/** @typedef {{ notice: Notice, shownOn: View | null }} Toast */
/** @typedef {{ place: Place, dialog: Dialog | null, toast: Toast | null, form: Form, search: Search | null, call: MatchCall | null }} State */

/** @type {Form} */
export const EMPTY_FORM = { name: null, second: null, code: null, problem: null };

/** The room that has the screen to itself. @param {Place} place */
export const sessionOf = (place) =>
  place.kind === "room" ? place.session : place.kind === "gathering" ? place.stay.usher.session : null;

/** The room or gathering that the address names. @param {Place} place */
export const addressed = (place) =>
  place.kind === "room" ? place.session : place.kind === "gathering" ? place.stay : null;

/** At a gathering, these are its own, even over one of its rooms. @param {DialogKind} kind @returns {kind is GatheringDialogKind} */
export const isGatherings = (kind) =>
  ["enter", "players", "start", "finish", "remove", "device", "tv", "card"].includes(kind);

/** Whether the room has yet to overtake a dialog. @param {Dialog} dialog @param {Stage} stage */
export function dialogStands(dialog, stage) {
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

/** A search goes on behind a player's own room, until another person is in it. @param {Place} place */
export function searchStands(place) {
  const view = sessionOf(place)?.view;
  if (place.kind === "loading") return place.route.kind === "local";
  return place.kind === "find" || (place.kind === "room" && (!view || (view.you === "host" && !betweenPeople(view))));
}

/** How many things Back would close before it left. @param {State} state */
export function layersOpen({ place, dialog }) {
  const session = sessionOf(place);
  const overGathering = place.kind === "gathering" && session;
  return [dialog, overGathering, session?.reactions.picking, session?.stage.kind === "review"].filter(Boolean).length;
}

/**
 * One player's ships are on a screen that two share. Phones keep a picture of each history entry that is left, and show it
 * during a swipe back, so none may be left from here unless a dialog covers the ships.
 * @param {State} state
 */
export const showsSecret = ({ place }) => sessionOf(place)?.local === "pair" && Boolean(sessionOf(place)?.editing);

/** Whether a toast is still true. @param {Toast} toast @param {Pick<Session, "view" | "outage">} session */
function toastStands({ notice, shownOn }, { view, outage }) {
  if (notice.kind === "offline" && !outage) return false;
  if (notice.kind === "news" && notice.lasting) return true;
  return !shownOn || (shownOn.turn === view?.turn && shownOn.phase === view.phase);
}

/** Without what the place, or the game in it, has overtaken. @param {State} state @returns {State} */
export function caughtUp(state) {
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

/** The files without which the state cannot be drawn. @param {State} state @returns {PartName[]} */
export function partsNeeded({ place, dialog }) {
  /** @type {PartName[]} */
  const parts = dialog?.kind === "rules" ? ["rules"] : [];
  return place.kind === "loading" ? [...parts, place.part] : parts;
}

/** The files to fetch now, so that they are there when wanted. @param {State} state @returns {PartName[]} */
export function partsAhead({ place, dialog }) {
  if (sessionOf(place)?.view) return ["rules"];
  if (dialog?.kind === "pair" || (place.kind === "loading" && place.route.kind === "local")) return ["room", "local"];
  if (dialog?.kind === "gather") return ["room", "gathering"];
  return dialog && "order" in dialog ? ["room"] : [];
}

/**
 * Whether the page must reload to get a file. In a room, the rules are not worth that unless the player asks.
 * @param {State} state @param {Set<PartName>} missing
 */
export function isStuck(state, missing) {
  return partsNeeded(state).some((name) => missing.has(name) && !(name === "rules" && sessionOf(state.place)));
}

/**
 * Whether a reload would lose nothing and interrupt nobody. It is never so on the invitation, where a
 * reload could lead to ships while the guest is looking.
 * @param {State} state
 */
export function isQuiet({ place, dialog, form }) {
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
