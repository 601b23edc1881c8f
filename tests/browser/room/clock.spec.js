import { GUEST_FLEET, HOST_FLEET, joinRoom, openRoom } from "../../../scripts/harness/client.js";
import { expect, test } from "../../support/fixtures.js";
import { cellsOf } from "../../support/page-modules.js";

const secondsOn = async ({ page }) => Number(await page.getByRole("timer").innerText());

test("the host picks a clock, the guest sees it before joining, and every screen counts down even if its date is wrong @quick", async ({
  newPhone,
}) => {
  const [host, guest, tv] = [await newPhone(), await newPhone({ language: "ar" }), await newPhone()];
  await guest.page.clock.install({ time: new Date("2001-01-01") });
  const code = await host.create("Sara", { clock: 60 });
  await guest.page.goto(`/r/${code}`);
  await guest.shows("clock.how", { time: "60 ثانية" });
  await guest.typeName("Omar");
  await expect(guest.page.getByRole("timer")).toHaveText(/^(4:00|3:\d\d)$/);
  await host.lock(HOST_FLEET);
  await guest.lock(GUEST_FLEET);
  await tv.page.goto(`/tv/${code}`);
  for (const phone of [host, guest, tv]) {
    await phone.isOn(phone === tv ? "watch" : "battle");
    const first = await secondsOn(phone);
    expect(first).toBeGreaterThan(10);
    await expect.poll(() => secondsOn(phone)).toBeLessThan(first);
  }
});

test("the clock fires for a player who stalls, and the review leaves those shots out of their skill", async ({
  newPhone,
}) => {
  const phone = await newPhone();
  const host = await openRoom(phone.url, { clock: 4 });
  await phone.takeSeat(host, "invite");
  await host.act("lock", { fleet: HOST_FLEET });
  const staller = await joinRoom(phone.url, host.code);
  await phone.press("invite.toFleet");
  // On a slow machine the clock may have placed it.
  await staller.ask("lock", { fleet: GUEST_FLEET });
  for (const [index, at] of GUEST_FLEET.flatMap(cellsOf).entries()) {
    // A slow machine may be late itself, and the clock may then have tried this cell.
    await expect(async () => {
      if (!host.view.host.shots.includes(at)) await phone.cell("enemy", at).tap({ force: true, timeout: 1000 });
      expect(host.view.host.shots).toContain(at);
    }).toPass({ intervals: [100] });
    if (index === 2) await expect(phone.page.locator(".score.far")).toContainText(phone.text("clock.auto"));
  }
  await phone.shows("end.won");
  expect(host.view).toMatchObject({ ending: "sunk", guest: { clock_shots: host.view.guest.shots } });
  await phone.press("review.open");
  await phone.press("review.next");
  await phone.shows("review.byClock");
  await expect(phone.page.locator(".summary").last().locator("dd").nth(1)).toHaveText("–");
});

test("a late player is told what the clock fired, and takes back control with a key or a reload", async ({
  newPhone,
}) => {
  const phone = await newPhone();
  const host = await openRoom(phone.url, { clock: 3 });
  // The clock starts with the guest, so the page is in the room before any time runs.
  await phone.takeSeat(host, "invite");
  await phone.press("invite.place");
  await host.act("lock", { fleet: HOST_FLEET });
  await phone.press("invite.seeFleet");
  const guest = await joinRoom(phone.url, host.code);
  await guest.ask("lock", { fleet: GUEST_FLEET });
  const isPaused = ({ host, guest }) => host.auto && guest.auto;
  const paused = await guest.sees(isPaused);
  await phone.shows("clock.paused");
  await phone.shows("clock.fired", { cell: paused.host.shots.at(-1) });
  const said = await phone.announcements();
  expect(said.join()).toContain(`The clock fired at ${paused.host.shots.at(-1)} for you`);
  expect(said).toContain(phone.text("auto.why"));
  expect(said.join("|")).not.toMatch(/Hurry[^|]*\|Hurry/);

  for (const reconnect of [() => phone.button("auto.take").press("Enter"), () => phone.page.reload()]) {
    await guest.sees(isPaused);
    await phone.shows("auto.take");
    const from = guest.received.length;
    await reconnect();
    await guest.until(() => guest.received.slice(from).some((view) => !view.host.auto && view.due_in));
  }
});
