// One short journey, in each of the engines that are not Chromium's. A protocol client has the other seat.

import { GUEST_FLEET, HOST_FLEET, joinRoom, openRoom, waterAround } from "../../scripts/harness/client.js";
import { enterAll } from "../../scripts/harness/party.js";
import { hunt } from "../../scripts/harness/raid.js";
import { obstacles } from "../../scripts/lib/engines.js";
import { stayOnline } from "../support/clients.js";
import { WORDS } from "../support/inputs.js";
import { cellsOf } from "../support/page-modules.js";
import { ENGINES, expect, test } from "./fixtures.js";
import { watchStrikes } from "./in-page.js";

const { ar } = WORDS;

/** The computer's fleet in the latest game on the device, read from storage. */
async function computersFleet(player) {
  const [{ row }] = await player.evaluate(() => JSON.parse(localStorage.getItem("sufun:local")).items);
  return JSON.parse(row).room.phase.battle.fleets.guest;
}

for (const engine of Object.keys(ENGINES)) {
  test.describe(engine, () => {
    const obstacle = obstacles()[engine];
    test.skip(Boolean(obstacle), obstacle);
    test.use({ engine });

    test("a host invites, places, fires, reloads, wins and reviews", async ({ player }) => {
      await player.open("/");
      await player.isOn("home");
      await player.look("home");
      await player.press("home.friend");
      await player.shows(ar["create.room"]);
      await player.look("create");
      await player.typeName("سارة");
      await player.isOn("invite");
      await player.look("invite", { mayScroll: true });
      const link = await player.evaluate(() => document.querySelector(".address").value);
      const guest = stayOnline(await joinRoom(player.url, link.match(/\/r\/(\d+)#pass=/)[1]));
      expect(guest.view.host.name).toBe("سارة");

      await player.isOn("placing");
      await player.place(HOST_FLEET);
      await player.look("placing");
      await player.press("placing.confirm");
      await player.isOn("ready");
      await player.look("ready");
      await guest.act("lock", { fleet: GUEST_FLEET });

      const targets = GUEST_FLEET.flatMap(cellsOf);
      const replies = ["I7", "J7", "A1", ...waterAround(HOST_FLEET)];
      async function exchangeShots(cells) {
        for (const at of cells) {
          await player.fire(at);
          await guest.fire(replies.shift());
        }
      }
      await exchangeShots(["C6", ...targets.slice(0, 6)]);
      await player.reload();
      await player.hasTurn();
      expect(await player.marked("enemy", "miss")).toEqual(["C6"]);
      expect(await player.marked("enemy", "hit")).toEqual(["F2"]);
      expect(await player.marked("enemy", "sunk")).toEqual(cellsOf("A1-E1"));
      expect(await player.marked("own", "sunk")).toEqual(["I7", "J7"]);
      await player.look("battle");

      await player.evaluate(watchStrikes);
      await exchangeShots(targets.slice(6, -1));
      const pictures = () => player.evaluate(() => globalThis.effectPictures.size);
      await player.soon(pictures, "the shots are drawn in motion").toBeGreaterThan(1);
      await player.fire(targets.at(-1));
      await player.isOn("end");
      expect(await guest.sees(({ winner }) => winner)).toMatchObject({ winner: "host", ending: "sunk" });
      await player.look("won");
      await player.press("review.open");
      await player.isOn("review");
      await player.look("review");
    });

    test("a guest joins by the link, keeps half a fleet through a reload, fires and resigns", async ({ player }) => {
      const host = stayOnline(await openRoom(player.url));
      await player.open(`/r/${host.code}`);
      await player.isOn("join");
      await player.look("join");
      await player.typeName("عمر");
      await player.isOn("placing");
      expect((await host.sees(({ guest }) => guest)).guest.name).toBe("عمر");

      await player.place(GUEST_FLEET.slice(0, 2));
      const placed = () => player.marked("own", "ship");
      await player.soon(placed).toEqual(GUEST_FLEET.slice(0, 2).flatMap(cellsOf));
      await player.reload();
      await player.soon(placed).toEqual(GUEST_FLEET.slice(0, 2).flatMap(cellsOf));
      await player.place(GUEST_FLEET.slice(2));
      await player.press("placing.confirm");
      await host.act("lock", { fleet: HOST_FLEET });
      await host.fire("A9");
      await player.fire("J1");
      expect(await player.marked("own", "hit")).toEqual(["A9"]);
      expect(await player.marked("enemy", "hit")).toEqual(["J1"]);

      await player.press("menu.title");
      await player.shows(ar["resign.title"]);
      await player.look("menu");
      await player.resignFromMenu();
      await player.isOn("end");
      expect((await host.sees(({ winner }) => winner)).winner).toBe("host");
      await player.look("lost");
    });

    test("the device runs a game against the computer, which survives a reload", async ({ player }) => {
      await player.open("/");
      await player.press("home.solo");
      await player.look("levels");
      await player.press("level.hard");
      await player.isOn("placing");
      expect(await player.path()).toMatch(/^\/local\/practice-/);
      await player.press("placing.random");
      await player.press("placing.confirm");
      await player.hasTurn();

      const destroyer = cellsOf((await computersFleet(player))[4]);
      for (const at of destroyer) await player.fire(at);
      await player.reload();
      await player.hasTurn();
      expect(await player.marked("enemy", "sunk")).toEqual(destroyer);
      const answers = await Promise.all(["miss", "hit", "sunk"].map((state) => player.marked("own", state)));
      expect(answers.flat()).toHaveLength(2);
      await player.look("local-battle");

      await player.press("menu.title");
      await player.resignFromMenu();
      await player.isOn("end");
      await player.press("review.open");
      await player.isOn("review");
      await player.look("local-review");
    });

    test("the rules open and close, and a party starts", async ({ player }) => {
      await player.open("/");
      await player.press("menu.title");
      await player.press("rules.title");
      await player.shows(ar["rules.aim"]);
      await player.look("rules");
      await player.press("close");
      await player.press("home.party");
      await player.press("party.title");
      await player.press("party.create");
      await player.isOn("lobby");
      const code = (await player.path()).split("/").at(-1);
      const entrants = await enterAll(player.url, code, ["سارة", "Omar", "محمد عبد الله", "Inès"]);
      entrants.forEach(stayOnline);
      await player.shows("Inès");
      await player.look("lobby", { mayScroll: true });
      await player.press("raid.start");
      await Promise.all(entrants.map((entrant) => hunt(entrant, 8)));
      await player.isOn("raid-tv");
      await player.look("raid-tv", { mayScroll: true });
      await player.press("raid.endSea");
      await player.press("raid.hold");
      await player.look("raid-reveal", { mayScroll: true });
    });
  });
}
