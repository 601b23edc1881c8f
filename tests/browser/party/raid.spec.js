import { chromium } from "@playwright/test";
import { LAUNCH_OPTIONS, TV } from "../../../scripts/harness/browser.js";
import { enterAll, numbered, openParty, PartyClient } from "../../../scripts/harness/party.js";
import { hunt, huntOf, nextShot, pace, startRaid } from "../../../scripts/harness/raid.js";
import { expect, test } from "../../support/fixtures.js";
import { cellsOf } from "../../support/page-modules.js";
import { Phone } from "../../support/phone.js";

/** A protocol client with this tab's token, which is sent the same hunt. */
const twinOf = async (phone) => new PartyClient(phone.url, phone.code, await phone.tokenAt(phone.code)).ready();

/** Taps cells until the hunt is over, or has had `shots` shots. */
async function huntByTouch(phone, twin, shots = 30) {
  let last = await twin.until(() => huntOf(twin));
  while (!last.over && last.shots.length < shots) {
    const at = nextShot(last);
    await phone.cell("enemy", at).tap();
    last = await twin.until(() => huntOf(twin).shots.includes(at) && huntOf(twin));
  }
  return last;
}

test("a TV and two phones go from the QR code to a podium, through a reload, a pause and a latecomer", async ({
  newPhone,
}) => {
  const tv = await newPhone({ ...TV, language: "ar" });
  await tv.page.goto("/");
  await tv.fromParty("party.title");
  await tv.press("party.create");
  await tv.isOn("lobby");
  const link = await tv.scanned();
  const sara = await (await newPhone({ language: "ar" })).enter(link, "سارة");
  const [omar] = await enterAll(tv.url, tv.code, ["Omar"]);
  await tv.press("raid.start");
  await sara.announces("raid.sea", { number: 1, of: 5 });

  const twin = await twinOf(sara);
  const begun = await huntByTouch(sara, twin, 5);
  await Promise.all([sara, tv].map(({ page }) => page.reload()));
  await expect(sara.cells("enemy", "empty")).toHaveCount(49 - begun.shots.length);
  await expect(tv.page.locator(".lane").first()).toHaveAttribute("data-shots", "5");
  await huntByTouch(sara, twin);
  await sara.isOn("race");
  await hunt(omar, 3);
  await expect(sara.page.locator(".lane", { hasText: "Omar" })).toHaveAttribute("data-shots", "3");
  await expect(tv.page.locator("[data-cell]")).toHaveCount(0);

  const late = await (await newPhone()).enter(await tv.scanned(), "Zed", "hunt");
  await late.cell("enemy", "D4").tap();
  await expect(tv.page.locator(".lane", { hasText: "Zed" })).toHaveAttribute("data-shots", "1");
  await tv.press("raid.endSea");
  await tv.press("raid.hold");
  await late.shows("raid.heldBy");
  const { raid, table } = await omar.seesStandings(({ raid }) => raid.due_in === null);
  expect((await tv.marked("enemy", "ship")).sort()).toEqual(raid.fleet.flatMap(cellsOf).sort());
  await expect(tv.page.locator(".heat b")).toHaveText(raid.heat.map((count) => String(count || "")));
  await expect(tv.page.locator(".score-table .points")).toHaveText(table.map(({ score }) => String(score)));
  await sara.shows("place.other", { rank: table.find(({ player }) => player === 1).rank });
  await expect(late.page.locator(".placed-ship")).toHaveCount(3);

  await tv.press("raid.next");
  await expect(sara.cells("enemy", "empty")).toHaveCount(49);
  await tv.fromMenu("raid.finish");
  await tv.press("raid.finish");
  const { champion, players } = await omar.seesStandings(({ phase }) => phase === "over");
  for (const screen of [tv, sara, late])
    await expect(screen.page.locator(".podium li").first()).toContainText(players[champion - 1].name);
  await expect(late.page.locator(".featured-award")).toContainText("Zed");

  await tv.chooseKnockout();
  await tv.press("party.start");
  await tv.isOn("tv");
});

test("with no TV, an organiser plays by keyboard, and runs the raid from their phone @quick", async ({
  newPhone,
  server,
}) => {
  const { organiser, players } = await openParty(server.url, ["Omar"]);
  await organiser.act("enter", { name: "Sara" });
  const phone = await (await newPhone()).takeSeat(organiser, "lobby");
  await startRaid(organiser, { seas: 1 });
  await phone.isOn("hunt");
  for (const key of ["Tab", "ArrowRight", "Enter"]) await phone.page.keyboard.press(key);
  await expect.poll(() => phone.announcements()).toContainEqual(expect.stringContaining("You fired at B1"));
  await Promise.all([organiser, ...players].map((player) => hunt(player)));
  await phone.button("raid.toPodium").press("Enter");
  await phone.isOn("raid-results");
  await expect(phone.page.locator(".score-table .award")).toHaveCount(2);
});

test("a sea ends on time on every screen, and a phone that slept through it joins the next", async ({
  newPhone,
  server,
  network,
}) => {
  const { code, organiser } = await openParty(server.url, ["Omar"]);
  const [tv, phone] = [await newPhone(TV), await newPhone({ url: network.url })];
  await tv.page.goto(`/tv/${code}`);
  await tv.isOn("lobby");
  await phone.enter(`/r/${code}`, "Sara");
  await phone.setHidden(true);
  network.cutOff();
  await startRaid(organiser, { seas: 2, seconds: 15 });
  await tv.page.locator(".last-seconds").waitFor();
  await tv.shows("raid.doubleNext");
  await pace(organiser, "hold");
  await tv.shows("raid.heldBy");
  await pace(organiser, "next");
  network.reachable = true;
  await phone.setHidden(false);
  await phone.shows("raid.sea", { number: 2, of: 2 });
  await phone.cell("enemy", "D4").tap();
  await expect(tv.page.locator(".lane", { hasText: "Sara" })).toHaveAttribute("data-shots", "1");
});

test("a removed player's name leaves the race, and their points come back with them", async ({ newPhone, server }) => {
  const { code, organiser, players } = await openParty(server.url, ["Omar", "Rude"]);
  const tv = await newPhone(TV);
  await tv.page.goto(`/tv/${code}`);
  await tv.isOn("lobby");
  await startRaid(organiser);
  const [{ score }] = await Promise.all([
    hunt(players[1]),
    tv.page.locator(".call-out", { hasText: "Rude" }).waitFor(),
  ]);
  await organiser.act("remove", { player: 2 });
  await expect(tv.page.locator("main")).not.toContainText("Rude");
  await organiser.act("restore", { player: 2 });
  await expect(tv.page.locator(".lane", { hasText: "Rude" }).locator(".points")).toHaveText(String(score));
});

test("a remote's arrows and Enter run a whole raid, and turn the sound off", async ({ server }) => {
  const args = [...LAUNCH_OPTIONS.args, "--enable-spatial-navigation"];
  const browser = await chromium.launch({ ...LAUNCH_OPTIONS, args });
  try {
    // At this size the menu scrolls.
    const viewport = { width: 1280, height: 720 };
    const page = await browser.newPage({ ...TV, viewport, locale: "ar", baseURL: server.url, reducedMotion: "reduce" });
    const tv = new Phone(page, "ar", server.url);
    /** Presses the arrow that points most nearly at the target until it has the focus, and then Enter. */
    async function choose(target) {
      for (let presses = 0; ; presses++) {
        const [across, down] = await target.evaluate((element) => {
          const [to, from] = [element, document.activeElement].map((each) => each.getBoundingClientRect());
          const gap = (start, end) => Math.max(0, to[start] - from[end] + 2) || Math.min(0, to[end] - from[start] - 2);
          return [gap("left", "right"), gap("top", "bottom")];
        });
        if (await target.evaluate((element) => element === document.activeElement)) break;
        expect(presses, `The arrows never reach ${target}`).toBeLessThan(30);
        const [sideways, upright] = [across < 0 ? "ArrowLeft" : "ArrowRight", down < 0 ? "ArrowUp" : "ArrowDown"];
        await page.keyboard.press(across && (!down || presses % 3 === 2) ? sideways : upright);
      }
      await page.keyboard.press("Enter");
    }
    const { organiser } = await openParty(server.url, numbered(24));
    await tv.takeSeat(organiser, "lobby");
    await expect(tv.button("raid.start")).toBeFocused();
    await choose(page.locator(".plan"));
    await choose(page.locator("input[name=minutes][value='20']"));
    await choose(tv.button("plan.done"));
    await choose(tv.button("raid.start"));
    await tv.shows("raid.sea", { number: 1, of: 10 });
    for (const key of ["party.mute", "raid.endSea"]) await choose(tv.button(key));
    await expect(tv.button("raid.hold")).toBeFocused();
    for (const key of ["raid.hold", "party.players"]) await choose(tv.button(key));
    await choose(page.locator(".player-list li", { hasText: "Player 14" }).getByRole("button"));
    await organiser.seesStandings(({ players }) => players.length === 23);
    for (const key of ["close", "raid.next", "menu.title"]) await choose(tv.button(key));
    await tv.shows("setting.sound");
    for (const _ of [1, 2]) await page.keyboard.press("ArrowDown");
    await expect(tv.front.locator(".body button:focus")).toBeVisible();
    await choose(tv.button("raid.finish"));
    await tv.shows("raid.finish.how");
    await choose(tv.button("raid.finish"));
    await tv.isOn("raid-results");
    await choose(tv.button("party.muted"));
    await choose(tv.button("raid.start"));
    await tv.isOn("raid-tv");
  } finally {
    await browser.close();
  }
});
