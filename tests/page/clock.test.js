import { summarise } from "../../public/src/game/review-summary.ts";
import { BATTLE, expect, FLEET, newTab, OVER, state, test } from "./support.js";

const TIMED = { ...BATTLE, clock: 30, due_in: 30_000 };
const LATE = { ...TIMED, turn: 2, order: "h", to_move: "guest", host: { shots: ["B2"], clock_shots: ["B2"] } };

test("the time is counted from due_in, and its one warning outlasts a new view of the same turn", (t) => {
  const tab = newTab(t);
  const [{ countdown }, transport] = tab.enter({ ...TIMED, due_in: 12_400 });
  const after = (milliseconds) => {
    tab.wait(milliseconds);
    return [countdown.left.seconds, countdown.left.urgent];
  };
  expect([after(399), after(1), after(1000), after(1000)]).toEqual([
    [13, false],
    [12, false],
    [11, false],
    [10, true],
  ]);
  transport.receive(state({ ...TIMED, due_in: 9000 }));
  for (let second = 0; second < 20; second++) tab.wait(1000);
  expect([countdown.left.seconds, tab.callsTo("announce"), tab.callsTo("play")]).toEqual([
    0,
    ["Hurry: 10 seconds left."],
    ["hurry"],
  ]);

  transport.receive(state({ ...OVER, clock: 30 }));
  expect(countdown.left).toBe(null);
});

test("someone else's last seconds are spoken, with no sound", (t) => {
  for (const whose of [{ to_move: "guest" }, { you: null }, { phase: "placing", to_move: null, fleet: FLEET }]) {
    const tab = newTab(t);
    tab.enter({ ...TIMED, due_in: 3000, ...whose });
    const name = whose.you === null ? "Sara" : "Omar";
    expect([tab.callsTo("announce"), tab.callsTo("play")]).toEqual([[`${name} has 3 seconds left.`], []]);
  }
});

test("a whole fleet that was never confirmed is locked just in time, and half of one is not", (t) => {
  for (const whole of [true, false]) {
    const tab = newTab(t);
    const [{ editor }, transport] = tab.enter({ clock: 30, due_in: 4000 });
    if (whole) editor.shuffle();
    else editor.tap("A1");
    const sentAfterASecond = () => tab.wait(1000) ?? transport.sent.length;
    expect([sentAfterASecond(), sentAfterASecond(), sentAfterASecond()]).toEqual([0, +whole, +whole]);
    if (whole) expect(transport.sent).toEqual([{ type: "lock", round: 1, fleet: editor.draft.ships }]);
  }
});

test("a shot that the clock beat is reported as the clock's, and not as a refusal", async (t) => {
  const tab = newTab(t);
  const [session, transport] = tab.enter(TIMED);
  session.fire("C6");
  transport.receive(state(LATE));
  await transport.reply({ type: "refused", reason: "stale" });
  expect(tab.callsTo("toast")).toMatchObject([{ phrase: ["say.clockShot", { cell: "B2", result: "Miss" }] }]);
  expect(session.pending).toBe(null);
});

test("a page takes control back by itself only on returning to the front, and otherwise at a tap", async (t) => {
  const tab = newTab(t);
  const onAuto = state({ ...LATE, host: { ...LATE.host, auto: true } });
  const [session, transport] = tab.enter(TIMED);
  const helms = () => transport.sent.filter(({ type }) => type === "helm").length;
  transport.receive(onAuto);
  expect([helms(), tab.callsTo("announce")]).toEqual([
    0,
    expect.arrayContaining([expect.stringMatching(/ran out of time twice/)]),
  ]);
  for (const [visible, sent] of [
    [false, 0],
    [true, 1],
  ]) {
    tab.page.visible = visible;
    await transport.goDown("lost");
    transport.receive(onAuto);
    expect(helms()).toBe(sent);
  }
  session.fire("C6");
  expect(transport.sent).toEqual(Array(2).fill({ type: "helm", round: 1 }));
});

test("a seat on auto is not called to its turn, and a room that has closed counts nothing", async (t) => {
  const tab = newTab(t);
  const host = { ...LATE.host, auto: true };
  const [session, transport] = tab.enter({ ...LATE, host });
  const both = { turn: 4, order: "hgh", guest: { shots: ["A2"] } };
  transport.receive(state({ ...LATE, ...both, host: { ...host, shots: ["B2", "C2"], clock_shots: ["B2", "C2"] } }));
  tab.wait(400);
  expect([session.view.turn, tab.callsTo("announce").includes("Your turn"), tab.callsTo("play")]).toEqual([
    4,
    false,
    ["miss", "miss"],
  ]);
  await transport.goDown("seatReplaced");
  expect(session.countdown.left).toBe(null);
});

test("the reply of a seat on auto is shown a beat after the player's own shot", (t) => {
  const tab = newTab(t);
  const [session, transport] = tab.enter(TIMED);
  const guest = { auto: true, shots: ["B2"], clock_shots: ["B2"] };
  transport.receive(state({ ...TIMED, turn: 3, order: "hg", host: { shots: ["C6"] }, guest }));
  expect(session.view).toMatchObject({ to_move: "guest", guest: { shots: [] } });
  tab.wait(400);
  expect(session.view).toMatchObject({ to_move: "host", guest: { shots: ["B2"] } });
});

test("the clock's shots are marked in the review, and count for neither skill nor blame", async (t) => {
  const [session, transport] = newTab(t).enter({ ...OVER, host: { shots: ["B2", "C6"], clock_shots: ["B2"] } });
  const shot = (by, at, chance) => ({ by, at, chance, best_chance: 0.5, result: "miss" });
  session.openReview(session.view);
  const shots = [shot("host", "B2", 0.1), shot("guest", "B2", 0.1), shot("host", "C6", 0.5)];
  await transport.reply({ type: "review", round: 1, shots });
  const marked = session.stage.shots;
  expect(marked.map(({ byClock }) => byClock)).toEqual([true, false, false]);
  expect(summarise(marked, "host")).toMatchObject({ skill: 1, byClock: 1, costliest: [], luck: -0.5 });
  expect(summarise(marked.slice(0, 1), "host").skill).toBe(null);
});
