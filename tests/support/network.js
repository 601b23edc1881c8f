// A TCP relay on loopback between a browser and the server, which can go wrong as a phone's network does.
import { once } from "node:events";
import { connect, createServer } from "node:net";

const CLOSE_FRAME = 0x88;
const DELAY_MS = 4500;
const SIGN_IN = "HTTP/1.1 200 OK\r\ncontent-type: text/html\r\ncontent-length: 7\r\n\r\nSign in";

export async function startNetwork(target) {
  const links = new Set();
  const network = {
    reachable: true,
    /** New sockets get no answer, and no refusal. */
    hanging: false,
    /** Patterns for the requests that get no answer, that lose their connection, and that arrive late. */
    ignores: null,
    drops: null,
    delays: null,
    /** A pattern for the requests that a captive portal answers. */
    captivePortal: null,
    socketsOpened: 0,
    /** Added to the round trip of every socket. */
    roundTrip: 0,
    socketsStillOpen: () => sockets().filter((link) => !link.hungUp).length,
    /** These drop the open sockets' traffic, from the server or both ways, without closing either end. */
    loseReplies: () => sockets().map((link) => Object.assign(link, { down: false })),
    goSilent: () => sockets().map((link) => Object.assign(link, { up: false, down: false })),
    holdReplies: () => sockets().map((link) => link.server.pause()),
    releaseReplies: () => sockets().map((link) => link.server.resume()),
    cut() {
      for (const link of links) link.end();
    },
    /** Cuts every connection, and refuses new ones until `reachable` is set again. */
    cutOff() {
      network.reachable = false;
      network.cut();
    },
    close() {
      network.cut();
      relay.close();
    },
  };
  const sockets = () => [...links].filter((link) => link.isSocket);

  const relay = createServer((browser) => {
    if (!network.reachable) return browser.destroy();
    const server = connect(new URL(target).port, "127.0.0.1");
    const link = {
      server,
      up: true,
      down: true,
      end: () => links.delete(link) && [browser.destroy(), server.destroy()],
    };
    links.add(link);
    const pass = (to, bytes) =>
      link.isSocket && network.roundTrip ? setTimeout(() => to.write(bytes), network.roundTrip / 2) : to.write(bytes);
    browser.on("data", (bytes) => {
      if (/^GET \S+\/socket /.test(bytes.toString("latin1"))) {
        Object.assign(link, { isSocket: true, up: !network.hanging });
        network.socketsOpened++;
      }
      const [, path] = bytes.toString("latin1").match(/^GET (\S+)/) ?? [];
      if (path && network.ignores?.test(path)) return;
      if (path && network.captivePortal?.test(path)) return browser.write(SIGN_IN);
      if (path && network.drops?.test(path)) return link.end();
      if (path && network.delays?.test(path)) return setTimeout(() => server.write(bytes), DELAY_MS);
      link.hungUp ||= link.isSocket && bytes[0] === CLOSE_FRAME;
      if (link.up) pass(server, bytes);
    });
    server.on("data", (bytes) => link.down && pass(browser, bytes));
    for (const side of [browser, server])
      side.on("error", () => {}).on("close", () => link.up && link.down && link.end());
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  return Object.assign(network, { url: `http://127.0.0.1:${relay.address().port}` });
}
