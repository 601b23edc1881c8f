// A challenge on the real runtime: its routes and its storage. Its rules are tested in tests/rust.
import { HOST_FLEET, nextToken, postRoom, QUICK_FLEET } from "../../scripts/harness/client.js";
import { numbered, PartyClient, reconnect } from "../../scripts/harness/party.js";
import { hunt, huntOf, openChallenge, seaBegins } from "../../scripts/harness/raid.js";
import { expect, test } from "../support/fixtures.js";

test("a bad request to create a challenge is refused, with its reason @quick", async ({ server }) => {
  const good = { name: "Sara", token: nextToken(), fleet: HOST_FLEET };
  const cases = [
    [good, 201, undefined],
    ["[]", 400, "bad_message"],
    [{ ...good, fleet: undefined }, 400, "bad_message"],
    [{ ...good, token: "x" }, 400, "bad_message"],
    [{ ...good, sea: "lake" }, 400, "bad_message"],
    [{ ...good, name: " " }, 400, "bad_name"],
    [{ ...good, fleet: QUICK_FLEET }, 400, "bad_fleet"],
    [{ ...good, sea: "quick" }, 400, "bad_fleet"],
    [" ".repeat(2049), 413, "too_large"],
  ];
  for (const [body, ...expected] of cases) {
    const response = await postRoom(server.url, body, "/api/challenges");
    expect([response.status, (await response.json()).reason], JSON.stringify(body)).toEqual(expected);
  }
  expect((await fetch(`${server.url}/api/challenges`)).status).toBe(405);
});

test("a challenge's link has a preview of its own, and the page for making one is served", async ({ server }) => {
  async function previewAt(path) {
    const response = await fetch(server.url + path);
    expect(response.status, path).toBe(200);
    const tags = (await response.text()).matchAll(/"og:(\w+)" content="(.*?)"/g);
    return Object.fromEntries([...tags].map(([, name, content]) => [name, content]));
  }
  const [challenge, room] = [await previewAt("/c/123456"), await previewAt("/r/123456")];
  expect(challenge).toMatchObject({ url: `${server.url}/c/123456`, image: `${server.url}/img/challenge.jpg` });
  for (const tag of ["title", "description"]) expect(challenge[tag]).not.toBe(room[tag]);
  expect((await fetch(challenge.image)).headers.get("content-type")).toBe("image/jpeg");
  expect((await previewAt("/hide")).title).toBe(room.title);
});

test("the 65th hunter is refused, even after another has left", async ({ server }) => {
  const { code, author, hunters } = await openChallenge(server.url, numbered(64));
  const late = await new PartyClient(server.url, code).ready();
  expect(await late.ask("enter", { name: "Omar" })).toMatchObject({ reason: "room_full" });
  await hunters[0].act("remove", { player: 1 });
  expect(await late.ask("enter", { name: "Omar" })).toMatchObject({ reason: "room_full" });
  expect((await author.act("sync")).table).toHaveLength(64);
  for (const client of [author, late, ...hunters]) client.close();
});

test("a hunt is resumed after a kill -9, and its author sees the result", async ({ ownServer }) => {
  const server = await ownServer();
  const { author, hunters } = await openChallenge(server.url, ["Omar"]);
  const { shots, hits } = await hunt(hunters[0], 5);
  await server.kill();
  await server.start();
  const hunter = await reconnect(hunters[0]);
  await seaBegins(hunter);
  expect(huntOf(hunter)).toMatchObject({ shots, hits, fleet: null });
  const last = await hunt(hunter);
  expect((await reconnect(author)).standings.table).toMatchObject([{ player: 1, shots: last.shots.length, rank: 1 }]);
});
