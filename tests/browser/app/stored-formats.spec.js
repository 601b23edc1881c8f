// What earlier releases stored in the browser must still open.

import { GUEST_FLEET, joinRoom, postRoom } from "../../../scripts/harness/client.js";
import { expect, test } from "../../support/fixtures.js";
import { table } from "../../support/inputs.js";
import { cellsOf } from "../../support/page-modules.js";

for (const { why, now, localStorage: items, views } of table("fixtures/browser-format-5")) {
  test(`format 5 opens whole in a browser that holds ${why}`, async ({ newPhone }) => {
    const phone = await newPhone({ timezoneId: "UTC" });
    const idOf = (kind) => Object.keys(views).find((id) => id.startsWith(kind));
    await phone.page.clock.setSystemTime(now);
    await phone.page.goto("/");
    await phone.page.evaluate((items) => void Object.assign(localStorage, items), items);
    await phone.page.reload();
    await phone.open("home.games");
    await expect(phone.front.locator(".game")).toHaveCount(3);
    await phone.shows("daily.title");
    await phone.press("close");
    await expect(phone.page.locator(".daily-sea.dotted")).toContainText("1 day in a row");
    await phone.open("home.solo");
    await expect(phone.page.locator(".record")).toHaveText("Won 0Lost 1");

    await phone.page.goto("/daily");
    await expect(phone.page.locator("[data-grid=enemy] :is([data-state=hit], [data-state=miss])")).toHaveCount(3);
    await phone.page.goto(`/local/${idOf("practice")}`);
    await phone.hasTurn();
    expect((await phone.marked("enemy", "empty")).length).toBe(100 - views[idOf("practice")].host.shots.length);
    await phone.page.goto(`/local/${idOf("pair")}`);
    await phone.shows("twoPlayers.yourPlacing", { name: "Omar" });
    await phone.press("twoPlayers.startPlacing");
    await expect(phone.cells("own", "ship")).toHaveCount(9);
  });
}

for (const { why, now, sonarCount, score, localStorage: items } of table("fixtures/browser-format-10")) {
  test(`format 10 opens whole in a browser that holds ${why}`, async ({ newPhone }) => {
    const phone = await newPhone({ timezoneId: "UTC" });
    const [unmade, , begun] = JSON.parse(items["sufun:local"]).items;
    await phone.page.clock.setSystemTime(now);
    await phone.page.goto("/");
    await phone.page.evaluate((items) => void Object.assign(localStorage, items), items);
    await phone.page.reload();
    await phone.open("home.games");
    await expect(phone.front.locator(".fraction")).toHaveText(["1/17", score]);

    await phone.page.goto(`/local/${begun.id}`);
    await expect(phone.page.locator(".enemy .sounding-count")).toHaveText(sonarCount);
    await expect(phone.page.locator(".weapons button:not(.used)")).toHaveText(["Torpedo"]);
    await phone.page.goto(`/local/${unmade.id}`);
    await expect(phone.page.locator(".placing .fraction")).toHaveText("4/9");
    await phone.page.goto("/daily");
    await expect(phone.cells("enemy", "miss")).toHaveCount(2);
    await expect(phone.cell("enemy", "E5")).toHaveAttribute("data-state", "hit");
  });
}

for (const { now, archive, localStorage: items } of table("fixtures/browser-format-13"))
  for (const [from, stored] of Object.entries({ storage: items, "a file": null })) {
    test(`format 13's puzzles and voyage open whole from ${from}`, async ({ newPhone }) => {
      const phone = await newPhone({ timezoneId: "UTC" });
      const { page } = phone;
      await page.clock.setSystemTime(now);
      await page.goto("/move");
      if (stored) await page.evaluate((items) => void Object.assign(localStorage, items), stored);
      else {
        await page
          .locator("input[type=file]")
          .setInputFiles({ name: "games.txt", mimeType: "text/plain", buffer: Buffer.from(archive) });
        await phone.shows("move.done");
      }
      await page.goto("/");
      await page.getByRole("button", { name: "Daily puzzle 1 day in a row" }).click();
      await expect(phone.cell("enemy", "B3")).toHaveAttribute("data-state", "hit");
      await expect(phone.cell("enemy", "C5")).toHaveClass(/pencilled/);
      await expect(page.locator(".turn").getByRole("img", { name: "2 stars" })).toBeVisible();
      await phone.fromMenu("daily.past");
      await expect(phone.front.getByRole("button", { name: "3 stars" })).toHaveCount(2);
      await page.goto("/voyage");
      await expect(page.locator(".total")).toHaveText("12/90");
      await page.locator("[data-task=salim]").click();
      await expect(page.locator(".score.far")).toContainText("Captain Salim");
      await expect(phone.cell("enemy", "D4")).toHaveAttribute("data-state", "miss");
    });
  }

for (const { why, rooms, now, ...stored } of table("fixtures/browser-format-1")) {
  test(`the seat, settings and half-placed fleet that release 1 stored are all there when ${why}`, async ({
    newPhone,
  }) => {
    const phone = await newPhone({ language: "ar" });
    const key = `room:${rooms.halfPlaced}`;
    const { token } = stored.historyState?.[key] ?? JSON.parse(stored.sessionStorage[`sufun:${key}`]);
    // The server chooses codes, so the stored one is changed to that of a room made with the same token.
    const { code } = await (await postRoom(phone.url, { name: "ليلى", token })).json();
    await joinRoom(phone.url, code);
    await phone.page.clock.setSystemTime(now);
    await phone.page.addInitScript(
      ({ historyState, ...areas }) => {
        history.replaceState(historyState, "");
        for (const [area, items] of Object.entries(areas)) {
          if (items) Object.assign(window[area], items);
          else Object.defineProperty(window, area, { get: () => undefined });
        }
      },
      JSON.parse(JSON.stringify(stored).replaceAll(rooms.halfPlaced, code)),
    );

    await phone.page.goto(`/r/${code}`);
    await phone.isOn("placing");
    await phone.cell("own", "J6").tap();
    const ships = [...GUEST_FLEET.slice(0, 2), "J6-J8"];
    expect((await phone.marked("own", "ship")).sort()).toEqual(ships.flatMap(cellsOf).sort());
    if (!stored.localStorage) return;

    phone.language = "en";
    await phone.press("menu.title");
    const switches = await phone.page.getByRole("switch").evaluateAll((all) => all.map(({ checked }) => checked));
    expect(switches).toEqual([false, false, true, true, false]);
    // This server would say that the other two rooms are gone.
    await phone.page.route("/api/rooms/*", (route) => route.abort());
    await phone.page.goto("/");
    await phone.open("home.games");
    await expect(phone.front.locator("[data-status=unchecked]")).toHaveCount(3);
    await phone.press("close");
    await phone.press("home.friend");
    await expect(phone.page.locator("input[name=name]")).toHaveValue("ليلى");
  });
}
