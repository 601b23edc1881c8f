import { Client, getRoom, nextToken, openRoom, postRoom, QUICK_FLEET } from "../../scripts/harness/client.js";
import { openParty, PartyClient } from "../../scripts/harness/party.js";
import { expect, test } from "../support/fixtures.js";

test("a gender is optional, is in every view of its seat, and takes only two values @quick", async ({ server }) => {
  const host = await openRoom(server.url, { gender: "female" });
  const guest = await new Client(server.url, host.code).ready();
  expect(await guest.ask("join", { round: 1, name: "Omar", gender: "x" })).toMatchObject({ reason: "bad_message" });
  const view = await guest.act("join", { name: "Omar" });
  expect([view.host.gender, "gender" in view.guest]).toEqual(["female", false]);
  expect((await postRoom(server.url, { name: "Sara", token: nextToken(), gender: 1 })).status).toBe(400);
});

test("a party passes genders to a match's room, which forgets that of a removed player @quick", async ({ server }) => {
  const { code, organiser } = await openParty(server.url, [], { clock: 600 });
  const genders = { Sara: "female", Omar: "male" };
  for (const [name, gender] of Object.entries(genders))
    await (await new PartyClient(server.url, code).ready()).act("enter", { name, gender });
  const byName = (players) => Object.fromEntries(players.map(({ name, gender }) => [name, gender]));
  await organiser.seesStandings(({ players }) => players.length === 2);
  expect(byName((await organiser.start()).players)).toEqual(genders);
  const { matches } = await organiser.seesStandings(({ matches }) => matches[0].room);
  const watcher = await new Client(server.url, matches[0].room).ready();
  expect(byName([watcher.view.host, watcher.view.guest])).toEqual(genders);
  await organiser.act("remove", { player: 1 });
  const { host, guest } = await watcher.sees(({ host, guest }) => !host.name || !guest.name);
  expect(byName([host, guest])).toStrictEqual({ "": undefined, Omar: "male" });
});

test("a challenge has its author's gender @quick", async ({ server }) => {
  const body = { name: "Sara", gender: "female", token: nextToken(), fleet: QUICK_FLEET, sea: "quick" };
  const { code } = await (await postRoom(server.url, body, "/api/challenges")).json();
  expect(await (await getRoom(server.url, code)).json()).toMatchObject({ author: "Sara", author_gender: "female" });
});
