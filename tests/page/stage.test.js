import { EMPTY_FORM, isQuiet, isStuck } from "../../public/src/app/state.ts";
import { canReload, isDialogRelevant, needsReload } from "../../public/src/features/room/controller.ts";
import { nextStage } from "../../public/src/features/room/session/next-stage.ts";
import { firstStage, intentOf } from "../../public/src/features/room/session/stage.ts";
import { AWAY, BATTLE, expect, FLEET, OVER, test, VISITOR, view } from "./support.js";

const viewEvent = (fields, facts) => ({
  type: "view",
  view: view(fields),
  halfPlaced: false,
  holdsOtherSeat: false,
  lost: null,
  ...facts,
});
const choose = (intent) => ({ type: "choose", intent });
const down = (outage) => ({ type: "down", outage });
const after = (...events) => events.reduce(nextStage, firstStage("inviting"));

const ALONE = { guest: null };
const CLAIMED = { ...AWAY, claim: { seat: "guest", ticket: "0042", yours: true } };
const HALF_PLACED = { halfPlaced: true };
const STRANGER_AWAY = { arranged: "queue", guest: { online: false } };
const REVIEW = { type: "openReview", round: 1, shots: [{}, {}, {}] };

/** Each step is an event and the stage that it must lead to. */
const JOURNEYS = {
  "a stranger is waited for only until they have been seen, in each round": [
    [viewEvent(STRANGER_AWAY), "awaiting-stranger"],
    [viewEvent(STRANGER_AWAY), "awaiting-stranger"],
    [viewEvent({ arranged: "queue" }), "placing"],
    [viewEvent(STRANGER_AWAY), "placing"],
    [viewEvent({ ...STRANGER_AWAY, ...OVER }), "end"],
    [viewEvent({ ...STRANGER_AWAY, round: 2, began: "rematch" }), "awaiting-stranger"],
  ],
  "a new tab does not wait for a stranger that another has seen": [
    [viewEvent(STRANGER_AWAY, { met: true }), "placing"],
  ],
  "a visitor to strangers' room is never asked whether they are a player": [
    [viewEvent({ ...STRANGER_AWAY, you: null }), "watch"],
  ],
  "a host with an empty board goes straight from the invitation to placing": [
    [viewEvent(ALONE), "invite"],
    [viewEvent(), "placing"],
    [viewEvent({ fleet: FLEET }), "ready"],
    [viewEvent(BATTLE), "battle"],
    [viewEvent(OVER), "end"],
    [viewEvent({ round: 2, began: "rematch" }), "placing"],
  ],
  "locking with no guest leads back to the invitation, and only a tap leads from it to ships": [
    [viewEvent(ALONE), "invite"],
    [choose("playing"), "placing"],
    [viewEvent({ ...ALONE, fleet: FLEET }), "invite"],
    [choose("playing"), "ready"],
    [viewEvent({ ...ALONE, fleet: FLEET }), "ready"],
    [choose("inviting"), "invite"],
    [viewEvent({ fleet: FLEET }), "guest-arrived"],
    [viewEvent(BATTLE), "guest-arrived"],
    [choose("playing"), "battle"],
  ],
  "half-placed ships are kept from an arriving guest too": [
    [viewEvent(ALONE, HALF_PLACED), "invite"],
    [viewEvent({}, HALF_PLACED), "guest-arrived"],
  ],
  "a refresh leads past the invitation once there is a guest": [[viewEvent({ fleet: FLEET }), "ready"]],
  "when the guest leaves, the host invites again unless busy placing": [
    [viewEvent({}, HALF_PLACED), "placing"],
    [viewEvent({ ...ALONE, round: 2 }, HALF_PLACED), "placing"],
    [viewEvent({ round: 2 }), "placing"],
    [viewEvent({ ...ALONE, round: 3 }), "invite"],
  ],
  "practice has no invitation": [[viewEvent({ guest: { bot: "easy" } }, HALF_PLACED), "placing"]],
  "a visitor who found the room full gets the form when the seat is freed, and a watcher gets the QR code": [
    [viewEvent({ you: null }), "watch"],
    [viewEvent(VISITOR), "join"],
    [choose("watching"), "seat-free"],
    [viewEvent({ you: null }), "watch"],
    [viewEvent(VISITOR), "seat-free"],
  ],
  "a guest who is removed is told, until they choose": [
    [viewEvent({ you: "guest" }), "placing"],
    [viewEvent({ ...VISITOR, round: 2 }), "removed"],
    [viewEvent({ you: null, round: 2 }), "removed"],
    [choose("waiting"), "watch"],
  ],
  "a guest who was removed while away is told too": [[viewEvent(VISITOR, { lost: "seat" }), "removed"]],
  "a visitor who finds a player offline is asked, and may be refused or let in": [
    [viewEvent(AWAY), "reclaim"],
    [viewEvent(CLAIMED), "claim-sent"],
    [viewEvent(AWAY), "reclaim"],
    [viewEvent(CLAIMED), "claim-sent"],
    [viewEvent({ you: "guest", guest: { ready: true } }), "ready"],
  ],
  "a watcher is not asked when a player goes offline, but can say so": [
    [viewEvent({ you: null }), "watch"],
    [viewEvent(AWAY), "watch"],
    [choose("reclaiming"), "reclaim"],
    [viewEvent(VISITOR), "join"],
  ],
  "a tab that is still asking offers the seat that another tab has been given": [
    [viewEvent(AWAY), "reclaim"],
    [viewEvent(AWAY, { holdsOtherSeat: true }), "join"],
  ],
  "nobody is asked in a practice room, where no one could answer": [
    [viewEvent({ you: null, host: { online: false }, guest: { bot: "easy" } }), "watch"],
  ],
  "a browser that holds a seat is asked, even in a full room": [
    [viewEvent({ you: null }, { holdsOtherSeat: true }), "join"],
    [choose("watching"), "watch"],
    [viewEvent({ you: null }, { holdsOtherSeat: true }), "watch"],
  ],
  "a review outlasts a rematch offer but not the round, and a late one is dropped": [
    [viewEvent(OVER), "end"],
    [REVIEW, "review"],
    [viewEvent({ ...OVER, guest: { rematch: true } }), "review"],
    [viewEvent({ round: 2 }), "placing"],
    [REVIEW, "placing"],
  ],
  "a watcher's review closes back to watching": [
    [viewEvent({ ...OVER, you: null }), "watch"],
    [REVIEW, "review"],
    [{ type: "closeReview" }, "watch"],
  ],
  "only a final outage covers the game, which is still there behind it": [
    [down("unreadable"), "connecting"],
    [viewEvent(BATTLE), "battle"],
    [down("lost"), "battle"],
    [down("seatReplaced"), "closed"],
    [viewEvent(OVER), "closed"],
    [{ type: "reconnect" }, "end"],
  ],
  "a later protocol covers the invitation, and does not lead from it to ships": [
    [viewEvent({ ...ALONE, fleet: FLEET }), "invite"],
    [down("outdated"), "closed"],
    [viewEvent(BATTLE), "closed"],
    [{ type: "reconnect" }, "guest-arrived"],
  ],
};

for (const [title, steps] of Object.entries(JOURNEYS)) {
  test(title, () => {
    const kinds = steps.map((_, index) => after(...steps.slice(0, index + 1).map(([event]) => event)).kind);
    expect(kinds).toEqual(steps.map(([, kind]) => kind));
  });
}

test("the saved intent brings a refreshed tab back to its stage", () => {
  for (const [fields, intent] of [
    [ALONE, "inviting"],
    [ALONE, "playing"],
    [VISITOR, "watching"],
    [VISITOR, "playing"],
    [VISITOR, "removed"],
    [AWAY, "waiting"],
    [AWAY, "reclaiming"],
  ]) {
    const stage = after(viewEvent(fields), choose(intent));
    expect(nextStage(firstStage(intentOf(stage)), viewEvent(fields))).toEqual(stage);
  }
});

test("a review stays within its shots", () => {
  const seek = (step) => after(viewEvent(OVER), REVIEW, { type: "seek", step, playOn: true });
  expect([0, 9].map(seek)).toMatchObject([
    { step: 1, playing: true },
    { step: 3, playing: false },
  ]);
});

test("a dialog closes when the room has moved past it", () => {
  const openedOn = after(viewEvent(BATTLE));
  const stillOpen = (event) =>
    ["menu", "device", "resign"].filter((kind) => isDialogRelevant(kind, openedOn, nextStage(openedOn, event)));
  expect(stillOpen(viewEvent({ ...BATTLE, turn: 2 }))).toEqual(["menu", "device", "resign"]);
  expect(stillOpen(viewEvent({ ...BATTLE, round: 2 }))).toEqual(["menu", "device"]);
  expect(stillOpen(viewEvent(VISITOR))).toEqual(["menu"]);
  expect(stillOpen(down("noRoom"))).toEqual([]);
});

test("freeing the seat is on offer until the first shot, and an answer only for the claim that was read", () => {
  const staysOpen = (kind, first, next) => isDialogRelevant(kind, after(viewEvent(first)), after(viewEvent(next)));
  expect([BATTLE, { ...BATTLE, turn: 2 }].map((next) => staysOpen("vacate", { fleet: FLEET }, next))).toEqual([
    true,
    false,
  ]);
  const claims = ["0042", "0043"].map((ticket) => ({ claim: { seat: "guest", ticket } }));
  expect([...claims, {}].map((next) => staysOpen("admit", claims[0], next))).toEqual([true, false, false]);
});

test("a moment is quiet only where a reload loses nothing, and shows no ship to a guest", () => {
  const home = { controller: {}, dialog: null, form: EMPTY_FORM };
  const inRoom = (stage, busy = false) => canReload({ stage, busy });
  expect([home, { ...home, dialog: {} }, { ...home, form: { code: "48" } }].map(isQuiet)).toEqual([true, false, false]);
  for (const events of [[], [viewEvent(OVER)], [viewEvent({ you: null })]])
    expect([inRoom(after(...events)), events]).toEqual([true, events]);
  for (const events of [
    [viewEvent(ALONE)],
    [viewEvent(ALONE), viewEvent({ fleet: FLEET })],
    [viewEvent()],
    [viewEvent({ fleet: FLEET })],
    [viewEvent(BATTLE)],
    [viewEvent({ ...BATTLE, you: null })],
    [viewEvent(OVER), REVIEW],
    [viewEvent(OVER), down("seatReplaced")],
  ])
    expect([inRoom(after(...events)), events]).toEqual([false, events]);
  expect(inRoom(after(viewEvent(OVER)), true)).toBe(false);
});

test("a later protocol reloads the page at once, but waits for a tap where a guest may be looking", () => {
  const reloadsAfter = (events) => needsReload(after(...events, down("outdated")));
  expect([[], [viewEvent()], [viewEvent(BATTLE)]].map(reloadsAfter)).toEqual([true, true, true]);
  expect([[viewEvent(ALONE)], [viewEvent(ALONE), viewEvent({ fleet: FLEET })]].map(reloadsAfter)).toEqual([
    false,
    false,
  ]);
});

test("missing rules are worth a reload on home, but not in a room", () => {
  const states = [
    { route: { kind: "home" }, controller: {} },
    { route: { kind: "room" }, controller: { room: () => ({}) } },
    { route: { kind: "room" }, controller: {} },
  ].map((state) => ({ ...state, dialog: { kind: "rules" } }));
  const stuckWithout = (name) => states.map((state) => isStuck(state, new Set([name])));
  expect([stuckWithout("rules"), stuckWithout("room")]).toEqual([
    [true, false, true],
    [false, true, true],
  ]);
});
