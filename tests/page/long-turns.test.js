// The replay of the opponent's turn, and handing the turn over.
import { cellsOf } from "../../public/src/game/grid.ts";
import { needsReminder } from "../../public/src/game/seats.ts";
import { newsFor } from "../../public/src/i18n/turn-phrases.ts";
import { afterTurns, expect, FLEET, fakeStore, newTab, OVER, state, test, view } from "./support.js";

const MINE = ["host", "A1 C6 D6 E6"];
const THEIRS = ["guest", "A9 B9 C6 D6 E6 F6 G6"];
const AWAY = { to_move: "guest", guest: { online: false } };

/** How many of the opponent's shots each frame shows, until the replay ends. */
function framesOf(tab, { replay }) {
  const counts = [];
  for (; replay.frame; tab.wait(100)) counts.push(replay.frame.guest.shots.length);
  return [...new Set(counts)];
}

test("opening a game replays the opponent's last turn shot by shot, and says it once", (t) => {
  const tab = newTab(t);
  const [session] = tab.enter(afterTurns([MINE, THEIRS]));
  expect(framesOf(tab, session)).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
  expect(tab.callsTo("play").slice(0, 3)).toEqual(["ownShipHit", "shipLost", "miss"]);
  expect(tab.callsTo("announce")).toEqual([
    expect.stringMatching(/^Omar’s last turn: A9: Hit, B9: Your destroyer sank!, .* G6: Miss. Your turn$/),
  ]);
});

test("a turn that was skipped or watched is not replayed, in this tab or another", (t) => {
  const [skipped, watched] = [fakeStore(), fakeStore()];
  const [session] = newTab(t, { local: skipped }).enter(afterTurns([MINE, THEIRS]));
  session.replay.skip();
  expect(session.replay.frame).toBeNull();
  const [live, transport] = newTab(t, { local: watched }).enter(
    afterTurns([MINE, ["guest", "A9 B9 C6 D6 E6 F6"]], { to_move: "guest" }),
  );
  transport.receive(state(afterTurns([MINE, THEIRS])));
  expect(live.replay.frame).toBeNull();
  for (const local of [skipped, watched]) {
    const offered = local.read("seats")[0].token;
    expect(newTab(t, { local }).enter(afterTurns([MINE, THEIRS]), { offered })[0].replay.frame).toBeNull();
  }
});

test("a hidden page keeps the replay for its return, and starts at the first shot that was missed", (t) => {
  const tab = newTab(t);
  const [session, transport] = tab.enter(afterTurns([MINE, ["guest", "A9 B9"]], { to_move: "guest" }));
  tab.page.visible = false;
  transport.receive(state(afterTurns([MINE, THEIRS])));
  expect(session.replay.frame).toBeNull();
  tab.page.visible = true;
  session.onWake();
  transport.receive(state(afterTurns([MINE, THEIRS])));
  expect(framesOf(tab, session)).toEqual([2, 3, 4, 5, 6, 7]);
});

test("nothing is replayed in another mode, on a clock, to a watcher, after a resignation or once the player has fired", (t) => {
  for (const fields of [{ mode: "streak" }, { clock: 30 }, { you: null }, OVER, { to_move: "guest" }])
    expect(newTab(t).enter(afterTurns([MINE, THEIRS], fields))[0].replay.frame).toBeNull();
  expect(newTab(t).enter(afterTurns([MINE, THEIRS, ["host", "B1"]]))[0].replay.frame).toBeNull();
});

test("the hand-off opens once, as a long turn ends with the friend away", (t) => {
  for (const [fields, dialogs] of [
    [AWAY, ["handOff"]],
    [{ to_move: "guest" }, []],
    [{ ...AWAY, mode: "classic" }, []],
  ]) {
    const tab = newTab(t);
    const [, transport] = tab.enter(afterTurns([["host", "A1 C6 D6"]], { ...fields, to_move: "host" }));
    for (let views = 0; views < 2; views++) {
      transport.receive(state(afterTurns([MINE], fields)));
      tab.wait(2000);
    }
    expect(tab.callsTo("showDialogIfFree")).toEqual(dialogs);
  }
  const opened = newTab(t);
  opened.enter(afterTurns([MINE], AWAY));
  opened.wait(2000);
  expect(opened.callsTo("showDialogIfFree")).toEqual([]);
});

test("the news tells the best of the last turn alone, and the score", () => {
  const news = (cells) => newsFor(view(afterTurns([MINE, THEIRS, ["host", cells]], AWAY)));
  expect(["B4 C4 D4 J1", "B4 C4 D4 A9 B9", "B1 C1", "B1", "J1"].map(news)).toEqual([
    "I sank your cruiser: 4–2. Your turn!",
    "I sank 2 of your ships: 6–2. Your turn!",
    "I hit your fleet 2 times: 3–2. Your turn!",
    "I hit your fleet: 2–2. Your turn!",
    "Your fleet got away this time: 1–2. Your turn!",
  ]);
});

test("a replay of the losing turn keeps the result until it ends, and the winner has news to send", (t) => {
  const turns = [MINE, ["guest", FLEET.flatMap(cellsOf).join(" ")]];
  const lost = { ...OVER, ending: "sunk", winner: "guest", to_move: null };
  const tab = newTab(t);
  const [session, transport] = tab.enter(afterTurns([MINE], AWAY));
  transport.receive(state(afterTurns(turns, lost)));
  expect(framesOf(tab, session)).toHaveLength(18);
  expect([session.stage.kind, tab.callsTo("play").includes("loss")]).toEqual(["end", false]);
  const won = view(afterTurns(turns, { ...lost, you: "guest", host: { online: false } }));
  expect([needsReminder(won), newsFor(won)]).toEqual([true, expect.stringContaining("I sank your whole fleet: 17–1!")]);
});
