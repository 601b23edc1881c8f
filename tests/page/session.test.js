import { GameCreator } from "../../public/src/features/new-game/game-creator.ts";
import { BATTLE, expect, FLEET, flushPromises, newTab, OVER, state, test } from "./support.js";

const TOKEN = "a".repeat(32);

test("each session sends on its own transport, at its own address", (t) => {
  const tab = newTab(t);
  const [[first, one], [, other]] = [tab.enter(BATTLE), tab.enter(BATTLE, { code: "777777" })];
  first.fire("C6");
  expect([one, other]).toMatchObject([
    { address: "/api/rooms/482913/socket", sent: [{ type: "fire", round: 1, turn: 1, at: "C6" }] },
    { address: "/api/rooms/777777/socket", sent: [] },
  ]);
});

test("a session that has ended does nothing more", async (t) => {
  const tab = newTab(t);
  const guest = { bot: "hard" };
  const [session, transport] = tab.enter({ ...BATTLE, guest });
  transport.receive({ type: "react", by: "guest", emoji: "gg" });
  transport.receive(state({ ...BATTLE, order: "hg", host: { shots: ["A1"] }, guest: { ...guest, shots: ["B2"] } }));
  session.reactions.send("gg");
  session.send({ type: "resign", round: 1 }).then(() => tab.page.toast("resumed"));
  session.seek(1, true);
  const [callCount, sent] = [tab.calls.length, transport.sent.length];

  session.end();
  await flushPromises();
  tab.wait(60_000);
  expect([transport.stopped, tab.calls.length, transport.sent.length]).toEqual([true, callCount, sent]);
});

test("a new game whose dialog was closed takes no seat and gives no answer", async (t) => {
  const tab = newTab(t);
  const outcomes = [];
  const creators = ["111111", "222222"].map(() => new GameCreator(tab.page, tab.services));
  for (const creator of creators) creator.createRoom("Sara").then((outcome) => outcomes.push(outcome));
  creators[0].end();
  tab.posts[0].answer({ code: "111111" });
  tab.posts[1].answer({ code: "222222" });
  await flushPromises();
  expect(tab.posts.map(({ signal }) => signal.aborted)).toEqual([true, false]);
  expect(outcomes).toEqual([{ kind: "created", address: "/r/222222" }]);
  expect(tab.local.read("seats").map(({ code }) => code)).toEqual(["222222"]);
});

test("the chosen sea and arsenal reach every kind of game on the device, and practice on the server", async (t) => {
  const tab = newTab(t);
  const terms = { sea: "quick", arsenal: true, mode: "streak" };
  const creator = new GameCreator(tab.page, tab.services);
  creator.choose(terms);
  await creator.createPractice("easy");
  creator.createTwoPlayerGame(["Sara", "Omar"]);
  tab.services.engine.canRun = () => false;
  creator.createPractice("easy");
  const requests = [tab.services.games.all[0].setup.practice, tab.engineCalls[0].request.pair, tab.posts[0].body];
  expect(requests).toMatchObject([terms, terms, terms]);
});

test("a new game that fails says what kind of failure it was", async (t) => {
  const tab = newTab(t);
  for (const [answer, problem] of [
    [null, { kind: "unreachable" }],
    [{}, { kind: "unreachable" }],
    [
      { reason: "bad_name", cause: "empty" },
      { kind: "name", cause: "empty" },
    ],
    [{ reason: "too_fast" }, { kind: "refused", reason: "too_fast" }],
  ]) {
    const outcome = new GameCreator(tab.page, tab.services).createRoom("");
    tab.posts.at(-1).answer(answer);
    expect(await outcome).toEqual(problem);
  }
});

test("one command is pending at a time, and none is sent or queued while the transport is down", async (t) => {
  const tab = newTab(t);
  const [session, transport] = tab.enter(BATTLE);
  for (const at of ["C6", "D6"]) session.fire(at);
  await transport.reply({ type: "refused", reason: "stale" });
  transport.goDown("lost");
  session.fire("E6");
  await flushPromises();
  transport.receive(state(BATTLE));
  expect(transport.sent.map(({ at }) => at)).toEqual(["C6"]);
  expect(tab.callsTo("toast")).toEqual([{ kind: "refused", reason: "stale" }, { kind: "offline" }]);
});

test("half-placed ships outlast the freeing of a seat, but not a round that was played elsewhere", (t) => {
  const [session, transport] = newTab(t).enter({});
  session.editor.tap("A1");
  const shipsAfter = (fields) => transport.receive(state(fields)) ?? session.editor.draft.ships;
  expect(shipsAfter({ round: 2, began: "vacate", guest: null })).toEqual(["A1-E1"]);
  expect(shipsAfter({ round: 3, began: "rematch" })).toEqual([]);
  session.editor.tap("A1");
  expect(shipsAfter({ round: 3, began: "rematch" })).toEqual(["A1-E1"]);
  expect(shipsAfter({ round: 3, began: "rematch", fleet: FLEET })).toEqual([]);
});

test("a private link's token is kept only once it proves to hold a seat", (t) => {
  const tab = newTab(t);
  const [stale, trial] = tab.enter(null, { offered: TOKEN });
  expect(stale.busy).toBe(true);
  trial.receive(state({ you: null }));
  expect([trial.stopped, stale.busy, tab.transports[1].token]).toEqual([true, false, stale.token]);
  expect(JSON.stringify([tab.tab.texts, tab.local.texts])).not.toContain(TOKEN);

  tab.enter(BATTLE, { offered: TOKEN });
  expect([tab.tab.read("room:482913").token, tab.local.read("seats")[0].token]).toEqual([TOKEN, TOKEN]);
});

test("shots that were missed are announced in the order that they were fired", (t) => {
  const tab = newTab(t);
  const [, transport] = tab.enter({ ...BATTLE, you: null, mode: "streak" });
  const [host, guest] = [{ shots: ["A1", "A2", "A3"], hits: ["A2"] }, { shots: ["J1"] }];
  transport.receive(state({ ...BATTLE, you: null, to_move: "guest", turn: 5, order: "hghh", host, guest }));
  expect(tab.callsTo("announce")).toEqual([
    "Sara fired at A1: Miss",
    "Omar fired at J1: Miss",
    "Sara fired at A2: Hit",
    "Sara fired at A3: Miss",
    "Omar’s turn",
  ]);
});

test("the computer's salvo plays a shot at a time, as the server counted it, even where a win cuts it short", (t) => {
  const tab = newTab(t);
  const [session, transport] = tab.enter({ ...BATTLE, mode: "salvo", guest: { bot: "easy" } });
  const shots = { host: { shots: ["J10"] }, guest: { bot: "easy", shots: ["A9", "B9"] } };
  transport.receive(state({ ...OVER, mode: "salvo", winner: "guest", ending: "sunk", order: "h4g3g", ...shots }));
  const seen = [750, 750, 2100, 0].map((beat) => {
    const { stage, view } = session;
    tab.wait(beat);
    return [stage.kind, view.guest.shots.length, view.shots_left];
  });
  expect(seen).toEqual([
    ["battle", 0, 4],
    ["battle", 1, 3],
    ["battle", 2, null],
    ["end", 2, null],
  ]);
  expect(tab.callsTo("checkForUpdate")).toEqual([]);
});

test("a review plays on by itself, and stops when it is closed", async (t) => {
  const tab = newTab(t);
  const [session, transport] = tab.enter(OVER);
  session.openReview(session.view);
  const review = { type: "review", round: 1, shots: Array(9).fill({ result: "miss" }) };
  await transport.reply(review);
  session.seek(1, true);
  tab.wait(900);
  expect(session.stage).toMatchObject({ kind: "review", step: 2, playing: true });
  session.closeReview();
  session.openReview(session.view);
  await transport.reply(review);
  tab.wait(900);
  expect(session.stage).toMatchObject({ kind: "review", step: 1, playing: false });
});
