// A party whose players leave, stay away, look alike or misbehave.
import { chromium } from "@playwright/test";
import { LAUNCH_OPTIONS, TV } from "../../../scripts/harness/browser.js";
import { Client, GUEST_FLEET } from "../../../scripts/harness/client.js";
import { enterAll, numbered, openMatch, openParty, PartyClient } from "../../../scripts/harness/party.js";
import { stayOnline } from "../../support/clients.js";
import { expect, test } from "../../support/fixtures.js";

const LONG_CLOCK = { clock: 600 };

/** A party of protocol clients, with its organiser's role on a screen. */
async function organise(screen, names, options = LONG_CLOCK) {
  const party = await openParty(screen.url, names, options);
  party.players.forEach(stayOnline);
  await screen.page.goto(`/r/${party.code}#seat=${party.organiser.token}`);
  await screen.isOn("lobby");
  return { ...party, link: `/r/${party.code}` };
}

const removeButton = ({ front }, name) => front.getByRole("button", { name });

const namesIn = ({ players }) => players.map(({ name }) => name);

test("a double tap removes one name or lets one player in, and a removal can be undone", async ({ newPhone }) => {
  const phone = await newPhone();
  const { code, organiser, players } = await organise(phone, ["Sara", "Omar", "Zed", "Lina"]);
  await phone.press("party.players");
  await phone.doubleTap(removeButton(phone, "Zed"), () => phone.shows("party.removedNumber", { number: 3 }));
  expect(namesIn(await organiser.act("sync"))).toEqual(["Sara", "Omar", "Lina"]);
  await phone.press("party.restore", { number: 3 });
  await players[2].seesStandings(({ you }) => you === 3);

  for (const player of [1, 2]) {
    players[player - 1].close();
    await organiser.seesStandings(({ players }) => !players[player - 1].online);
    await (await new PartyClient(phone.url, code).ready()).act("claim", { player });
  }
  const allow = phone.button("admit.allow");
  await expect(allow).toHaveCount(2);
  await phone.doubleTap(allow.last(), () => expect(allow).toHaveCount(1));
  expect((await organiser.act("sync")).claims).toMatchObject([{ player: 1 }]);
});

test("a name that is removed in mid-match leaves every screen, and its browser stays out", async ({ newPhone }) => {
  const tv = await newPhone(TV);
  const { code, link } = await organise(tv, []);
  const [rival, rude] = [await (await newPhone()).enter(link, "Sara"), await (await newPhone()).enter(link, "Rude")];
  await tv.chooseKnockout();
  await tv.press("party.start");
  await Promise.all([rival.lockAny(), rude.lockAny()]);
  await expect(tv.page.locator(".live-match")).toContainText("Rude");
  await enterAll(tv.url, code, ["Latecomer"]);
  await expect(tv.page.locator(".newcomers")).toContainText("Latecomer");

  await tv.press("party.players");
  await removeButton(tv, "Rude").click();
  await tv.press("party.removeNow");
  await rival.shows("end.won");
  for (const { page } of [tv, rival]) await expect(page.locator("#app")).not.toContainText("Rude");
  await rival.shows("champion.you");
  await expect(tv.page.locator(".newcomers")).toContainText("Latecomer");
  const scannedAgain = await rude.newTab();
  await scannedAgain.page.goto(link);
  for (const tab of [rude, scannedAgain]) await tab.shows("party.removed.how", { number: 2 });
  await tv.press("party.restore", { number: 2 });
  await rude.isOn("champion");
});

test("a closed party keeps newcomers out, and lets a player claim their place by a similar name", async ({
  newPhone,
}) => {
  const [host, phone] = [await newPhone(), await newPhone({ language: "ar" })];
  const { link, organiser } = await organise(host, ["Omar", "إسراء"]);
  await host.press("party.players");
  await host.page.getByRole("switch", { name: host.text("party.open") }).click();
  await phone.page.goto(link);
  await phone.shows("party.closed");
  await phone.typeName("Zed");
  await phone.shows("party.shut");
  await phone.typeName("اسراء");
  await phone.press("party.itsMe");
  expect(await organiser.seesStandings(({ claims }) => claims.length)).toMatchObject({ claims: [{ player: 2 }] });
});

test("the organiser starts without whoever is offline, ends the edition, and a champion who leaves stays one", async ({
  newPhone,
}) => {
  const tv = await newPhone(TV);
  const { link, organiser, players } = await organise(tv, ["Omar", "Zed"]);
  const phone = await (await newPhone()).enter(link, "Sara");
  players[1].close();
  await expect(tv.page.locator(".arrivals .away")).toContainText("Zed");
  await tv.chooseKnockout();
  await tv.press("party.start");
  await expect(tv.front.locator("li")).toContainText(["Zed"]);
  await tv.press("party.startWithout");
  await phone.announces("next.called", { stage: phone.text("stage.final"), name: "Omar" });
  await tv.fromMenu("party.finish");
  await tv.press("party.finish");
  for (const screen of [tv, phone]) await screen.shows("champion.none");

  await tv.press("party.start");
  await tv.press("party.startWithout");
  await phone.isOn("placing");
  await players[0].act("remove", { player: 1 });
  await phone.shows("end.walkover");
  await phone.isOn("champion");
  await phone.fromMenu("party.leave");
  await phone.isOn("home");
  await organiser.seesStandings(({ players }) => players.length === 1);
  await tv.page.reload();
  await tv.shows("champion.is", { name: "Sara" });
  await expect(tv.page.locator(".title-holders")).toContainText("Sara");
});

test("a player who has gone to practise is taken to their match, and one who is playing a friend is asked", async ({
  newPhone,
  server,
}) => {
  const { code, organiser } = await openParty(server.url, [], LONG_CLOCK);
  const [practising, busy, friend] = [await newPhone(), await newPhone(), await newPhone()];
  await practising.enter(`/r/${code}`, "Sara");
  await busy.enter(`/r/${code}`, "Omar");
  await practising.startPractice("easy");
  await friend.join(await busy.create("Omar"), "Zed");
  await busy.isOn("placing");
  await organiser.seesStandings(({ players }) => players.every(({ online }) => online));
  await organiser.start();
  await practising.announces("next.called", { stage: practising.text("stage.final"), name: "Omar" });
  await busy.press("game.yourMatch");
  await busy.announces("next.called", { stage: busy.text("stage.final"), name: "Sara" });
  await practising.link("home").or(practising.button("bracket.title")).click();
  await practising.link("home").click();
  await practising.shows("game.yourMatch");
  await practising.isOn("home");
});

test("a friendly against a player who is then removed offers the way back, and no rematch", async ({
  newPhone,
  server,
}) => {
  const { code, organiser, players } = await openParty(server.url, numbered(2), LONG_CLOCK);
  await organiser.start();
  const phone = await (await newPhone()).enter(`/r/${code}`, "Sara", "bracket");
  const [rude] = await enterAll(server.url, code, ["Rude"]);
  await phone.press("friendly.offer");
  await rude.seesStandings(({ offer }) => offer);
  await rude.act("friendly", { want: true });
  const { your_room } = await rude.seesStandings(({ your_room }) => your_room);
  await phone.lockAny();
  await (await new Client(server.url, your_room, rude.token).ready()).act("lock", { fleet: GUEST_FLEET });
  await phone.isOn("battle");
  await organiser.act("remove", { player: players.length + 2 });
  await phone.isOn("end");
  await expect(phone.button("rematch.offer")).toHaveCount(0);
  await phone.press("next.go");
  await phone.isOn("bracket");
});

test("a TV shows its private QR code only on request, and whoever loses the role is told", async ({ newPhone }) => {
  const tv = await newPhone(TV);
  const { link, organiser } = await organise(tv, []);
  const phones = [await (await newPhone()).enter(link, "Sara"), await (await newPhone()).enter(link, "Omar")];
  for (const phone of phones) {
    await tv.fromMenu("device.title");
    await expect(tv.front.locator("img, input")).toHaveCount(0);
    await tv.press("device.showQr");
    const privateLink = await tv.scanned(tv.front.locator("img.qr"));
    expect(privateLink).toBe(`${tv.url}${link}#seat=${organiser.token}`);
    await phone.page.goto("/");
    await phone.page.goto(privateLink);
    await tv.announces("party.roleShared", { name: phone.name });
    await expect(tv.page.locator("dialog[open]")).toHaveCount(0);
  }
  await phones[0].announces("party.roleLost");
  await phones[1].chooseKnockout();
  await phones[1].press("party.start");
  await phones[0].isOn("placing");
});

test("a remote's arrows reach every control of the TV", async ({ server }) => {
  const { code, organiser, players } = await openParty(server.url, numbered(4), LONG_CLOCK);
  players.forEach(stayOnline);
  await organiser.start();
  const { matches } = await organiser.seesStandings(({ matches }) => matches[0].room && matches[1].room);
  const seats = await openMatch(matches[0], players);
  const browser = await chromium.launch({
    ...LAUNCH_OPTIONS,
    args: [...LAUNCH_OPTIONS.args, "--enable-spatial-navigation"],
  });
  try {
    const page = await browser.newPage({ ...TV, reducedMotion: "reduce" });
    for (const address of [code, seats.host.code]) {
      await page.goto(`${server.url}/tv/${address}`);
      await expect(page.locator("[role=grid]")).toHaveCount(2);
      await page.locator("[data-cell]").first().focus();
      const controls = page.locator("#app :is(button, a, select)").filter({ visible: true });
      const focused = () => controls.evaluateAll((all) => all.indexOf(document.activeElement));
      const reached = new Set();
      // Tries every arrow key from the grid, and from each control that has been reached.
      for (const starts = [page.locator("[data-cell]").first()]; starts.length; ) {
        const start = starts.pop();
        for (const key of ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"]) {
          await start.focus();
          for (let presses = 0; presses < 25; presses++) {
            await page.keyboard.press(key);
            const index = await focused();
            if (index < 0) continue;
            if (!reached.has(index)) starts.push(controls.nth(index));
            reached.add(index);
            break;
          }
        }
      }
      const all = await controls.evaluateAll((all) => all.map(({ outerHTML }) => outerHTML));
      expect(all).not.toEqual([]);
      expect(all.filter((_, index) => !reached.has(index))).toEqual([]);
    }
  } finally {
    await browser.close();
  }
});
