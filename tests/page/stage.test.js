import { routeOf } from "../../public/src/app/router.ts";
import { dialogStands, EMPTY_FORM, isQuiet, isStuck } from "../../public/src/app/state.ts";
import { nextStage } from "../../public/src/features/room/next-stage.ts";
import { firstStage, stanceOf } from "../../public/src/features/room/stage.ts";
import { AWAY, BATTLE, expect, FLEET, OVER, test, VISITOR, view } from "./support.js";

const sees = (fields, facts) => ({
  type: "view",
  view: view(fields),
  halfPlaced: false,
  holdsOtherSeat: false,
  lost: null,
  ...facts,
});
const choose = (stance) => ({ type: "choose", stance });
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
    [sees(STRANGER_AWAY), "meeting"],
    [sees(STRANGER_AWAY), "meeting"],
    [sees({ arranged: "queue" }), "placing"],
    [sees(STRANGER_AWAY), "placing"],
    [sees({ ...STRANGER_AWAY, ...OVER }), "end"],
    [sees({ ...STRANGER_AWAY, round: 2, began: "rematch" }), "meeting"],
  ],
  "a new tab does not wait for a stranger that another has seen": [[sees(STRANGER_AWAY, { met: true }), "placing"]],
  "a visitor to strangers' room is never asked whether they are a player": [
    [sees({ ...STRANGER_AWAY, you: null }), "watch"],
  ],
  "a host with an empty board goes straight from the invitation to placing": [
    [sees(ALONE), "invite"],
    [sees(), "placing"],
    [sees({ fleet: FLEET }), "ready"],
    [sees(BATTLE), "battle"],
    [sees(OVER), "end"],
    [sees({ round: 2, began: "rematch" }), "placing"],
  ],
  "locking with no guest leads back to the invitation, and only a tap leads from it to ships": [
    [sees(ALONE), "invite"],
    [choose("playing"), "placing"],
    [sees({ ...ALONE, fleet: FLEET }), "invite"],
    [choose("playing"), "ready"],
    [sees({ ...ALONE, fleet: FLEET }), "ready"],
    [choose("inviting"), "invite"],
    [sees({ fleet: FLEET }), "guest-arrived"],
    [sees(BATTLE), "guest-arrived"],
    [choose("playing"), "battle"],
  ],
  "half-placed ships are kept from an arriving guest too": [
    [sees(ALONE, HALF_PLACED), "invite"],
    [sees({}, HALF_PLACED), "guest-arrived"],
  ],
  "a refresh leads past the invitation once there is a guest": [[sees({ fleet: FLEET }), "ready"]],
  "when the guest leaves, the host invites again unless busy placing": [
    [sees({}, HALF_PLACED), "placing"],
    [sees({ ...ALONE, round: 2 }, HALF_PLACED), "placing"],
    [sees({ round: 2 }), "placing"],
    [sees({ ...ALONE, round: 3 }), "invite"],
  ],
  "practice has no invitation": [[sees({ guest: { bot: "easy" } }, HALF_PLACED), "placing"]],
  "a visitor who found the room full gets the form when the seat is freed, and a big screen gets the QR code": [
    [sees({ you: null }), "watch"],
    [sees(VISITOR), "join"],
    [choose("watching"), "seat-free"],
    [sees({ you: null }), "watch"],
    [sees(VISITOR), "seat-free"],
  ],
  "a guest who is removed is told, until they choose": [
    [sees({ you: "guest" }), "placing"],
    [sees({ ...VISITOR, round: 2 }), "removed"],
    [sees({ you: null, round: 2 }), "removed"],
    [choose("waiting"), "watch"],
  ],
  "so is one who was away": [[sees(VISITOR, { lost: "seat" }), "removed"]],
  "a visitor who finds a player offline is asked, and may be refused or let in": [
    [sees(AWAY), "reclaim"],
    [sees(CLAIMED), "claim-sent"],
    [sees(AWAY), "reclaim"],
    [sees(CLAIMED), "claim-sent"],
    [sees({ you: "guest", guest: { ready: true } }), "ready"],
  ],
  "a watcher is not asked when a player goes offline, but can say so": [
    [sees({ you: null }), "watch"],
    [sees(AWAY), "watch"],
    [choose("reclaiming"), "reclaim"],
    [sees(VISITOR), "join"],
  ],
  "a tab that is still asking offers the seat that another tab has been given": [
    [sees(AWAY), "reclaim"],
    [sees(AWAY, { holdsOtherSeat: true }), "join"],
  ],
  "nobody is asked in a practice room, where no one could answer": [
    [sees({ you: null, host: { online: false }, guest: { bot: "easy" } }), "watch"],
  ],
  "a browser that holds a seat is asked, even in a full room": [
    [sees({ you: null }, { holdsOtherSeat: true }), "join"],
    [choose("watching"), "watch"],
    [sees({ you: null }, { holdsOtherSeat: true }), "watch"],
  ],
  "a review outlasts a rematch offer but not the round, and a late one is dropped": [
    [sees(OVER), "end"],
    [REVIEW, "review"],
    [sees({ ...OVER, guest: { rematch: true } }), "review"],
    [sees({ round: 2 }), "placing"],
    [REVIEW, "placing"],
  ],
  "a watcher's review closes onto the big screen": [
    [sees({ ...OVER, you: null }), "watch"],
    [REVIEW, "review"],
    [{ type: "closeReview" }, "watch"],
  ],
  "only a final outage covers the game, which is still there behind it": [
    [down("unreadable"), "connecting"],
    [sees(BATTLE), "battle"],
    [down("lost"), "battle"],
    [down("seatCrowded"), "closed"],
    [sees(OVER), "closed"],
    [{ type: "reconnect" }, "end"],
  ],
  "an unknown phase does not lead from the invitation to ships": [
    [sees({ ...ALONE, fleet: FLEET }), "invite"],
    [sees({ phase: "bidding", fleet: FLEET }), "outdated"],
    [sees(BATTLE), "guest-arrived"],
  ],
  "a phase that the page does not know asks for a newer page, until one comes that it knows": [
    [sees({ phase: "bidding" }), "outdated"],
    [sees(BATTLE), "battle"],
  ],
};

for (const [title, steps] of Object.entries(JOURNEYS)) {
  test(title, () => {
    const kinds = steps.map((_, index) => after(...steps.slice(0, index + 1).map(([event]) => event)).kind);
    expect(kinds).toEqual(steps.map(([, kind]) => kind));
  });
}

test("a stance brings a refreshed tab back to its stage", () => {
  for (const [fields, stance] of [
    [ALONE, "inviting"],
    [ALONE, "playing"],
    [VISITOR, "watching"],
    [VISITOR, "playing"],
    [VISITOR, "removed"],
    [AWAY, "waiting"],
    [AWAY, "reclaiming"],
  ]) {
    const stage = after(sees(fields), choose(stance));
    expect(nextStage(firstStage(stanceOf(stage)), sees(fields))).toEqual(stage);
  }
});

test("an aim lasts for its turn, and a review stays within its shots", () => {
  const aimed = [sees(BATTLE), { type: "aim", at: "C6" }];
  expect(after(...aimed, sees({ ...BATTLE, guest: { online: false } })).aimed).toBe("C6");
  expect(after(...aimed, sees({ ...BATTLE, turn: 2 })).aimed).toBeNull();
  expect(after(...aimed, sees({ ...BATTLE, turn: 2, host: { shots: ["A1"] } })).aimed).toBe("C6");
  expect(after(...aimed, sees({ ...BATTLE, turn: 2, host: { shots: ["C6"] } })).aimed).toBeNull();
  const seek = (step) => after(sees(OVER), REVIEW, { type: "seek", step, playOn: true });
  expect([0, 9].map(seek)).toMatchObject([
    { step: 1, playing: true },
    { step: 3, playing: false },
  ]);
});

test("each address has its route", () => {
  for (const [address, route] of [
    ["/", { kind: "home" }],
    ["/demo?lang=en", { kind: "demo" }],
    ["/r/٤٨٢٩١٣.", { kind: "room", code: "482913", offered: null }],
    ["/r/482913#seat=abc", { kind: "room", code: "482913", offered: "abc" }],
    ["/r/abc", { kind: "room", code: "", offered: null }],
    ["/Find/", { kind: "find", path: "/find" }],
    ["/demo/", { kind: "demo", path: "/demo" }],
    ["/482913#seat=abc", { kind: "room", path: "/r/482913", offered: "abc" }],
    ["/٤٨٢٩١٣/", { kind: "room", path: "/r/482913" }],
    ["/R/482913", { kind: "room", path: "/r/482913", watchOnly: false }],
    ["/TV/482913#seat=abc", { kind: "room", path: "/tv/482913", watchOnly: true, offered: null }],
    ["/Daily/", { kind: "local", path: "/daily", id: null }],
    ["/local/pair-0a1b2c3d", { kind: "local", id: "pair-0a1b2c3d" }],
    ["/local", { kind: "lost" }],
    ["/48", { kind: "lost" }],
    ["/page-482913", { kind: "lost" }],
    ["https://play.example//other.example/x", { kind: "lost", path: "/other.example/x" }],
  ]) {
    expect(routeOf(new URL(address, "https://play.example")), address).toMatchObject(route);
  }
});

test("a dialog goes when the room overtakes it", () => {
  const openedOn = after(sees(BATTLE));
  const standing = (event) =>
    ["menu", "device", "resign"].filter((kind) => dialogStands({ kind, openedOn }, nextStage(openedOn, event)));
  expect(standing(sees({ ...BATTLE, turn: 2 }))).toEqual(["menu", "device", "resign"]);
  expect(standing(sees({ ...BATTLE, round: 2 }))).toEqual(["menu", "device"]);
  expect(standing(sees(VISITOR))).toEqual(["menu"]);
  expect(standing(down("noRoom"))).toEqual([]);
});

test("freeing the seat is on offer until the first shot, and an answer only for the claim that was read", () => {
  const stands = (kind, first, next) => dialogStands({ kind, openedOn: after(sees(first)) }, after(sees(next)));
  expect([BATTLE, { ...BATTLE, turn: 2 }].map((next) => stands("vacate", { fleet: FLEET }, next))).toEqual([
    true,
    false,
  ]);
  const claims = ["0042", "0043"].map((ticket) => ({ claim: { seat: "guest", ticket } }));
  expect([...claims, {}].map((next) => stands("admit", claims[0], next))).toEqual([true, false, false]);
});

test("a moment is quiet only where a reload loses nothing, and shows no ship to a guest", () => {
  const home = { place: { kind: "home" }, dialog: null, form: EMPTY_FORM };
  const inRoom = (stage, busy = false) => isQuiet({ ...home, place: { kind: "room", session: { stage, busy } } });
  expect([home, { ...home, dialog: {} }, { ...home, form: { code: "48" } }].map(isQuiet)).toEqual([true, false, false]);
  for (const events of [[], [sees(OVER)], [sees(), sees({ phase: "bidding" })], [sees({ you: null })]])
    expect([inRoom(after(...events)), events]).toEqual([true, events]);
  for (const events of [
    [sees(ALONE)],
    [sees(ALONE), sees({ fleet: FLEET })],
    [sees(ALONE), sees({ phase: "bidding", fleet: FLEET })],
    [sees()],
    [sees({ fleet: FLEET })],
    [sees(BATTLE)],
    [sees({ ...BATTLE, you: null })],
    [sees(OVER), REVIEW],
    [sees(OVER), down("seatCrowded")],
  ])
    expect([inRoom(after(...events)), events]).toEqual([false, events]);
  expect(inRoom(after(sees(OVER)), true)).toBe(false);
});

test("missing rules are worth a reload on home, but not in a room", () => {
  const places = [
    { kind: "home" },
    { kind: "room", session: { stage: after(sees(BATTLE)) } },
    { kind: "loading", part: "room" },
  ];
  const stuckWithout = (part) => places.map((place) => isStuck({ place, dialog: { kind: "rules" } }, new Set([part])));
  expect([stuckWithout("rules"), stuckWithout("room")]).toEqual([
    [true, false, true],
    [false, false, true],
  ]);
});
