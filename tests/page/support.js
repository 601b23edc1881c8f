// The page's lower layers with no browser: a session is handed its transport, its storage and its player.
import { readMessage } from "../../public/src/game/decode.ts";
import { HeldSeats } from "../../public/src/storage/saved-seats.ts";
import { Passes } from "../../public/src/storage/passes.ts";
import { Session } from "../../public/src/features/room/session.ts";
import { openShelves } from "../../public/src/storage/local-games.ts";
import { useLanguage } from "../../public/src/i18n/words.ts";
import { GUEST_FLEET } from "../../scripts/harness/client.js";
import { WORDS } from "../support/inputs.js";

export { test } from "node:test";
export { expect } from "@playwright/test";

useLanguage("en", WORDS.en);

export const FLEET = GUEST_FLEET;

const SIDE = {
  bot: null,
  online: true,
  keys: 1,
  ready: false,
  wins: 0,
  rematch: false,
  shots: [],
  hits: [],
  sunk: [],
  shown: null,
};

/** A `state` as on the wire: by default the host's, with both seated and nothing placed. */
export function state({ host, guest = {}, ...fields } = {}) {
  return {
    ...{ type: "state", code: "482913", mode: "classic", you: "host", round: 1, began: "create", phase: "placing" },
    ...{ turn: 1, order: "", to_move: null, shots_left: null, winner: null, ending: null, fleet: null },
    ...{ key: fields.you === null ? null : "first", claim: null, ...fields },
    host: { ...SIDE, name: "Sara", ready: Boolean(fields.fleet), ...host },
    guest: guest && { ...SIDE, name: "Omar", ...guest },
  };
}

export const BATTLE = { phase: "battle", fleet: FLEET, to_move: "host", shots_left: 1 };
export const OVER = { phase: "over", fleet: FLEET, winner: "host", ending: "resigned" };
export const VISITOR = { you: null, guest: null };
export const AWAY = { you: null, guest: { online: false } };
export const CLAIM = { seat: "guest", ticket: "0042" };

export const view = (fields) => readMessage(state(fields)).view;

/** Holds JSON text, as the browser's storage does. */
export function memory(texts = {}) {
  return {
    texts,
    read: (key) => JSON.parse(texts[`sufun:${key}`] ?? "null") ?? undefined,
    write: (key, value) => Object.assign(texts, { [`sufun:${key}`]: JSON.stringify(value) }),
  };
}

/** Lets the promises that are ready run. */
export const settle = () => new Promise(setImmediate);

const clocked = new WeakSet();

/** A tab whose server the test plays. `told` is all that reached the player. */
export function newTab(t, { local = memory(), tab = memory(), offerCarry = () => false } = {}) {
  if (!clocked.has(t)) {
    t.mock.timers.enable({ apis: ["setTimeout", "Date"], now: Date.now() });
    t.mock.method(performance, "now", () => Date.now());
  }
  clocked.add(t);
  const [told, transports, posts, looks, asks] = [[], [], [], [], []];
  const note = (kind) => (what) =>
    told.push([kind, typeof what === "string" ? what.replace(/[\u2068\u2069]/g, "") : what]);
  const shell = {
    settings: { reactions: true },
    visible: true,
    whenSeen: (action) => action(),
    ...Object.fromEntries(
      [
        "redraw",
        "toast",
        "announce",
        "play",
        "suspectUpdate",
        "raise",
        "saveSettings",
        "go",
        "resume",
        "showDialog",
        "showPass",
      ].map((kind) => [kind, note(kind)]),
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
        hear: listener.onMessage,
      },
      goDown(outage) {
        for (const resolve of waiting.splice(0)) resolve(null);
        listener.onDown(outage);
        return settle();
      },
      request: (command) => new Promise((resolve) => transport.sent.push(command) && waiting.push(resolve)),
      reply(message) {
        listener.onMessage(message);
        waiting.shift()(message);
        return settle();
      },
      stop() {
        transport.stopped = true;
        for (const resolve of waiting.splice(0)) resolve(null);
      },
    };
    transports.push(transport);
    return transport;
  }
  const post = (_, body, signal) => new Promise((answer) => posts.push({ body, signal, answer }));
  const look = (path, token, pass) => new Promise((answer) => looks.push({ path, token, pass, answer }));
  const fetchQr = async (code, pass) => `qr of ${code} ${pass}`;
  const engine = { canRun: true, perform: (ask) => new Promise((answer) => asks.push({ ask, answer })) };
  const services = {
    openTransport,
    post,
    look,
    fetchQr,
    offerCarry,
    passes: new Passes(local, tab),
    seats: new HeldSeats(local),
    tab,
    browser: local,
    engine,
  };
  Object.assign(services, openShelves({ memory: local, tab }));
  return {
    ...{ shell, services, told, transports, posts, looks, asks, local, tab },
    all: (kind) => told.filter(([other]) => other === kind).map(([, what]) => what),
    wait: (milliseconds) => t.mock.timers.tick(milliseconds),
    /** Gives the session and its transport. */
    enter(first, { code = "482913", offered = null, watchOnly } = {}) {
      const session = new Session(code, shell, services, watchOnly);
      session.start(offered);
      if (first) transports.at(-1).hear(state(first));
      return [session, transports.at(-1)];
    },
  };
}
