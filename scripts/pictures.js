// Makes the README's screenshots from real games, and the icons and link previews from the SVG art.
/** @import { Browser } from "@playwright/test" */
import { chromium } from "@playwright/test";
import fr from "../public/src/i18n/game/fr.ts";
import { LAUNCH_OPTIONS, PHONE, TV } from "./harness/browser.js";
import { openBattle } from "./harness/client.js";
import { openParty } from "./harness/party.js";
import { hunt, startRaid } from "./harness/raid.js";
import { withServer } from "./harness/server.js";
import { readSite } from "./lib/site.js";

const HOST_SHOTS = "E5 C3 G3 F2 F3 F4 F5 D8 H7 B6 J9 B9 C9 A9 H5 C4 D4".split(" ");
const ENTRANTS = "سارة Omar ليلى خالد نورة Camille يوسف مريم فهد هند Adam ريم طارق Inès جود سلمان".split(" ");
const GUEST_SHOTS = "E6 C5 G8 I7 H7 J7 D2 B1 B2 C1 F4 H2 E9 B7 J3 I3 G5".split(" ");

/** @param {Browser} browser @param {string} url @param {string} language */
async function phoneAt(browser, url, language) {
  const page = await browser.newPage({ ...PHONE, deviceScaleFactor: 2, locale: language, reducedMotion: "reduce" });
  await page.goto(url, { waitUntil: "networkidle" });
  return page;
}

/** @param {Awaited<ReturnType<typeof openBattle>>} battle */
async function playHalfway({ host, guest }) {
  for (const [index, at] of HOST_SHOTS.entries()) {
    await host.fire(at);
    await guest.sees(({ host }) => host.shots.includes(at));
    await guest.fire(GUEST_SHOTS[index]);
    await host.sees(({ guest }) => guest?.shots.length === index + 1);
  }
}

/** @param {Browser} browser @param {string} url */
async function television(browser, url) {
  const { code, organiser, players } = await openParty(url, ENTRANTS);
  await startRaid(organiser);
  const page = await browser.newPage({ ...TV, locale: "ar", reducedMotion: "reduce" });
  await page.goto(`${url}/tv/${code}`, { waitUntil: "networkidle" });
  await Promise.all(players.map((player, index) => hunt(player, 8 + ((index * 7) % 20))));
  await page.locator(".call-out").waitFor();
  await page.screenshot({ path: "docs/tv.jpg", quality: 80 });
}

/** @param {Browser} browser @param {string} url */
async function screenshots(browser, url) {
  const { host, guest } = await openBattle(url);
  await playHalfway({ host, guest });
  const home = await phoneAt(browser, url, "ar");
  const seat = `${url}/r/${host.code}#seat=${host.token}`;
  const [arabic, english] = [await phoneAt(browser, seat, "ar"), await phoneAt(browser, seat, "en")];
  for (const page of [arabic, english]) await page.locator(".battle").waitFor();
  const shots = [await home.screenshot(), await arabic.screenshot(), await english.screenshot()];
  await guest.act("resign");
  // A seat has room for only so many sockets.
  await english.close();
  const french = await phoneAt(browser, seat, "fr");
  await french.getByRole("button", { name: String(fr["review.open"]) }).click();
  await french.getByRole("slider").fill("29");
  shots.push(await french.screenshot());

  const strip = await browser.newPage({ viewport: { width: 4 * 390 + 3 * 20, height: 664 } });
  const images = shots.map(
    (shot) => `<img width="390" style="border-radius:24px" src="data:image/png;base64,${shot.toString("base64")}">`,
  );
  await strip.setContent(`<body style="margin:0;display:flex;gap:20px">${images.join("")}`);
  await strip.screenshot({ path: "docs/screens.png", omitBackground: true });
}

/** Draws on a page of the site, for its fonts and art. @param {Browser} browser @param {string} url */
async function artwork(browser, url) {
  const { name } = readSite();
  const page = await browser.newPage({ bypassCSP: true });
  const styles = (await (await fetch(url)).text()).match(/<link rel="stylesheet".*?>/)?.[0];
  /** @param {string} path @param {number} width @param {number} height @param {string} body */
  async function draw(path, width, height, body) {
    await page.setViewportSize({ width, height });
    await page.goto(`${url}/api/health`);
    await page.setContent(`<!doctype html>${styles}${body}`, {
      waitUntil: "networkidle",
    });
    await page.screenshot({ path });
  }
  // A launcher may crop an icon to its middle 80%.
  const icon = `<img src="/img/icon.svg" style="display:block;width:100vw;padding:11vw">`;
  for (const size of [192, 512]) await draw(`public/img/icon-${size}.png`, size, size, icon);
  await draw(
    "public/img/preview.jpg",
    1200,
    630,
    `
    <div style="height:630px;padding-top:24px;text-align:center;background:url(/img/hero.svg) 50% 130px/2200px 550px no-repeat">
      <h1 style="font-size:116px;line-height:1.2;color:var(--brass)">${name.ar}</h1><b style="font-size:40px">${name.en}</b>
    </div>`,
  );
  const rows = [".......", ".o...o.", ".......", "..xx؟..", ".o.....", ".....o.", "..o...."];
  const cells = [...rows.join("")].map((mark) => {
    const dot = { o: "var(--miss) 10px", x: "var(--hit) 21px" }[mark];
    const background = dot ? `radial-gradient(circle,${dot},transparent 0)` : "none";
    return `<b style="outline:1px solid var(--sea-line);background:${background}">${mark === "؟" ? mark : ""}</b>`;
  });
  await draw(
    "public/img/challenge.jpg",
    1200,
    630,
    `
    <div style="display:flex;gap:50px;height:630px;padding:60px;text-align:center;background:url(/img/hero.svg) -450px 250px/1520px 380px repeat-x">
      <div style="flex:1">
        <h1 style="font-size:78px;line-height:1.5;color:var(--brass)" dir="rtl">أغرِق أسطولي!</h1>
        <b style="font-size:46px">Can you sink my fleet?</b>
      </div>
      <div style="display:grid;grid:repeat(7,70px)/repeat(7,70px);align-self:center;overflow:hidden;border:5px solid var(--brass);border-radius:20px;background:var(--sea);color:var(--brass);font-size:60px;line-height:76px">${cells.join("")}</div>
    </div>`,
  );
}

await withServer({}, async ({ url }) => {
  const browser = await chromium.launch(LAUNCH_OPTIONS);
  await screenshots(browser, url);
  await television(browser, url);
  await artwork(browser, url);
  await browser.close();
});
