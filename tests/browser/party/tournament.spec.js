import { TV } from "../../../scripts/harness/browser.js";
import { GUEST_FLEET } from "../../../scripts/harness/client.js";
import { enterAll, numbered, openParty, PartyClient, playUntil, startWithBye } from "../../../scripts/harness/party.js";
import { stayOnline } from "../../support/clients.js";
import { expect, test } from "../../support/fixtures.js";
import { cellsOf } from "../../support/page-modules.js";
import { mockShareSheet } from "../../support/share-sheet.js";

const LONG_CLOCK = { clock: 600 };

async function resign(phone) {
  await phone.isOn("battle");
  await phone.resign();
  await phone.isOn("end");
}

async function refresh(phone, screen) {
  await phone.page.reload();
  await phone.isOn(screen);
}

/** A protocol client with this tab's token. */
const partyClientOf = async (phone) => new PartyClient(phone.url, phone.code, await phone.tokenAt(phone.code)).ready();

test("a TV and five phones go from the QR code to a champion, with reloads and a player who leaves", async ({
  newPhone,
}) => {
  const tv = await newPhone({ ...TV, language: "ar" });
  await tv.page.goto("/");
  await tv.fromParty("party.title");
  await tv.chooseTerms({ clock: 15 });
  await tv.press("party.create");
  await tv.isOn("lobby");
  const link = await tv.scanned();
  const phones = [];
  for (const [index, name] of ["سارة", "Omar", "ليلى", "Zed", "Camille"].entries()) {
    const phone = await newPhone({ language: index % 2 ? "en" : "ar" });
    await mockShareSheet(phone, { files: true });
    phones.push(await phone.enter(link, name));
  }
  await expect(tv.page.locator(".arrivals li")).toHaveText(phones.map(({ name }) => name));
  await refresh(phones[0], "lobby");
  await tv.chooseKnockout();
  await tv.press("party.start");

  const observer = await new PartyClient(tv.url, tv.code).ready();
  const { matches } = await observer.seesStandings(({ matches }) => matches.length);
  const [[first, second], [stayer, leaver], [waiter]] = matches.map(({ players }) =>
    players.map((id) => phones[id - 1]),
  );

  async function oneHalf() {
    await waiter.shows("next.winnerOf", { one: first.name, other: second.name });
    await waiter.press("next.watch");
    await waiter.isOn("watch");
    await first.isOn("placing");
    await first.place(GUEST_FLEET.slice(0, 2));
    await refresh(first, "placing");
    await expect(first.cells("own", "ship")).toHaveCount(9);
    await Promise.all([first, second].map((phone) => phone.lockAny()));
    await resign(second);
    await Promise.all([first, waiter].map((phone) => phone.lockAny()));
    await second.shows("next.out.how", { name: first.name });
    await refresh(waiter, "battle");
    await resign(first);
  }
  async function otherHalf() {
    await leaver.isOn("placing");
    await Promise.all([leaver.lock(GUEST_FLEET), stayer.lockAny()]);
    await leaver.isOn("battle");
    await leaver.page.close();
    for (const cell of GUEST_FLEET.flatMap(cellsOf)) await stayer.fire(cell);
  }
  await Promise.all([oneHalf(), otherHalf()]);

  await Promise.all([stayer, waiter].map((phone) => phone.lockAny()));
  await stayer.fire("E5");
  await expect(tv.page.locator(".featured")).toContainText(waiter.name);
  await expect(tv.page.locator(".featured")).toContainText(stayer.name);
  await expect(tv.page.locator("[data-cell=E5]:not([data-state=empty])")).toHaveCount(1);
  await expect(tv.page.locator("[data-state=ship]")).toHaveCount(0);
  expect(await tv.scanned()).toBe(link);
  await resign(waiter);

  await stayer.shows("champion.you");
  await stayer.isOn("champion");
  for (const screen of [tv, first, second, waiter]) {
    await screen.isOn("champion");
    await screen.shows("champion.is", { name: stayer.name });
  }
  await stayer.press("champion.card");
  const shared = await (await stayer.page.waitForFunction(() => window.shared[0])).jsonValue();
  expect(shared).toMatchObject({ text: `${stayer.text("champion.shareOwn")}\n${tv.url}/`, type: "image/jpeg" });
  expect(new Set([tv, first, second, waiter, stayer].map(({ page }) => page.url()))).toEqual(new Set([link]));
  const [saved] = await Promise.all([tv.page.waitForEvent("download"), tv.press("champion.card")]);
  expect(saved.suggestedFilename()).toBe("harb-al-sufun.jpg");
  await tv.press("close");
  await tv.press("party.start");
  await tv.press("party.startWithout");
  await tv.isOn("tv");
});

test("an organiser on a phone plays too and removes a name, by keyboard, and a private link moves the role @quick", async ({
  newPhone,
}) => {
  const [phone, spare, pest] = [await newPhone(), await newPhone(), await newPhone()];
  async function activate(key, values) {
    await phone.button(key, values).focus();
    await phone.page.keyboard.press("Enter");
  }
  await phone.page.goto("/");
  for (const key of ["home.party", "party.title"])
    await phone.front.getByRole("button", { name: new RegExp(`^${phone.text(key)}`) }).press("Enter");
  await phone.page.keyboard.press("Enter");
  await phone.shows("party.tooFew");
  await activate("party.playToo");
  await phone.page.keyboard.type("Sara\n");
  await expect(phone.page.locator(".arrivals .you")).toHaveText("Sara");

  await pest.page.goto("/");
  await pest.page.locator("input[name=code]").fill(phone.code);
  await pest.page.keyboard.press("Enter");
  await pest.typeName("<b>Pest</b>");
  await phone.announces("invite.joined", { name: "<b>Pest</b>" });
  await activate("party.players");
  await phone.page.getByRole("button", { name: "Pest" }).press("Enter");
  await pest.isOn("place-removed");
  await pest.announces("party.removed");
  await phone.page.keyboard.press("Escape");

  await phone.fromMenu("device.title");
  const privateLink = await phone.page.locator(".address").inputValue();
  const [omar] = await enterAll(phone.url, phone.code, ["Omar"]);
  await phone.press("close");
  await phone.chooseKnockout();
  await activate("party.start");
  await phone.isOn("placing");
  await phone.announces("next.called", { stage: phone.text("stage.final"), name: "Omar" });
  await phone.page.close();

  await spare.page.goto(privateLink);
  await spare.isOn("placing");
  expect(await spare.roomLink()).toContain(`${privateLink.split("#")[0]}#pass=`);
  await playUntil(omar, [omar, await partyClientOf(spare)]);
  await spare.press("party.start");
  await omar.seesStandings(({ edition }) => edition === 2);
});

test("a player who opens the organiser's link keeps their place, and one browser can hold two", async ({
  newPhone,
  server,
}) => {
  const { code, organiser } = await openParty(server.url, [], LONG_CLOCK);
  const phone = await (await newPhone()).enter(`/r/${code}`, "Sara");
  await phone.fromMenu("party.addPlayer");
  await phone.typeName("Omar");
  await expect(phone.page.locator(".arrivals .you")).toHaveText("Omar");
  await phone.press("menu.title");
  await phone.press("join.continue", { name: "Sara" });
  await expect(phone.page.locator(".arrivals .you")).toHaveText("Sara");
  const tab = await phone.newTab();
  await tab.page.goto(`/r/${code}#seat=${organiser.token}`);
  await tab.announces("party.appointed");
  await tab.chooseKnockout();
  await tab.press("party.start");
  await tab.press("party.startWith");
  await tab.announces("next.called", { stage: tab.text("stage.final"), name: "Omar" });
});

test("a phone that is locked when its match is ready opens the match on waking, and can visit the bracket", async ({
  newPhone,
  server,
  network,
}) => {
  const { code, organiser, players } = await openParty(server.url, numbered(2), LONG_CLOCK);
  const phone = await (await newPhone({ url: network.url })).enter(`/r/${code}`, "Sara");
  await startWithBye(organiser, [...players, await partyClientOf(phone)], 3);
  await refresh(phone, "bracket");
  await expect(phone.page.locator(".join-panel img.qr")).toBeVisible();
  await phone.press("next.watch");
  await phone.isOn("watch");
  await refresh(phone, "watch");
  network.hanging = true;
  network.goSilent();
  await playUntil(organiser, players, ({ matches }) => matches[1].room);
  network.hanging = false;
  await phone.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await phone.isOn("placing");

  await phone.place(GUEST_FLEET.slice(0, 1));
  await phone.press("bracket.title");
  await phone.press("next.back");
  await expect(phone.cells("own", "ship")).toHaveCount(5);
  await phone.page.goBack();
  await phone.isOn("bracket");
  await phone.link("home").click();
  await phone.page.getByRole("button", { name: phone.text("game.yourMatch") }).click();
  await phone.isOn("placing");
  const scannedAgain = await phone.newTab();
  await scannedAgain.page.goto(`/r/${code}`);
  await scannedAgain.isOn("placing");
});

test("the organiser gives a browser that has lost its storage its place back, and it plays its match", async ({
  newPhone,
  server,
}) => {
  const { code, organiser, players } = await openParty(server.url, numbered(4), LONG_CLOCK);
  const [host, phone] = [await newPhone(), await newPhone({ language: "ar" })];
  await organiser.start();
  const { matches } = await organiser.seesStandings(({ matches }) => matches[0].room);
  const lost = players[matches[0].players[0] - 1];
  lost.close();
  await host.page.goto(`/r/${code}#seat=${organiser.token}`);
  await phone.page.goto(`/r/${code}`);
  await phone.typeName(`player ${lost.standings.you}`);
  await phone.press("party.itsMe");
  await phone.isOn("place-claimed");
  await refresh(phone, "place-claimed");
  await host.press("admit.short");
  await expect(host.page.locator(".ticket-number")).toHaveText(await phone.page.locator(".ticket-number").innerText());
  await host.press("admit.allow");
  await phone.lockAny();
  await (await players[matches[0].players[1] - 1].seated()).act("lock", { fleet: GUEST_FLEET });
  await phone.fire("E5");
});

test("two latecomers play a friendly with no code, and the next edition takes them to their matches", async ({
  newPhone,
  server,
}) => {
  const { code, organiser, players } = await openParty(server.url, numbered(2), LONG_CLOCK);
  players.forEach(stayOnline);
  await organiser.start();
  const host = await newPhone();
  await host.page.goto(`/r/${code}#seat=${organiser.token}`);
  const one = await (await newPhone()).enter(`/r/${code}`, "Sara", "bracket");
  const other = await (await newPhone()).enter(`/r/${code}`, "Omar", "bracket");
  await other.press("next.watch");
  await one.press("friendly.offer");
  await other.announces("friendly.offered", { name: "Sara" });
  await other.press("friendly.accept");
  await Promise.all([one, other].map((phone) => phone.lockAny()));
  await resign(one);
  await one.press("rematch.offer");
  await other.press("rematch.accept");
  await one.isOn("placing");
  await refresh(one, "placing");
  await one.shows("friendly.title");
  await one.press("bracket.title");
  await one.press("friendly.back");

  const { champion } = await playUntil(organiser, players);
  await other.announces("champion.is", { name: `Player ${champion}` });
  await other.isOn("placing");
  await host.press("party.start");
  await host.shows("party.endsFriendlies");
  await host.press("party.start");
  for (const phone of [one, other]) {
    await expect(phone.page.locator(".brand")).toHaveText(phone.text("stage.semi"));
    await phone.announces("friendly.ended");
  }
});

test("a full party says so, and can still be watched without entering", async ({ newPhone, server }) => {
  const { code, organiser, players } = await openParty(server.url, numbered(64), LONG_CLOCK);
  players.forEach(stayOnline);
  const phone = await newPhone();
  await phone.page.goto(`/r/${code}`);
  await phone.typeName("Sara");
  await phone.shows("party.full");
  await phone.press("join.watch");
  await expect(phone.page.locator(".arrivals li")).toHaveCount(64);
  await organiser.start();
  await phone.page.getByRole("button", { name: "Player" }).first().press("Shift");
  const part = Number((await phone.page.locator(".pager").innerText()).match(/\d/));
  await phone.press("bracket.next");
  await phone.shows("bracket.part", { part: part + 1, parts: 9 });
  expect(await phone.page.evaluate(() => JSON.parse(localStorage["sufun:seats"]))).toEqual([]);
  for (const player of players) player.close();
});
