// The animations of shots, sinkings and wins.

import { TV } from "../../../scripts/harness/browser.js";
import { GUEST_FLEET, HOST_FLEET, openBattle, waterAround } from "../../../scripts/harness/client.js";
import { expect, test } from "../../support/fixtures.js";
import { cellsOf } from "../../support/page-modules.js";
import { IN_MOTION } from "../../support/phone.js";

test.use(IN_MOTION);

/**
 * From the next page load, records the animations that start, and counts the distinct frames on each board's canvas.
 * The effects' clock stands still, or on a slow machine they would be over before their first frame.
 */
function recordEffects({ page }) {
  return page.addInitScript(() => {
    performance.now = () => 0;
    const seen = { animations: [], own: new Set(), enemy: new Set() };
    window.seen = () => ({ animations: seen.animations, own: seen.own.size, enemy: seen.enemy.size });
    addEventListener("animationstart", ({ animationName }) => seen.animations.push(animationName));
    const pen = new OffscreenCanvas(64, 64).getContext("2d", { willReadFrequently: true });
    (function look() {
      for (const canvas of document.querySelectorAll("canvas")) {
        pen.clearRect(0, 0, 64, 64);
        pen.drawImage(canvas, 0, 0, 64, 64);
        const ink = pen.getImageData(0, 0, 64, 64).data.reduce((sum, value) => sum + value);
        if (ink) seen[canvas.closest(".own") ? "own" : "enemy"].add(ink);
      }
      requestAnimationFrame(look);
    })();
  });
}

const seen = ({ page }) => page.evaluate(() => window.seen());
const twoFrames = ({ page }) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

/** Returns a function that advances the effects worker's clock, and returns the recording once that frame is drawn. */
async function takeSeatWithWorker(phone, client) {
  const [worker] = await Promise.all([phone.page.waitForEvent("worker"), phone.takeSeat(client)]);
  await worker.evaluate(() => {
    self.time = 0;
    performance.now = () => self.time;
  });
  return async () => {
    await worker.evaluate(() => {
      self.time += 50;
      return new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    });
    await twoFrames(phone);
    return seen(phone);
  };
}

/** Leaves the host to move, one hit from winning. Gives that cell. */
async function toTheLastHit(host, guest) {
  const [targets, water] = [GUEST_FLEET.flatMap(cellsOf), waterAround(HOST_FLEET)];
  for (const at of targets.slice(0, -1)) {
    await host.fire(at);
    await guest.fire(water.pop());
  }
  return targets.at(-1);
}

test("shots animate on both boards, a ship sinks, a hit shakes the board, and a reload replays nothing", async ({
  newPhone,
}) => {
  const phone = await newPhone();
  const { host, guest } = await openBattle(phone.url);
  await recordEffects(phone);
  const advance = await takeSeatWithWorker(phone, host);
  await phone.fire("A9");
  await guest.fire("E5");
  await phone.fire("B9");
  await guest.fire("A1");
  await expect(phone.page.locator(".own .own-news")).toContainText(phone.text("result.struck"));
  await expect
    .poll(async () => (await seen(phone)).animations)
    .toEqual(expect.arrayContaining(["sink", "incoming-flash", "sinking-shake"]));
  const fewestPictures = () => advance().then(({ own, enemy }) => Math.min(own, enemy));
  await expect.poll(fewestPictures, { intervals: [0] }).toBeGreaterThan(5);
  await phone.fire("C6");
  await expect(phone.page.locator(".enemy .report")).toHaveText("C6: Miss");

  await phone.page.reload({ waitUntil: "networkidle" });
  await phone.isOn("battle");
  await twoFrames(phone);
  const { animations, ...pictures } = await seen(phone);
  expect([animations.filter((name) => !["appear", "spin"].includes(name)), pictures]).toEqual([
    [],
    { own: 0, enemy: 0 },
  ]);
});

test("with reduced motion a shot is one still picture, and without the worker the game goes on", async ({
  newPhone,
}) => {
  const [calm, bare] = [await newPhone({ reducedMotion: "reduce" }), await newPhone()];
  const { host, guest } = await openBattle(calm.url);
  await recordEffects(calm);
  const advance = await takeSeatWithWorker(calm, host);
  await bare.page.addInitScript(() => delete HTMLCanvasElement.prototype.transferControlToOffscreen);
  await bare.takeSeat(guest);
  await calm.fire("A1");
  await expect.poll(advance, { intervals: [0] }).toMatchObject({ enemy: 1 });
  for (let step = 0; step < 5; step++) expect(await advance()).toEqual({ animations: [], own: 0, enemy: 1 });
  await bare.fire("A1");
  await calm.shows("result.struck");
});

test("each of several hits in a row shakes the map", async ({ newPhone }) => {
  const phone = await newPhone();
  const { host, guest } = await openBattle(phone.url, { mode: "streak" });
  await host.fire("C6");
  await recordEffects(phone);
  await phone.takeSeat(host);
  for (const [index, at] of ["F10", "G10", "H10"].entries()) {
    await guest.fire(at);
    await expect
      .poll(async () => (await seen(phone)).animations.filter((name) => name === "sinking-shake"))
      .toHaveLength(index + 1);
  }
});

test("everyone is told when one hit would win, and a win is celebrated once, on the TV too", async ({ newPhone }) => {
  const [winner, loser, tv] = [await newPhone(), await newPhone(), await newPhone(TV)];
  const { host, guest } = await openBattle(tv.url);
  const last = await toTheLastHit(host, guest);
  for (const screen of [winner, loser, tv]) await recordEffects(screen);
  await winner.takeSeat(host);
  await loser.takeSeat(guest);
  await tv.page.goto(`/tv/${host.code}`);
  await winner.shows("matchPoint.win");
  await loser.shows("matchPoint.lose");
  await tv.shows("matchPoint.watched", { name: "سارة" });
  await expect(winner.page.locator(".enemy.match-point")).toBeVisible();
  await expect(loser.page.locator(".own.match-point")).toBeVisible();

  await host.fire(last);
  for (const screen of [winner, tv])
    await expect.poll(async () => (await seen(screen)).animations).toContain("confetti-fall");
  await winner.shows("end.youSank", { shots: "17 shots" });
  await loser.shows("end.lostFleet", { shots: "17 shots" });
  expect((await seen(loser)).animations).not.toContain("confetti-fall");
  await winner.press("review.open");
  await winner.press("review.close");
  await winner.isOn("end");
  expect(await winner.page.locator(".celebration, .fresh").count()).toBe(0);
  for (const [screen, name] of [
    [winner, "end"],
    [tv, "watch"],
  ]) {
    await screen.page.reload();
    await screen.isOn(name);
    expect(await screen.page.locator(".celebration, .fresh").count()).toBe(0);
  }
});

test("a device that takes longer than the celebration to draw a frame still shows it", async ({ newPhone }) => {
  const phone = await newPhone();
  const { host, guest } = await openBattle(phone.url);
  const last = await toTheLastHit(host, guest);
  await phone.page.clock.install();
  await phone.takeSeat(host);
  await phone.pauseClock();
  await phone.page.evaluate(() => {
    window.heldFrames = [];
    window.requestAnimationFrame = (frame) => window.heldFrames.push(frame);
  });
  await host.fire(last);
  const celebration = phone.page.locator(".celebration");
  const afterASecond = () => phone.page.clock.runFor(1000).then(() => celebration.count());
  await expect.poll(afterASecond).toBe(1);
  await phone.page.clock.runFor(6000);
  expect(await celebration.count()).toBe(1);
  const drawFrame = () => phone.page.evaluate(() => window.heldFrames.splice(0).map((frame) => frame()));
  await expect.poll(() => drawFrame().then(afterASecond), { intervals: [0] }).toBe(0);
});

test("a win by resignation has no fireworks", async ({ newPhone }) => {
  const phone = await newPhone();
  const { host, guest } = await openBattle(phone.url);
  await phone.takeSeat(host);
  await guest.act("resign");
  await phone.shows("end.theyResigned");
  expect(await phone.page.locator(".celebration, .celebrating").count()).toBe(0);
});
