import { once } from "node:events";
import { readFileSync } from "node:fs";
import { Agent, request } from "node:http";
import { Client, getRoom, nextToken, openRoom, postRoom } from "../../scripts/harness/client.js";
import { expect, test } from "../support/fixtures.js";
import { table } from "../support/inputs.js";

const outcome = async (response) => `${response.status} ${(await response.json()).reason}`;

test("health gives the package's version @quick", async ({ server }) => {
  const { version } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url)));
  expect(await (await fetch(`${server.url}/api/health`)).json()).toEqual({ version });
});

test("each bad request has its status and reason @quick", async ({ server }) => {
  const options = { name: "Zed", token: nextToken() };
  for (const body of [
    "",
    "{",
    "[]",
    { ...options, token: "12" },
    { ...options, bot: "genius" },
    { ...options, mode: 1 },
  ]) {
    expect(await outcome(await postRoom(server.url, body)), JSON.stringify(body)).toBe("400 bad_message");
  }
  for (const [method, path, expected] of [
    ["GET", "/api", "404 not_found"],
    ["GET", "/api/", "404 not_found"],
    ["GET", "/api/rooms/", "404 not_found"],
    ["POST", "/nowhere", "404 not_found"],
    ["GET", "/api/rooms/123456", "400 bad_message"],
    ["GET", "/api/rooms/12/qr.svg", "404 not_found"],
    ["GET", "/api/rooms", "405 bad_method"],
    ["POST", "/api/health", "405 bad_method"],
    ["PROPFIND", "/api/health", "405 bad_method"],
    ["GET", "/api/rooms/123456/socket", "426 upgrade_required"],
  ]) {
    expect(await outcome(await fetch(server.url + path, { method })), `${method} ${path}`).toBe(expected);
  }
});

test("a socket needs both subprotocols @quick", async ({ server }) => {
  for (const offered of ["sufun.v1", nextToken(), "sufun.v1, 1234"]) {
    const headers = {
      connection: "upgrade",
      upgrade: "websocket",
      "sec-websocket-version": "13",
      "sec-websocket-key": Buffer.alloc(16).toString("base64"),
      "sec-websocket-protocol": offered,
    };
    const [response] = await once(request(`${server.url}/api/rooms/123456/socket`, { headers }).end(), "response");
    expect(response.resume().statusCode).toBe(400);
  }
});

test("a wrong or malformed code closes with 4004 @quick", async ({ server }) => {
  for (const code of ["99999999", "12", "%D9%A4"]) expect(await new Client(server.url, code).closed()).toBe(4004);
});

test("a body may be 2 KiB, and no more @quick", async ({ server }) => {
  const options = JSON.stringify({ name: "Zed", token: nextToken() });
  expect((await postRoom(server.url, options.padEnd(2048))).status).toBe(201);
  expect(await outcome(await postRoom(server.url, options.padEnd(2049)))).toBe("413 too_large");
});

test("an oversized body is refused before its end has been sent @quick", async ({ server }) => {
  for (const headers of [{ "content-length": 1e8 }, { "transfer-encoding": "chunked" }]) {
    // On a connection of its own: the server may be closing one that an earlier test left idle.
    const agent = new Agent({ keepAlive: true });
    const unfinished = request(`${server.url}/api/rooms`, { method: "POST", headers, agent });
    unfinished.write("x".repeat(20_000));
    const [response] = await once(unfinished, "response");
    expect(response.statusCode).toBe(413);
    unfinished.on("error", () => {}).destroy();
  }
  expect((await openRoom(server.url)).view.you).toBe("host");
});

test("names are cleaned as the table says, and a refusal names its cause @quick", async ({ server }) => {
  for (const { typed, stored, why } of table("cases/names")) {
    if (stored) expect((await openRoom(server.url, { name: typed })).view.host.name, why).toBe(stored);
    else
      expect(await outcome(await postRoom(server.url, { name: typed, token: nextToken() })), why).toBe("400 bad_name");
  }
  const tooLong = await postRoom(server.url, { name: "x".repeat(21), token: nextToken() });
  expect(await tooLong.json()).toMatchObject({ cause: "too_long" });
});

test("the page and the API carry their protective headers @quick", async ({ server }) => {
  for (const path of [
    "/",
    "/demo",
    "/sw.js",
    "/r/482913",
    "/nowhere",
    "/api/health",
    "/api/nothing",
    "/api/rooms/482913/qr.svg",
  ]) {
    const { headers } = await fetch(server.url + path, { redirect: "manual" });
    expect(headers.get("content-security-policy"), path).toMatch(/^default-src 'none';.* frame-ancestors 'none'/);
    expect(headers.get("content-security-policy"), path).not.toMatch(/'unsafe|https?:|\*/);
    expect(headers.get("x-content-type-options"), path).toBe("nosniff");
    expect(headers.get("referrer-policy"), path).toBe("no-referrer");
    expect(headers.get("content-type").includes("html"), path).toBe(!/^.api|js$/.test(path));
  }
  expect((await fetch(`${server.url}/dist/missing.js`)).status).toBe(404);
});

test("built files have hashed names and are kept for a year; the page, and a file that is gone, are not @quick", async ({
  server,
}) => {
  const caching = async (path) => (await fetch(server.url + path)).headers.get("cache-control");
  const built = (await (await fetch(server.url)).text()).match(/[^"]+\.(js|css)(?=")/g);
  expect(built.join()).toMatch(/room-\w+\.js.*\.css.*\.js/);
  for (const path of built) {
    expect(path).toMatch(/^\/assets\/\w+-\w{8}\./);
    expect(await caching(path)).toBe("public, max-age=31536000, immutable");
  }
  for (const path of ["/", "/demo", "/r/482913", "/sw.js"]) expect(await caching(path), path).toContain("max-age=0");
  expect(await caching("/assets/room-REMOVED1.js")).toBe("no-store");
  expect((await fetch(`${server.url}/js/main.js`)).status).toBe(404);
});

test("a GET of a room gives the token's view, or no_room if there is none @quick", async ({ server }) => {
  const host = await openRoom(server.url);
  const seen = await getRoom(server.url, host.code, host.token);
  expect([seen.headers.get("cache-control"), await seen.json()]).toEqual(["no-store", host.view]);
  expect(await (await getRoom(server.url, host.code)).json()).toMatchObject({ you: null });
  for (const code of ["99999999", "12"]) expect(await outcome(await getRoom(server.url, code))).toBe("404 no_room");
});

test("every page but home previews with its own address and a picture, in full, and the manifest's icons exist @quick", async ({
  server,
}) => {
  const picture = `${server.url}/img/preview.jpg`;
  for (const path of ["/demo", "/daily", "/voyage", "/local/pair-1", "/r/482913", "/tv/482913", "/482913", "/r/a&b'"]) {
    const response = await fetch(`${server.url}${path}?lang=en`);
    expect(response.status, path).toBe(200);
    const page = await response.text();
    const addresses = Array.from(page.matchAll(/"og:(?:url|image)" content="(.*?)"/g), ([, address]) => address);
    expect(addresses).toEqual([server.url + path.replace("&", "&amp;"), picture]);
  }
  const { icons } = await (await fetch(`${server.url}/manifest.webmanifest`)).json();
  for (const address of [picture, ...icons.map(({ src }) => server.url + src)]) {
    expect((await fetch(address)).headers.get("content-type"), address).toMatch(/^image/);
  }
});
