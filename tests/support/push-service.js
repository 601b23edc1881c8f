// A push service on loopback. It checks each request and decrypts it with libraries that share no code with the server.
import { createECDH, createHash } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import ece from "http_ece";
import { importJWK, jwtVerify } from "jose";
import { test as base, expect } from "./fixtures.js";

const seeded = (seed) => createHash("sha256").update(seed).digest();

async function verifyVapid(authorization, audience) {
  const [, token, key] = authorization.match(/^vapid t=(\S+), k=(\S+)$/);
  const [x, y] = [1, 33].map((from) => Buffer.from(key, "base64url").toString("base64url", from, from + 32));
  const { payload } = await jwtVerify(token, await importJWK({ kty: "EC", crv: "P-256", x, y }, "ES256"), { audience });
  return { key, claims: payload };
}

async function startPushService() {
  const [browsers, faults] = [new Map(), []];
  const server = createServer(async (request, response) => {
    try {
      const { pushes, answers, privateKey, authSecret } = browsers.get(request.url);
      const { headers } = request;
      expect([request.method, headers["content-encoding"]]).toEqual(["POST", "aes128gcm"]);
      const text = ece.decrypt(await buffer(request), { version: "aes128gcm", privateKey, authSecret }).toString();
      pushes.push({ text, notice: JSON.parse(text), headers, ...(await verifyVapid(headers.authorization, origin)) });
      const answer = answers.shift() ?? [201];
      if (answer !== "hang") response.writeHead(...answer).end();
    } catch (fault) {
      faults.push(`${request.url}: ${fault}`);
      response.writeHead(400).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;

  /** A new browser. `answers` are the service's first ones, each as `writeHead`'s arguments or "hang". */
  function subscribe(...answers) {
    const [path, privateKey] = [`/send/browser-${browsers.size}`, createECDH("prime256v1")];
    privateKey.setPrivateKey(seeded(path));
    const [authSecret, pushes] = [seeded(`auth ${path}`).subarray(0, 16), []];
    browsers.set(path, { pushes, answers, privateKey, authSecret });
    const keys = { p256dh: privateKey.getPublicKey("base64url"), auth: authSecret.toString("base64url") };
    const events = () => pushes.map(({ notice }) => notice.event);
    return {
      subscription: { endpoint: origin + path, expirationTime: null, keys },
      pushes,
      /** Waits until these are all the events that have come, and gives the last push. */
      got: (...wanted) =>
        expect
          .poll(events, { timeout: 40_000 })
          .toEqual(wanted)
          .then(() => pushes.at(-1)),
    };
  }
  return { origin, subscribe, faults, server };
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  async pushService({}, use) {
    const { faults, server, ...service } = await startPushService();
    await use(service);
    server.close().closeAllConnections();
    expect(faults).toEqual([]);
  },

  /** A server that may post to `pushService`, behind the probe. */
  async pushingServer({ probedServer, pushService }, use) {
    await use(await probedServer({ PUSH_ORIGINS: pushService.origin }));
  },
});
