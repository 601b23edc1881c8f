// An invitation's form, before the room's files have come.
import { nextToken, openBattle, openRoom, postRoom, QUICK_FLEET } from "../../../scripts/harness/client.js";
import { openParty } from "../../../scripts/harness/party.js";
import { expect, test } from "../../support/fixtures.js";
import { axeViolations } from "../../support/inspect.js";
import { layoutFaults } from "../../support/screens.js";

/** Opens `path` with the room's files held back, and returns what lets them through. */
async function openEarly(phone, path) {
  const { promise, resolve } = Promise.withResolvers();
  await phone.page.route("**/room-*", (route) => promise.then(() => route.continue()));
  await phone.page.goto(path, { waitUntil: "commit" });
  await phone.isOn("early-join");
  return resolve;
}

const challengeBody = () => ({ name: "Sara", token: nextToken(), fleet: QUICK_FLEET, sea: "quick" });
const KINDS = {
  room: { form: "join", joined: "placing", make: async (url) => `/r/${(await openRoom(url)).code}` },
  party: { form: "entry", joined: "lobby", make: async (url) => `/r/${(await openParty(url, [])).code}` },
  challenge: {
    ...{ form: "entry", joined: "hunt" },
    make: async (url) => `/c/${(await (await postRoom(url, challengeBody(), "/api/challenges")).json()).code}`,
  },
};

for (const [kind, { form, joined, make }] of Object.entries(KINDS)) {
  test(`typing goes on in the same field when the ${kind} answers`, async ({ newPhone }) => {
    const phone = await newPhone();
    const release = await openEarly(phone, await make(phone.url));
    const field = await phone.page.locator("input[name=name]").elementHandle();
    await field.focus();
    await phone.page.keyboard.type("Om");
    release();
    await phone.isOn(form);
    await phone.page.keyboard.type("ar");
    expect(await field.evaluate((input) => [input === document.activeElement, input.value])).toEqual([true, "Omar"]);
  });

  test(`a name that is sent before the ${kind} answers joins it @quick`, async ({ newPhone }) => {
    const phone = await newPhone();
    const release = await openEarly(phone, await make(phone.url));
    await phone.typeName("Omar");
    await phone.shows("notice.connecting.why");
    release();
    await phone.isOn(joined);
  });
}

test("a name that is sent early to a full room takes no seat, then or later", async ({ newPhone }) => {
  const phone = await newPhone();
  const { host } = await openBattle(phone.url);
  const release = await openEarly(phone, `/r/${host.code}`);
  await phone.typeName("Late");
  release();
  await phone.isOn("watch");
  await host.act("eject");
  await phone.isOn("join");
  expect((await host.ask("sync")).guest).toBeNull();
});

test("a name that is edited after an early Enter is not sent half typed", async ({ newPhone }) => {
  const phone = await newPhone();
  const host = await openRoom(phone.url);
  const release = await openEarly(phone, `/r/${host.code}`);
  await phone.typeName("");
  await phone.page.keyboard.type("O");
  release();
  await phone.isOn("join");
  await phone.typeName("Omar");
  await phone.isOn("placing");
  expect((await host.ask("sync")).guest.name).toBe("Omar");
});

test("a remembered name that is sent early, and is taken, stays in the field", async ({ newPhone }) => {
  const phone = await newPhone();
  await phone.join((await openRoom(phone.url)).code, "Sara");
  const release = await openEarly(phone, `/r/${(await openParty(phone.url, ["Sara"])).code}`);
  await phone.press("home.enter");
  release();
  await phone.shows("party.itsMe");
  await expect(phone.page.locator("input[name=name]")).toHaveValue("Sara");
});

test("a player who comes back is never asked for a name", async ({ newPhone }) => {
  const phone = await newPhone();
  await phone.join((await openRoom(phone.url)).code);
  const tab = await phone.newTab();
  await tab.page.route("**/room-*", () => {});
  await tab.page.goto(phone.path, { waitUntil: "commit" });
  await tab.isOn("notice-connecting");
});

for (const language of ["ar", "en", "fr"])
  test(`the early form fits every screen in ${language}, and axe finds nothing`, async ({ newPhone }) => {
    const phone = await newPhone({ language });
    await phone.page.routeWebSocket(/socket$/, () => {});
    await phone.page.goto("/r/482913");
    await phone.isOn("early-join");
    expect(await axeViolations(phone.page)).toEqual([]);
    expect(await layoutFaults(phone.page, "early-join", language)).toEqual([]);
  });
