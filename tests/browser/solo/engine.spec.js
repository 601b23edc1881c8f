// The engine as the page runs it: its answers compared with the native build's, its size and its loading.

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { gzipSync } from "node:zlib";
import { seededRandom } from "../../../scripts/harness/random.js";
import { ROOT } from "../../../scripts/lib/shell.js";
import { test as base, expect } from "../../support/fixtures.js";
import { table } from "../../support/inputs.js";
import { randomFleet, rowsOf, viewOfHunt } from "../../support/page-modules.js";

const test = base.extend({
  /** The worker that the page started, with its answers diverted to the test. */
  async inPage({ newPhone }, use) {
    const phone = await newPhone();
    const started = phone.page.waitForEvent("worker", (worker) => worker.url().includes("engine"));
    await phone.page.goto("/daily");
    await phone.isOn("battle");
    const worker = await started;
    const perform = (data) =>
      worker.evaluate(
        (data) =>
          new Promise((answer) => {
            self.postMessage = answer;
            dispatchEvent(new MessageEvent("message", { data }));
          }),
        data,
      );
    await use({ perform, address: worker.url() });
  },
});

/** Mostly moves that fit the view, and now and then one that must be refused. */
function nextCommand(view, random) {
  const pick = (choices) => choices[Math.floor(random() * choices.length)];
  const { round, turn, phase } = view;
  const seat = view.guest.bot ? "host" : (view.to_move ?? pick(["host", "guest"]));
  const untried = rowsOf(view.sea)
    .flat()
    .filter((at) => !view[seat].shots.includes(at));
  const fire = {
    type: "fire",
    round,
    turn,
    at: pick(untried),
    weapon: random() < 0.2 ? pick(view[seat].weapons) : undefined,
  };
  const odd = [
    { ...fire, turn: 0 },
    { ...fire, at: "K1" },
    { type: "review", round },
    { type: "nonsense", id: 7 },
  ];
  if (random() < 0.05) return [pick([seat, null]), pick([fire, ...odd])];
  if (phase === "placing") return [seat, { type: "lock", round, fleet: randomFleet(view.sea, random) }];
  if (phase === "battle") return [seat, fire];
  return [seat, { type: pick(["review", "show", "rematch"]), round, want: true }];
}

test("one seeded script gets the same replies and rows from the page's engine as from the native one", async ({
  inPage,
}) => {
  const native = spawn("cargo", ["run", "--quiet", "--locked", "--profile=test", "--example=engine"], { cwd: ROOT });
  const lines = createInterface(native.stdout)[Symbol.asyncIterator]();
  const random = seededRandom(2026);
  const kinds = new Set();
  let now = 1_798_232_400_000;
  async function both(ask) {
    now += 1000;
    const data = [JSON.stringify(ask), now, String(random())];
    native.stdin.write(`${JSON.stringify(data)}\n`);
    const [{ value }, answer] = await Promise.all([lines.next(), inPage.perform(data)]);
    if (answer !== value) expect(answer, data[0]).toBe(value);
    return JSON.parse(answer);
  }

  const games = [
    [{ practice: { name: "سارة", bot: "hard", mode: "classic" } }, 220],
    [{ practice: { name: "Sara", bot: "medium", mode: "salvo" } }, 30],
    [{ pair: { host: "ليلى", guest: "Omar", mode: "streak" } }, 230],
    [{ practice: { name: "Sara", bot: "hard", mode: "classic", sea: "quick", arsenal: true } }, 90],
    [{ daily: { day: "2026-12-26" } }, 115],
    [{ task: { duel: { sea: { size: 6, ships: [3, 2], islands: ["C3"] }, level: "easy", captain: "Salim" } } }, 30],
  ];
  for (const [game, commands] of games) {
    let { row } = await both(game);
    let [view, next] = [null, ["host", { type: "sync" }]];
    for (let count = 0; count < commands; count++) {
      const performed = await both({ say: { row, seat: next[0], text: JSON.stringify(next[1]) } });
      const reply = JSON.parse(performed.reply);
      row = performed.row ?? row;
      if (reply.type === "state") view = reply;
      if (reply.type === "hunt") view = viewOfHunt(reply);
      for (const { weapon } of view.moves ?? []) kinds.add(weapon);
      kinds.add(reply.phase ?? reply.type).add(view.round);
      next = nextCommand(view, random);
    }
  }
  native.stdin.end();
  expect([...kinds]).toEqual(
    expect.arrayContaining([
      "placing",
      "battle",
      "over",
      "hunt",
      "review",
      "refused",
      2,
      "sonar",
      "torpedo",
      "barrage",
    ]),
  );
});

test("the page's engine gives each pinned day its puzzle", async ({ inPage }) => {
  for (const { day, fleet, given, rating } of table("fixtures/daily-puzzles")) {
    const made = JSON.parse(await inPage.perform([JSON.stringify({ daily: { day } }), 0, day]));
    expect([JSON.parse(made.row).hunt, made.clues.rating], day).toEqual([{ fleet, shots: given }, rating]);
  }
});

test("the engine is at most 170 KB compressed, with the script that runs it", async ({ inPage }) => {
  const script = await (await fetch(inPage.address)).text();
  const wasm = await (await fetch(new URL(script.match(/"([^"]*\.wasm)"/)[1], inPage.address))).bytes();
  expect(WebAssembly.validate(wasm)).toBe(true);
  expect(gzipSync(script).length + gzipSync(wasm).length).toBeLessThanOrEqual(170_000);
});

test("an engine that did not load is tried again, and the game is still there", async ({ newPhone }) => {
  const phone = await newPhone();
  await phone.page.context().route(/\.wasm$/, (route) => route.abort());
  await phone.page.goto("/daily");
  await phone.shows("notice.noEngine");
  await phone.page.context().unrouteAll();
  await phone.isOn("battle");
});
