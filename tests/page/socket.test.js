// The socket transport in virtual time, against a fake server that is a round trip away.
import { SocketTransport } from "../../public/src/net/socket-transport.ts";
import { PROTOCOL } from "../../public/src/protocol.ts";
import { expect, flushPromises, test } from "./support.js";

const STEP_MS = 50;

function newTransport(t, { roundTrip = 100, tripsToConnect = 3, ...start } = {}) {
  t.mock.timers.enable({ apis: ["setTimeout", "Date"] });
  const net = { roundTrip, hidden: false, refusing: false, sockets: [], outages: [], live: false, ...start };
  function openSocket() {
    const socket = { openedAt: Date.now(), sent: [], dead: false, closed: false };
    socket.say = (message, after = net.roundTrip) =>
      setTimeout(() => socket.dead || socket.onmessage?.({ data: message }), after);
    socket.close = () => Object.assign(socket, { closed: true });
    socket.send = (text) => {
      socket.sent.push(text);
      if (text === "ping") socket.say("pong");
      else if (!net.stuck) socket.say(JSON.stringify({ type: "state", protocol: PROTOCOL, id: JSON.parse(text).id }));
    };
    if (net.refusing) setTimeout(() => socket.onclose?.({ code: net.closeCode ?? 1006 }), net.roundTrip);
    else socket.say(JSON.stringify({ type: "state", protocol: PROTOCOL }), tripsToConnect * net.roundTrip);
    net.sockets.push(socket);
    return socket;
  }
  const listener = {
    pass: net.pass,
    onMessage: () => Object.assign(net, { live: true }),
    onDown: (outage) => Object.assign(net, { live: false }).outages.push([Date.now(), outage]),
  };
  const watch = (watcher) => Object.assign(net, watcher);
  net.transport = new SocketTransport("/", "", listener, {
    openSocket,
    watch,
    isHidden: () => net.hidden,
    random: () => 0,
    isRequestLimitReached: async () => Boolean(net.spent),
  });
  net.wait = (milliseconds) => {
    for (let passed = 0; passed < milliseconds; passed += STEP_MS) t.mock.timers.tick(STEP_MS);
  };
  return net;
}

for (const roundTrip of [3500, 6000]) {
  for (const tripsToConnect of [1, 3]) {
    for (const sudden of [false, true]) {
      const title = `a round trip of ${roundTrip} ms, ${sudden ? "in mid-game" : "from the start"}, with ${tripsToConnect} to connect`;
      test(`${title}, settles within 30 s for good`, async (t) => {
        const net = newTransport(t, { roundTrip: sudden ? 100 : roundTrip, tripsToConnect });
        if (sudden) net.wait(20_000);
        net.roundTrip = roundTrip;
        net.wait(30_000);
        const outages = net.outages.length;
        for (let shot = 0; shot < 100; shot++) {
          const reply = net.transport.request({ type: "sync" });
          net.wait(roundTrip + 700);
          expect(await reply).not.toBeNull();
        }
        expect(net.outages).toHaveLength(outages);
      });
    }
  }
}

test("on a good network a dead socket is noticed within 8 s, also soon after a slow spell", (t) => {
  const net = newTransport(t, { roundTrip: 6000 });
  net.wait(60_000);
  net.roundTrip = 300;
  net.wait(30_000);
  for (let offset = 0; offset < 3000; offset += 250) {
    net.wait(4000 + offset);
    const outages = net.outages.length;
    net.sockets.at(-1).dead = true;
    net.wait(8000);
    expect(net.outages).toHaveLength(outages + 1);
  }
});

test("any message shows that the socket is alive, and the pings go on", (t) => {
  const net = newTransport(t);
  net.wait(1000);
  const [socket] = net.sockets;
  net.roundTrip = 8000;
  for (let second = 0; second < 60; second++) {
    socket.say('{"type":"react"}', 0);
    net.wait(1000);
  }
  expect(net.outages).toEqual([]);
  expect(socket.sent.filter((text) => text === "ping").length).toBeGreaterThan(4);
});

test("a room that answers only pings is given up on", async (t) => {
  const net = newTransport(t);
  net.wait(1000);
  net.stuck = true;
  const reply = net.transport.request({ type: "sync" });
  net.wait(13_000);
  expect(await reply).toBeNull();
});

for (const closeCode of [1006, 4010]) {
  test(`against close code ${closeCode} it backs off to a minute, rests while hidden, and tries at once when asked`, (t) => {
    const net = newTransport(t, { refusing: true, closeCode });
    net.wait(20 * 60_000);
    const [before, last] = net.sockets.slice(-2);
    expect(last.openedAt - before.openedAt).toBe(60_100);
    expect(net.sockets.length).toBeLessThan(35);

    net.hidden = true;
    const attempts = net.sockets.length;
    net.wait(20 * 60_000);
    expect(net.sockets).toHaveLength(attempts);
    net.hidden = false;
    net.onWake();
    expect(net.sockets).toHaveLength(attempts + 1);

    net.wait(5 * 60_000);
    net.refusing = false;
    net.onTap();
    const opened = net.sockets.length;
    net.onTap();
    net.wait(300);
    expect([net.live, net.sockets.length]).toEqual([true, opened]);
  });
}

test("on waking it distrusts its socket at once, and lets go of it after a second even if no other connects", (t) => {
  const net = newTransport(t);
  net.wait(1000);
  net.roundTrip = 1000;
  net.onWake();
  net.wait(950);
  expect([net.live, ...net.sockets.map(({ closed }) => closed)]).toEqual([false, false, false]);
  net.wait(50);
  expect(net.sockets.map(({ closed }) => closed)).toEqual([true, false]);
});

test("a tap replaces a connect that hangs on a network that was good, but cannot starve a slow one", (t) => {
  const net = newTransport(t);
  net.wait(1000);
  net.sockets[0].dead = true;
  net.roundTrip = 1e6;
  net.wait(20_000);
  net.roundTrip = 100;
  net.onTap();
  net.wait(300);
  expect(net.live).toBe(true);

  net.roundTrip = 6000;
  net.onWake();
  for (let second = 0; second < 30; second++) net.wait(1000) ?? net.onTap();
  expect(net.live).toBe(true);
});

test("a connect that fails while the daily quota is spent is reported as that, until one succeeds", async (t) => {
  const net = newTransport(t, { refusing: true, spent: true });
  net.wait(100);
  await flushPromises();
  net.wait(10_000);
  expect(new Set(net.outages.slice(1).map(([, outage]) => outage))).toEqual(new Set(["spent"]));
  Object.assign(net, { refusing: false, spent: false }).wait(20_000);
  net.sockets.at(-1).onclose({ code: 1006 });
  expect(net.outages.at(-1)[1]).toBe("lost");
});

test("a room is told when the page is hidden, or connects hidden, and the queue never is", (t) => {
  const net = newTransport(t, { pass: () => null, hidden: true });
  const reports = ({ sockets }) =>
    sockets.map(({ sent }) => sent.filter((text) => text.includes('"visible":false')).length);
  net.wait(1000);
  Object.assign(net, { hidden: false }).onWake();
  net.wait(1000);
  expect(reports(net)).toEqual([1, 0]);
  Object.assign(net, { hidden: true }).onHide();
  expect(reports(net)).toEqual([1, 1]);
  t.mock.timers.reset();
  const queue = newTransport(t, { hidden: true });
  queue.wait(1000);
  expect(reports(queue)).toEqual([0]);
});
