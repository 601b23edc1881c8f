// What happens to a command when the connection is slow, or drops.
import { GameCreator } from "../../public/src/features/new-game/game-creator.ts";
import { BATTLE, CLAIM, expect, FLEET, flushPromises, newTab, OVER, state, test, VISITOR } from "./support.js";

const SALVO = { ...BATTLE, mode: "salvo", shots_left: 3 };

/** The command, the room that it is sent in, and what the room becomes if it happens. */
const COMMANDS = [
  [{ type: "fire", turn: 1, at: "C6" }, BATTLE, { order: "h", host: { shots: ["C6"] } }],
  [{ type: "join", name: "Omar" }, VISITOR, { you: "guest", guest: {} }],
  [{ type: "lock", fleet: FLEET }, {}, { fleet: FLEET }],
  [{ type: "resign" }, BATTLE, OVER],
  [{ type: "show" }, OVER, { host: { shown: FLEET } }],
  [{ type: "rematch", want: true }, OVER, { host: { rematch: true } }],
  [{ type: "rematch", want: true }, OVER, { round: 2, began: "rematch", phase: "placing", winner: null }],
  [{ type: "rematch", want: false }, { ...OVER, host: { rematch: true } }, { host: {} }],
  [{ type: "vacate" }, { you: "guest" }, { ...VISITOR, round: 2, began: "vacate" }],
  [{ type: "eject" }, {}, { guest: null, round: 2, began: "vacate" }],
  [{ type: "claim", seat: "guest" }, { you: null }, { claim: { ...CLAIM, yours: true } }],
  [{ type: "admit", ticket: "0042", allow: true }, { claim: CLAIM }, { claim: null, guest: { keys: 2 } }],
  [{ type: "admit", ticket: "0041", allow: true }, { claim: CLAIM }, { guest: { keys: 2 } }],
  [{ type: "revoke" }, { host: { keys: 2 } }, { host: {} }],
];

test("a command with no reply is pending until the next state, and is reported only if that lacks it", async (t) => {
  for (const [command, room, changes] of COMMANDS) {
    for (const happened of [true, false]) {
      const [session, transport] = newTab(t).enter(room);
      const problems = [];
      const outcome = session.send({ ...command, round: 1 }, { onProblem: (problem) => problems.push(problem) });
      await transport.goDown("lost");
      expect([session.pending?.type, problems]).toEqual([command.type, []]);
      transport.receive(state({ ...room, ...(happened && changes) }));
      expect(await outcome, command.type).toBe(happened);
      expect([session.pending, transport.sent.length]).toEqual([null, 1]);
      expect(problems).toEqual(happened ? [] : [{ kind: "lost", shot: command.type === "fire" }]);
    }
  }
});

test("a command for another seat is judged by that seat, when its reply is lost", async (t) => {
  const outcomes = [];
  for (const ready of [false, true]) {
    const [session, transport] = newTab(t).enter({ you: null });
    const outcome = session.send({ type: "lock", round: 1, fleet: FLEET }, { seat: "guest" });
    await transport.goDown("lost");
    transport.receive(state({ you: null, guest: { ready } }));
    outcomes.push(await outcome);
  }
  expect(outcomes).toEqual([false, true]);
});

test("an aim lasts for its turn, through the landing of its salvo's earlier shots", (t) => {
  const aimAfter = (fields) => {
    const tab = newTab(t);
    tab.page.settings.aim = true;
    const [session, transport] = tab.enter(BATTLE);
    session.fire("C6");
    transport.receive(state({ ...BATTLE, ...fields }));
    return [session.firing.aimed, ...transport.sent];
  };
  expect(aimAfter({ guest: { online: false } })).toEqual(["C6"]);
  expect(aimAfter({ turn: 2, order: "g", guest: { shots: ["A1"] } })).toEqual([null]);
  expect(aimAfter({ turn: 2, order: "h", host: { shots: ["A1"] } })).toEqual(["C6"]);
  expect(aimAfter({ turn: 2, order: "h", host: { shots: ["C6"] } })).toEqual([null]);
});

test("a salvo's taps are sent at once and in order, up to the shots that are left", async (t) => {
  const tab = newTab(t);
  const [session, transport] = tab.enter(SALVO);
  for (const at of ["A1", "A1", "B1"]) session.fire(at);
  await transport.reply(state({ ...SALVO, turn: 2, shots_left: 2, order: "3h", host: { shots: ["A1"] } }));
  for (const at of ["C1", "D1"]) session.fire(at);
  expect(transport.sent.map(({ turn, at }) => `${turn} ${at}`)).toEqual(["1 A1", "2 B1", "3 C1"]);
  expect([session.firing.pendingShots.map(({ at }) => at), tab.callsTo("toast")]).toEqual([["B1", "C1"], []]);

  await transport.goDown("lost");
  transport.receive(state({ ...SALVO, turn: 3, shots_left: 1, order: "3h2h", host: { shots: ["A1", "B1"] } }));
  await flushPromises();
  expect([session.firing.pendingShots, tab.callsTo("toast")]).toEqual([[], [{ kind: "lost", shot: true }]]);
  expect(transport.sent).toHaveLength(3);
});

test("taps behind the winning shot are dropped without a complaint", async (t) => {
  const tab = newTab(t);
  const [session, transport] = tab.enter(SALVO);
  for (const at of ["A1", "B1"]) session.fire(at);
  await transport.reply(state(OVER));
  await transport.reply({ type: "refused", reason: "wrong_phase" });
  expect([session.pending, tab.callsTo("toast")]).toEqual([null, []]);
});

test("a name is remembered only once the server has taken it, and a seat only if it was given", async (t) => {
  const tab = newTab(t);
  const [session, transport] = tab.enter(VISITOR);
  session.join(session.view, "x".repeat(21), () => {});
  await transport.reply({ type: "refused", reason: "bad_name" });
  new GameCreator(tab.page, tab.services).createRoom("");
  tab.posts[0].answer({ reason: "bad_name" });
  session.join(session.view, "Lost", () => {});
  await transport.goDown("lost");
  expect(tab.local.read("seats")).toHaveLength(1);
  transport.receive(state(VISITOR));
  await flushPromises();
  expect([tab.callsTo("saveSettings"), tab.local.read("seats"), session.stage.kind]).toEqual([[], [], "join"]);

  session.join(session.view, "Omar", () => {});
  await transport.reply(state({ you: "guest" }));
  expect(tab.callsTo("saveSettings")).toEqual([{ name: "Omar", gender: null }]);
});

test("Undo takes back the last change, whatever it was, and also in a new tab", (t) => {
  const tab = newTab(t);
  const [{ editor }] = tab.enter({});
  const steps = [() => editor.tap("A1"), () => editor.tap("A3"), () => editor.drop("A1", "A9"), () => editor.shuffle()];
  const before = steps.map((step) => {
    const { ships } = editor.draft;
    step();
    return ships;
  });
  const other = newTab(t, { local: tab.local });
  other.enter({ you: null });
  other.transports.at(-1).receive(state());
  const [{ editor: later }] = other.enter({});
  expect(later.draft).toEqual(editor.draft);
  expect(before.map(() => later.undo() ?? later.draft.ships)).toEqual(before.toReversed());
  expect(other.callsTo("announce").slice(1, 3)).toEqual(["The last change is undone.", "Battleship taken back."]);
});

test("Undo passes over what changed no ship, and does nothing while Confirm is pending", async (t) => {
  const tab = newTab(t);
  const [session, transport] = tab.enter({});
  const { editor } = session;
  for (const cell of ["A1", "A3", "A4"]) editor.tap(cell);
  editor.rotate();
  session.send({ type: "lock", round: 1, fleet: [] });
  const callCount = tab.calls.length;
  editor.undo();
  expect(tab.calls).toHaveLength(callCount);
  await transport.reply({ type: "refused", reason: "unavailable" });
  editor.undo();
  expect(editor.draft).toEqual({ ships: ["A1-E1"], across: false });
});
