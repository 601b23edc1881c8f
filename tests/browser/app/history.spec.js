// What browsers and fingers do to a page: translation, Back, double taps, odd addresses and other tabs.
import { HOST_FLEET, openBattle, openRoom } from "../../scripts/harness/client.js";
import { expect, test } from "../support/fixtures.js";

const dialog = ({ page }) => page.locator("dialog[open]");

/** Runs in the page, and does to each text what Chrome's translator does. */
function translate() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts.filter((text) => text.data.trim() && !text.parentElement.closest("font"))) {
    const [outer, inner] = [document.createElement("font"), document.createElement("font")];
    inner.textContent = text.data;
    outer.append(inner);
    text.replaceWith(outer);
  }
}

test("a translated page stays true", async ({ newPhone }) => {
  const phone = await newPhone();
  const { host, guest } = await openBattle(phone.url);
  await phone.takeSeat(host);
  for (const [index, at] of ["F2", "F3"].entries()) {
    await phone.page.evaluate(translate);
    await phone.fire(at);
    await expect(phone.page.locator("h1")).toHaveText(phone.words("battle.theirTurn", { name: "Omar" }));
    await phone.page.evaluate(translate);
    await guest.fire(at);
    await phone.shows("battle.turn", { turn: 2 * index + 3 });
    await expect(phone.page.locator(".near .fraction").first()).toHaveText(`${index + 1}/17`);
  }
});

for (const [fault, answer] of [
  ["load", (route) => route.abort()],
  ["parse", (route) => route.fulfill({ contentType: "text/javascript", body: "class {" })],
]) {
  test(`if the script does not ${fault}, a line in each language says what to do`, async ({ page, server }) => {
    await page.route("**/*.js", answer);
    await page.goto(server.url, { waitUntil: "commit" });
    for (const language of ["ar", "en"]) await expect(page.locator(`[role=alert] [lang=${language}]`)).toBeInViewport();
    await page.unrouteAll();
    await page.reload();
    await expect(page.locator("main")).toBeVisible();
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}

for (const storage of ["works", "is blocked"]) {
  test(`Back closes one thing at a time, and a reload keeps the review, where storage ${storage}`, async ({
    newPhone,
  }) => {
    const phone = await newPhone();
    const { page } = phone;
    if (storage !== "works")
      await page.addInitScript(() => {
        for (const area of ["localStorage", "sessionStorage"])
          Object.defineProperty(window, area, { value: undefined });
      });
    const { host, guest } = await openBattle(phone.url);
    await page.goto("/");
    await page.locator("input[name=code]").fill(`${phone.url}/r/${host.code}#seat=${host.token}`);
    await phone.press("home.enter");
    await phone.fire("C6");
    await phone.fromMenu("rules.title");
    await page.goBack();
    await expect(dialog(phone)).toHaveCount(0);
    await phone.press("react.open");
    await page.goBack();
    await expect(page.locator(".reactions.open")).toHaveCount(0);
    await guest.fire("A1");
    await guest.act("resign");
    await phone.press("review.open");
    await phone.press("review.next");
    await page.reload();
    await phone.shows("review.position", { step: 2, total: 2 });

    await phone.press("menu.title");
    await page.goBack();
    await expect(dialog(phone)).toHaveCount(0);
    await phone.isOn("review");
    await page.goBack();
    await phone.isOn("end");
    await page.reload();
    await phone.press("menu.title");
    await phone.isOn("end");
    await phone.press("close");
    await page.goBack();
    await phone.isOn("home");
  });
}

test("Back from a new room leads home in one step", async ({ newPhone }) => {
  const phone = await newPhone();
  await phone.page.goto("/demo");
  await phone.create();
  await phone.page.goBack();
  await phone.isOn("home");
  await expect(dialog(phone)).toHaveCount(0);
  await phone.page.goBack();
  await phone.isOn("demo-battle");
});

test("a near miss of an address leads where it was meant to, and any other to the code field", async ({ newPhone }) => {
  const phone = await newPhone();
  const { code } = await openRoom(phone.url);
  for (const [path, screen, shown] of [
    [`/${code}`, "join", `/r/${code}`],
    [`/R/${code}`, "join", `/r/${code}`],
    ["/demo/", "demo-battle", "/demo"],
  ]) {
    expect((await phone.page.goto(path)).status()).toBe(200);
    await phone.isOn(screen);
    expect(phone.page.url().split("#")[0]).toBe(phone.url + shown);
  }
  expect((await phone.page.goto("/no/such/page")).status()).toBe(404);
  await phone.shows("notice.notFound");
  await phone.page.locator("input[name=code]").fill(code);
  await phone.page.keyboard.press("Enter");
  await phone.isOn("join");
});

for (const counted of [true, false]) {
  test(`a second tap never acts on what the first changed, ${counted ? "by the browser's count" : "where the browser counts none"}`, async ({
    newPhone,
  }) => {
    const phone = await newPhone();
    const { page } = phone;
    if (!counted)
      await page.addInitScript(() => void Object.defineProperty(UIEvent.prototype, "detail", { get: () => 1 }));
    const host = await openRoom(phone.url);
    await host.act("lock", { fleet: HOST_FLEET });
    await phone.join(host.code);
    await phone.place(HOST_FLEET.slice(0, 4));
    await phone.doubleTap(phone.cell("own", "E5"));
    await expect(phone.cell("own", "F5")).toHaveAttribute("data-state", "ship");
    // What a tap leaves as it was takes both.
    await phone.doubleTap(phone.button("placing.undo"));
    await expect(page.locator(".fraction")).toHaveText("12/17");
    await phone.lock(HOST_FLEET.slice(3));

    await host.fire("C6");
    await phone.hasTurn();
    await phone.doubleTap(phone.cell("enemy", "A1"), () => phone.shows("battle.theirTurn", { name: "سارة" }));
    await expect(page.locator(".toast")).toHaveCount(0);

    await phone.doubleTap(phone.button("react.open"));
    await phone.doubleTap(phone.button("react.hurry"));
    await phone.press("react.open");
    await phone.doubleTap(phone.button("react.open"));
    await expect(page.locator(".reactions.open")).toHaveCount(0);
    await phone.doubleTap(phone.button("menu.title"));
    await expect(dialog(phone)).toHaveCount(1);
    await phone.isOn("battle");
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
    await host.act("sync");
    expect(host.heard.flatMap(({ emoji }) => emoji ?? [])).toEqual(["hurry"]);
  });
}

test("a setting reaches the other open tab", async ({ newPhone }) => {
  const one = await newPhone();
  const other = await one.newTab();
  await other.takeSeat((await openBattle(one.url)).host);
  await one.page.goto("/");
  await one.flip("cover");
  await expect(other.cells("own", "ship")).toHaveCount(0);
  await one.speak("ar");
  await expect(other.page.locator("html")).toHaveAttribute("lang", "ar");
});

test("?lang holds through a refresh, but never undoes a later choice from the history", async ({ newPhone }) => {
  const phone = await newPhone({ language: "ar" });
  const { page } = phone;
  const speaks = (language) => expect(page.locator("html")).toHaveAttribute("lang", language);
  await page.goto("/?lang=en");
  await page.reload();
  await speaks("en");
  await page.goto("/demo?lang=en");
  await phone.speak("ar");
  await page.goBack();
  await page.reload();
  await expect(page.locator(".hero")).toBeVisible();
  await speaks("ar");
});

test("a refused name is not remembered, and a house rule stays with its own dialog", async ({ newPhone }) => {
  const phone = await newPhone();
  await phone.create("Sara");
  await phone.page.goto("/");
  await phone.press("home.friend");
  await phone.chooseMode("salvo");
  await phone.typeName("x".repeat(21));
  await phone.shows("name.too_long");
  await phone.press("close");
  await phone.press("home.computer");
  await expect(dialog(phone).getByRole("radio", { name: phone.words("mode.classic") })).toBeChecked();
  await phone.page.reload();
  await phone.press("home.friend");
  await expect(phone.page.locator("input[name=name]")).toHaveValue("Sara");
});
