// Runs the page's logic without a browser, by giving it a fake page, network and storage.

import { RoomSession } from "../../public/src/features/room/session/session.ts";
import { cellsOf } from "../../public/src/game/grid.ts";
import { newSide, newView } from "../../public/src/game/new-view.ts";
import { useLanguage } from "../../public/src/i18n/words.ts";
import { decode } from "../../public/src/net/decode.ts";
import { openHistory } from "../../public/src/storage/history.ts";
import { openLocalLists } from "../../public/src/storage/local-games.ts";
import { Passes } from "../../public/src/storage/passes.ts";
import { SavedSeats } from "../../public/src/storage/saved-seats.ts";
import { GUEST_FLEET } from "../../scripts/harness/client.js";
import { WORDS } from "../support/inputs.js";

export { test } from "node:test";
export { expect } from "@playwright/test";

useLanguage("en", WORDS.en);

export const FLEET = GUEST_FLEET;

/** A `state` as on the wire: by default the host's, with both seated and nothing placed. */
export function state({ host, guest = {}, ...fields } = {}) {
  return {
    ...newView({}),
    ...{ type: "state", code: "482913", key: fields.you === null ? null : "first", ...fields },
    host: { ...newSide("Sara", fields), ready: Boolean(fields.fleet), ...host },
    guest: guest && { ...newSide("Omar", fields), ...guest },
  };
}

export const BATTLE = { phase: "battle", fleet: FLEET, to_move: "host", shots_left: 1 };
export const OVER = { phase: "over", fleet: FLEET, winner: "host", ending: "resigned" };
export const VISITOR = { you: null, guest: null };
export const AWAY = { you: null, guest: { online: false } };
export const CLAIM = { seat: "guest", ticket: "0042" };

export const view = (fields) => decode(state(fields)).view;

/** Holds JSON text, as the browser's storage does, up to `capacity` letters. */
export function fakeStore(texts = {}) {
  const store = {
    texts,
    capacity: Number.POSITIVE_INFINITY,
    read: (key) => JSON.parse(texts[`sufun:${key}`] ?? "null") ?? undefined,
    write(key, value) {
      const after = { ...texts, [`sufun:${key}`]: JSON.stringify(value) };
      if (Object.values(after).join("").length > store.capacity) return false;
      return value === undefined ? delete texts[`sufun:${key}`] : Object.assign(texts, after);
    },
  };
  return store;
}

/** Lets the promises that are ready run. */
export const flushPromises = () => new Promise(setImmediate);

const withFakeClock = new WeakSet();

/** A tab whose server the test plays. `calls` logs each call to the fake page, as its method and first argument. */
export function newTab(t, { local = fakeStore(), tab = fakeStore(), offerBrowserSwitch = () => false } = {}) {
  if (!withFakeClock.has(t)) {
    t.mock.timers.enable({ apis: ["setTimeout", "Date"], now: Date.now() });
    t.mock.method(performance, "now", () => Date.now());
  }
  withFakeClock.add(t);
  const [calls, transports, posts, fetches, engineCalls] = [[], [], [], [], []];
  const record = (kind) => (what) =>
    calls.push([kind, typeof what === "string" ? what.replace(/[\u2068\u2069]/g, "") : what]);
  const page = {
    form: {},
    settings: { reactions: true, name: "Sara" },
    visible: true,
    whenOnScreen: (action) => action(),
    ...Object.fromEntries(
      [
        "redraw",
        "toast",
        "announce",
        "play",
        "checkForUpdate",
        "showDialogIfFree",
        "saveSettings",
        "go",
        "resume",
        "showDialog",
        "showPass",
      ].map((kind) => [kind, record(kind)]),
    ),
  };
  function openTransport(address, token, listener) {
    const waiting = [];
    const transport = {
      ...{
        address,
        token,
        pass: listener.pass?.(),
        isAway: listener.isAway,
        sent: [],
        stopped: false,
        receive: listener.onMessage,
      },
      goDown(outage) {
        for (const resolve of waiting.splice(0)) resolve(null);
        listener.onDown(outage);
        return flushPromises();
      },
      request: (command) => new Promise((resolve) => transport.sent.push(command) && waiting.push(resolve)),
      reply(message) {
        listener.onMessage(message);
        waiting.shift()(message);
        return flushPromises();
      },
      stop() {
        transport.stopped = true;
        for (const resolve of waiting.splice(0)) resolve(null);
      },
    };
    transports.push(transport);
    return transport;
  }
  const post = (body, signal) => new Promise((answer) => posts.push({ body, signal, answer }));
  const http = {
    createRoom: post,
    createParty: post,
    fetchView: (code, token, pass) => new Promise((answer) => fetches.push({ code, token, pass, answer })),
    fetchQr: async (code, pass) => `qr of ${code} ${pass}`,
  };
  const engine = {
    canRun: () => true,
    perform: (request) => new Promise((answer) => engineCalls.push({ request, answer })),
  };
  const services = {
    openTransport,
    http,
    passes: new Passes(local, tab),
    seats: new SavedSeats(local),
    tab,
    browser: local,
    engine,
    push: { support: () => "no", isAllowed: () => false },
  };
  Object.assign(services, openLocalLists({ browser: local, tab }), openHistory({ browser: local, tab }));
  return {
    ...{ page, services, calls, transports, posts, fetches, engineCalls, local, tab },
    callsTo: (kind) => calls.filter(([other]) => other === kind).map(([, what]) => what),
    wait: (milliseconds) => t.mock.timers.tick(milliseconds),
    /** Opens a room, sends it the `first` view if there is one, and returns the session and its transport. */
    enter(first, { code = "482913", offered = null, watchOnly } = {}) {
      const session = new RoomSession(code, page, services, { watchOnly, offerBrowserSwitch });
      session.start(offered);
      if (first) transports.at(-1).receive(state(first));
      return [session, transports.at(-1)];
    },
  };
}

/** The fields of a battle with long turns, after `turns`: each is a seat and its shots. FLEET is both players'. */
export function afterTurns(turns, fields) {
  const moves = turns.flatMap(([by, cells]) => cells.split(" ").map((at) => ({ by, at })));
  function side(seat) {
    const shots = moves.filter(({ by }) => by === seat).map(({ at }) => at);
    const hits = shots.filter((at) => FLEET.flatMap(cellsOf).includes(at));
    const sunk = FLEET.filter((ship) => cellsOf(ship).every((at) => hits.includes(at)));
    return { ready: true, shots, hits, sunk, ...fields?.[seat] };
  }
  const order = moves.map(({ by }) => by[0]).join("");
  return {
    ...BATTLE,
    mode: "long",
    order,
    turn: moves.length + 1,
    shots_left: 5,
    ...fields,
    host: side("host"),
    guest: side("guest"),
  };
}

/** A battle after these shots, given as "hA1" for the host's at A1. Both sides have FLEET. */
export function afterShots(shots, fields) {
  const side = (seat) => {
    const fired = shots.filter((shot) => shot[0] === seat).map((shot) => shot.slice(1));
    const sunk = FLEET.filter((ship) => cellsOf(ship).every((cell) => fired.includes(cell)));
    return { shots: fired, hits: fired.filter((cell) => FLEET.flatMap(cellsOf).includes(cell)), sunk };
  };
  const order = shots.map((shot) => shot[0]).join("");
  const to_move = order.endsWith("h") ? "guest" : "host";
  return { ...BATTLE, turn: shots.length + 1, order, to_move, host: side("h"), guest: side("g"), ...fields };
}
