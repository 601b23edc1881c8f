// When the page offers notices and gives out its subscription, and how a notice is worded.
import { turnOn } from "../../public/src/features/notices/switch.ts";
import { wordNotice } from "../../public/src/service-worker/notice-text.ts";
import { noteFirstVisit } from "../../public/src/storage/first-visit.ts";
import { WORDS } from "../support/inputs.js";
import { BATTLE, expect, fakeStore, flushPromises, newTab, state, test } from "./support.js";

const SUBSCRIPTION = { endpoint: "https://fcm.googleapis.com/send/1" };
const WAITING = { ...BATTLE, to_move: "guest", host: { ready: true }, guest: { online: false } };

function withPush(tab, { notices = false, support = "yes", agrees = true, subscription = SUBSCRIPTION } = {}) {
  const push = { support: () => support, isAllowed: () => agrees, ask: async () => agrees };
  tab.services.push = {
    ...push,
    subscribe: async () => subscription,
  };
  Object.assign(tab.page, { saveSettings: (changes) => Object.assign(tab.page.settings, changes) }).saveSettings({
    notices,
  });
  return tab;
}

const notifies = ({ sent }) => sent.filter(({ type }) => type === "notify").map(({ subscription }) => subscription);

/** As the app does at each draw. The first one fetches the subscription. */
async function draw(session) {
  for (let draws = 0; draws < 3; draws++) await flushPromises(session.updateSubscription());
}

test("a live game sends the subscription only as the page is hidden or left, and then once", async (t) => {
  const leavings = [(tab) => Object.assign(tab.page, { visible: false }), (_, session) => session.end()];
  for (const leave of leavings) {
    const tab = withPush(newTab(t), { notices: true });
    const [session, transport] = tab.enter(BATTLE);
    await draw(session);
    expect(notifies(transport)).toEqual([]);
    leave(tab, session);
    await draw(session);
    expect(notifies(transport)).toEqual([SUBSCRIPTION]);
  }
});

test("long turns or an absent opponent send it at once, and again if the reply is lost", async (t) => {
  for (const fields of [{ mode: "long" }, WAITING]) {
    const [session, transport] = withPush(newTab(t), { notices: true }).enter(fields);
    await draw(session);
    await transport.goDown("lost");
    transport.receive(state(fields));
    await draw(session);
    expect(notifies(transport)).toEqual([SUBSCRIPTION, SUBSCRIPTION]);
  }
});

test("a watcher, practice and a party's room never send it", async (t) => {
  for (const fields of [{ you: null }, { guest: { bot: "easy" } }, { arranged: "gathering" }]) {
    const [session, transport] = withPush(newTab(t), { notices: true }).enter({ mode: "long", ...fields });
    await draw(session);
    expect(notifies(transport)).toEqual([]);
  }
});

test("notices are offered once, to a player who waits for an absent friend, after the first visit", (t) => {
  const local = fakeStore();
  const offers = (fields, push) => withPush(newTab(t, { local }), push).enter(fields)[0].subscriber.isOffering;
  const { wait } = newTab(t);
  noteFirstVisit(local);
  expect(offers(WAITING)).toBe(false);
  wait(2 * 60 * 60 * 1000);
  noteFirstVisit(local);
  expect([offers(BATTLE), offers(WAITING, { support: "no" }), offers(WAITING, { notices: true })]).toEqual([
    false,
    false,
    false,
  ]);
  expect([offers(WAITING), offers(WAITING)]).toEqual([true, false]);
});

test("a refused subscription is sent again, unless its service is unknown, which turns notices off", async (t) => {
  const tab = withPush(newTab(t), { notices: true });
  const [session, transport] = tab.enter({ mode: "long" });
  for (const reason of ["unavailable", "bad_subscription"]) {
    await draw(session);
    await transport.reply({ type: "refused", reason });
  }
  await draw(session);
  expect([notifies(transport).length, tab.page.settings.notices]).toEqual([2, false]);
  expect(tab.callsTo("toast")).toEqual([{ kind: "refused", reason: "bad_subscription" }]);
});

test("a subscribed page says that it is leaving, so that what it has shown is not sent as a notice", async (t) => {
  const [session, transport] = withPush(newTab(t), { notices: true }).enter({ mode: "long" });
  await draw(session);
  session.end();
  expect(transport.sent.at(-1)).toEqual({ type: "visibility", visible: false });
});

test("turning notices on tells each game with a person, except the one on screen and one with a clock", async (t) => {
  const tab = withPush(newTab(t));
  for (const [digit, fields] of Object.entries({ 1: {}, 2: { over: true }, 3: { practice: true }, 4: {}, 5: {} }))
    tab.services.seats.remember({
      code: digit.repeat(6),
      token: digit.repeat(32),
      seat: "host",
      name: "Sara",
      ...fields,
    });
  tab.services.http.fetchView = async (code) => state({ clock: code === "555555" ? 30 : null });
  await flushPromises(await turnOn(tab.page, tab.services, "444444"));
  for (const transport of tab.transports) {
    transport.receive(state());
    await transport.reply(state());
  }
  const told = tab.transports.map((transport) => [transport.token[0], ...notifies(transport), transport.stopped]);
  expect(told).toEqual([..."12"].map((game) => [game, SUBSCRIPTION, true]));
});

test("a refusal or a failure leaves notices off, and says which", async (t) => {
  for (const [push, key] of [
    [{ agrees: false }, "notices.refused"],
    [{ subscription: null }, "notices.failed"],
  ]) {
    const tab = withPush(newTab(t), push);
    await turnOn(tab.page, tab.services, null);
    expect([tab.page.settings.notices, tab.callsTo("toast")[0].phrase]).toEqual([false, [key]]);
  }
});

test("a notice is worded in the player's language, and a name stays text", () => {
  const blank = { name: null, score: null, won: null, shots: null };
  const worded = (notice, language = "en") => {
    const { title, body } = wordNotice({ ...blank, ...notice }, language);
    return [title, body.replace(/[\u2068\u2069]/g, "")];
  };
  expect(worded({ event: "turn", name: "{mine} $&", score: [9, 6] })).toEqual([
    "Your turn!",
    "With {mine} $& · You 9–6",
  ]);
  expect(worded({ event: "result", name: "Omar", shots: 41 })[1]).toBe("By Omar · Shots: 41");
  expect([true, false, null].map((won) => worded({ event: "over", won })[0])).toEqual([
    "You won!",
    "You lost this one",
    "The game is over",
  ]);
  expect(worded({ event: "something new" })).toEqual(["News from your game", ""]);
  for (const [language, words] of Object.entries(WORDS))
    for (const event of ["joined", "place", "turn", "over", "rematch", "match", "result", "reminder"])
      expect(worded({ event }, language)[0]).toBe(words[`push.${event}`]);
  expect(wordNotice({ ...blank, event: "turn" })).toMatchObject({ lang: "ar", dir: "rtl" });
});
