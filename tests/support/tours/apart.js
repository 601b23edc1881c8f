// The tours of long turns, notices, rivals and moving games.
import { HOST_FLEET } from "../../../scripts/harness/client.js";
import { asIphoneSafari, asReturning, battleBetween, finishGame, fireAll, MISSES, stubPermission } from "../apart.js";
import { stayOnline } from "../clients.js";
import { expect } from "../fixtures.js";

async function longTurns(phone, visit, names) {
  await Promise.all([asReturning(phone), stubPermission(phone, "default")]);
  const other = await battleBetween(phone.url, names);
  await phone.takeSeat(other.host);
  const { host, guest } = await battleBetween(phone.url, names, { mode: "long" });
  await fireAll(host, MISSES[0].slice(0, 3));
  await fireAll(stayOnline(guest), ["A1", "B1", "C1", "J1", ...MISSES[0]]);
  await phone.takeSeat(host, "replay");
  await expect(phone.cells("own", "miss")).not.toHaveCount(0);
  // A replay moves on by a timer, which must not fire while the screen is checked.
  await phone.page.evaluate(() => {
    const { setTimeout } = window;
    window.setTimeout = (action, delay, ...rest) => setTimeout(action, delay === 600 ? 1e9 : delay, ...rest);
  });
  await visit("replay");
  await phone.press("demo.skip");
  await fireAll(phone, ["B4", "C4", "D4", ...MISSES[1].slice(0, 2)]);
  await visit("long-turn");
  await guest.act("visibility", { visible: false });
  await fireAll(phone, MISSES[1].slice(2));
  await phone.shows("handOff.next");
  await visit("hand-off");
  await phone.press("notices.offer.long");
  await phone.shows("notices.how");
  await visit("notices");
  await phone.press("close");
  await visit("long-waiting");
}

async function placeAndLeave(phone, visit, [name]) {
  await Promise.all([asReturning(phone), asIphoneSafari(phone)]);
  await phone.page.goto("/");
  await phone.press("home.friend");
  await phone.front.locator("input[value=long]").check();
  await visit("long-create");
  await phone.typeName(name);
  await phone.press("invite.place");
  await phone.lock(HOST_FLEET);
  await phone.isOn("invite");
  await visit("long-invite");
  await phone.press("notices.offer");
  await phone.shows("notices.iphone");
  await visit("notices-iphone");
}

async function rivalsAndMoving(phone, visit, [name, rival]) {
  await phone.page.goto("/rivals");
  await phone.isOn("rivals");
  await visit("rivals-none");
  const games = [
    ["A1", "J1", "A10"],
    ["E5", "F6", "D4"],
    ["A1", "B1", "J10"],
    ["E5", "F5", "F4"],
    ["E6", "A2"],
  ];
  for (const [index, cells] of games.entries())
    await finishGame(phone, [name, index === 1 ? "ليلى" : rival], { wins: index % 2 === 1, cells });
  await phone.page.clock.setSystemTime(Date.now() + 3 * 60 * 60 * 1000);
  await phone.page.goto("/");
  await expect(phone.page.locator(".rival")).toBeVisible();
  await visit("home-rival");
  await phone.press("rivals.title");
  await expect(phone.page.locator(".skill circle")).toHaveCount(games.length);
  await visit("rivals");
  await phone.page.goto("/move");
  await phone.page.locator("input[name=games]").fill("?");
  await phone.press("move.add");
  await visit("move");
}

export const APART_TOURS = { longTurns, placeAndLeave, rivalsAndMoving };
