// Passes, the invitation that keeps a code open, and what a closed code must not cost.

import { routeOf } from "../../public/src/app/router.ts";
import { GameList } from "../../public/src/features/home/game-list.ts";
import { readCode, readPass } from "../../public/src/game/code.ts";
import { table } from "../support/inputs.js";
import { expect, fakeStore, flushPromises, newTab, state, test, VISITOR } from "./support.js";

const [CODE, PASS] = ["482913", "0123456789abcdef"];
const [MINUTE, DAY] = [60_000, 24 * 60 * 60_000];
const invitation = (open_for = 60 * MINUTE) => ({ type: "invitation", pass: PASS, open_for });

test("a pass is found in a link, a whole invitation or a redirect's address, unless it is damaged", () => {
  const link = `https://play.example/r/${CODE}#pass=${PASS}`;
  for (const text of [
    link,
    `أتحدّاك!\n\u200e${link}.`,
    link.toUpperCase(),
    link.replace("/r/", "/tv/"),
    `https://l.example/?u=${encodeURIComponent(link)}&h=1`,
  ])
    expect([readCode(text).code, readPass(text)], text).toEqual([CODE, PASS]);
  for (const text of [link.slice(0, -1), `${link}0`, CODE]) expect(readPass(text), text).toBeNull();
  const pathOf = (hash) => routeOf({ pathname: `/R/${CODE}/`, search: "", hash }).path;
  expect([`#pass=${PASS}`, `#seat=${"a".repeat(32)}&pass=${PASS}`, "#pass=12"].map(pathOf)).toEqual([
    `/r/${CODE}#pass=${PASS}`,
    `/r/${CODE}#pass=${PASS}`,
    `/r/${CODE}`,
  ]);
});

test("the server's pass is kept for other tabs, and a link's is only tried", (t) => {
  const tab = newTab(t);
  tab.enter(VISITOR)[1].receive(invitation());
  const other = newTab(t, { local: tab.local });
  other.services.passes.offer(CODE, "f".repeat(16));
  expect(other.enter()[1].pass).toBe("f".repeat(16));
  expect(newTab(t, { local: tab.local }).enter()[1].pass).toBe(PASS);
});

test("a seat opens the code when it comes on screen, every five minutes, and as it leaves", async (t) => {
  const tab = newTab(t);
  const [{ invitation: shown }, transport] = tab.enter({ guest: null });
  const counts = [];
  for (const step of [
    () => shown.setShown(true),
    () => tab.wait(5 * MINUTE),
    () => shown.setShown(false),
    () => tab.wait(DAY),
  ]) {
    const before = transport.sent.length;
    step();
    if (transport.sent.length > before) await transport.reply(invitation());
    counts.push(transport.sent.length);
  }
  expect([counts, shown.qr]).toEqual([[1, 2, 3, 3], `qr of ${CODE} ${PASS}`]);
  expect(transport.sent).toEqual(Array(3).fill({ type: "invite", open: true }));
});

test("a watcher never tries to open the code, and learns when it closes and opens again", async (t) => {
  const tab = newTab(t);
  const [{ invitation: shown }, transport] = tab.enter(VISITOR, { watchOnly: true });
  shown.setShown(true);
  const works = [];
  for (const [openFor, wait] of [
    [9 * MINUTE, 9 * MINUTE],
    [0, MINUTE],
    [60 * MINUTE, 0],
  ]) {
    await transport.reply(invitation(openFor));
    works.push(shown.codeWorks);
    tab.wait(wait);
  }
  expect([works, transport.sent]).toEqual([[true, false, true], Array(3).fill({ type: "invite", open: false })]);
});

for (const outage of ["noRoom", "tooFast"]) {
  test(`a new tab that is turned away with ${outage} comes in by the browser's seat`, async (t) => {
    const first = newTab(t);
    const [{ token }] = first.enter({});
    const tab = newTab(t, { local: first.local });
    const [session, refused] = tab.enter();
    await refused.goDown(outage);
    tab.transports.at(-1).receive(state());
    expect([session.token, session.stage.kind]).toEqual([token, "placing"]);
  });
}

test("a room that is gone is forgotten once each of its seats has been turned away", async (t) => {
  const first = newTab(t);
  first.enter({});
  const tab = newTab(t, { local: first.local });
  const [session] = tab.enter();
  for (const index of [0, 1]) await tab.transports[index].goDown("noRoom");
  expect([session.stage.kind, tab.transports.length, tab.services.seats.allAt(CODE)]).toEqual(["closed", 2, []]);
});

test("a party that was found by its code is opened only once its pass has come", async (t) => {
  const tab = newTab(t);
  tab.page.openAsParty = () => tab.calls.push(["takenUp", tab.services.passes.find(CODE)]);
  const [, transport] = tab.enter();
  transport.receive({ type: "gathering", mode: "classic", phase: "open", players: [], departed: [] });
  await transport.reply(invitation());
  expect(tab.callsTo("takenUp")).toEqual([PASS]);
});

test("home fetches with the pass, and warns only in a room's last seven days", async (t) => {
  const tab = newTab(t);
  tab.enter({})[1].receive(invitation());
  const warnings = [];
  for (const left of [7 * DAY + 1, 7 * DAY, DAY + 1, 1, Number.NaN]) {
    const games = new GameList(tab.page, tab.services);
    games.relist();
    tab.fetches.at(-1).answer({ ...state(), expiresAt: Date.now() + left });
    await flushPromises();
    warnings.push(games.cards[0].daysLeft);
  }
  expect([warnings, tab.fetches[0].pass]).toEqual([[undefined, 7, 2, 1, undefined], PASS]);
});

test("what format 7 adds in the browser is read whole", (t) => {
  const [{ code, pass, localStorage }] = table("fixtures/browser-format-7");
  const tab = newTab(t, { local: fakeStore({ ...localStorage }) });
  const [session, transport] = tab.enter({ you: null }, { code });
  tab.transports.at(-1).receive(state({ round: 2, began: "undo", undone_by: "guest" }));
  expect([transport.pass, session.view.you, session.alerts.current]).toEqual([pass, "host", null]);
});
