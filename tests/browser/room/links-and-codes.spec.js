// Links that always work, and codes that work only while they are being shown.
import { TV } from "../../../scripts/harness/browser.js";
import { getRoom, openBattle } from "../../../scripts/harness/client.js";
import { openParty } from "../../../scripts/harness/party.js";
import { codeCloses } from "../../support/clients.js";
import { expect, test } from "../../support/fixtures.js";
import { startNetwork } from "../../support/network.js";
import { blockStorage } from "../../support/phone.js";

const SHORT_LIVED_CODES = { vars: { CODE_OPEN_SECONDS: "2" } };

async function typeCode(phone, text) {
  await phone.page.locator("input[name=code]").fill(text);
  await phone.page.keyboard.press("Enter");
}

test("a closed code says what to ask for, and the link, the QR code and a pasted invitation all still work", async ({
  newPhone,
  ownServer,
}) => {
  const { url } = await ownServer(SHORT_LIVED_CODES);
  const [host, guest, other] = [await newPhone({ url }), await newPhone({ url }), await newPhone({ url })];
  const requested = [];
  for (const { page } of [host, guest, other]) page.on("request", (request) => requested.push(request.url()));
  const code = await host.create();
  await host.shows("invite.codeWorks");
  const link = await host.scanned();
  expect(link).toMatch(new RegExp(`^${url}/r/${code}#pass=[0-9a-f]{16}$`));
  await expect(host.page).toHaveURL(link);
  await expect(host.page.locator(".address")).toHaveValue(link);
  const message = new URL(await host.link("invite.whatsapp").getAttribute("href")).searchParams.get("text");
  await host.press("invite.place");
  await codeCloses(url, code);

  await guest.page.goto("/");
  await typeCode(guest, code);
  await guest.shows("notice.noRoom.why");
  await typeCode(guest, message);
  await guest.isOn("join");
  await expect(guest.page).toHaveURL(link);
  await other.page.goto(link);
  await other.link("demo.title").click();
  await other.page.goBack();
  await other.typeName("Omar");
  await other.isOn("placing");

  // Its browser has a seat, and has lost the pass.
  await host.page.evaluate(() => localStorage.removeItem("sufun:passes"));
  const newTab = await host.newTab();
  await newTab.page.goto(`/r/${code}`);
  await newTab.isOn("placing");
  expect(requested.filter((address) => address.split("#")[0].includes(link.slice(-16)))).toEqual([]);
});

test("the invitation, Show on a TV and a lobby each open the code again", async ({ newPhone, ownServer }) => {
  const { url } = await ownServer(SHORT_LIVED_CODES);
  const phone = await newPhone({ url });
  const opens = (code) => expect.poll(async () => (await getRoom(url, code)).status).toBe(200);
  const code = await phone.create();
  await phone.press("invite.place");
  await codeCloses(url, code);
  await phone.press("placing.invitation");
  await opens(code);
  await phone.press("invite.place");
  await codeCloses(url, code);
  await phone.fromMenu("tv.title");
  await opens(code);
  await expect(phone.page.locator("dialog .address")).toHaveValue(/\/tv\/\d+#pass=[0-9a-f]{16}$/);

  const party = await openParty(url, []);
  await codeCloses(url, party.code);
  await phone.takeSeat(party.organiser, "lobby");
  await opens(party.code);
});

test("a TV that joined by code stays through reconnects and reloads, and stops showing a code that has closed", async ({
  newPhone,
  ownServer,
}) => {
  const server = await ownServer();
  const network = await startNetwork(server.url);
  const [tv, partyTv] = [await newPhone({ ...TV, url: network.url }), await newPhone({ ...TV, url: network.url })];
  const { host } = await openBattle(server.url);
  const { code, organiser } = await openParty(server.url, ["Sara", "Omar"], { clock: 600 });
  await organiser.start();
  await organiser.seesStandings(({ matches }) => matches[0].room);
  await tv.page.goto(`/tv/${host.code}`);
  await partyTv.page.goto(`/tv/${code}`);
  for (const { page } of [tv, partyTv]) await expect(page).toHaveURL(/#pass=/);
  await expect(partyTv.page.locator(".join-panel .code")).toHaveText(code);

  network.cutOff();
  await server.kill();
  await server.start({ CODE_OPEN_SECONDS: "1" });
  for (const closing of [host.code, code, organiser.standings.matches[0].room]) await codeCloses(server.url, closing);
  network.reachable = true;
  await (await host.again()).fire("C6");
  for (const { page } of [tv, partyTv]) await page.keyboard.press("Shift");
  await expect(tv.page.locator("[data-state=miss]")).toHaveCount(1);
  await expect(partyTv.page.locator(".join-panel .code")).toHaveCount(0);
  for (const { page } of [tv, partyTv]) {
    await page.evaluate(() => localStorage.clear());
    await page.reload();
  }
  await tv.isOn("watch");
  await partyTv.shows("watch.placing");
  expect(await partyTv.scanned()).toBe(partyTv.page.url().replace("/tv/", "/r/"));
  network.close();
});

test("with storage blocked, the address never changes under a reload, and the tab still keeps its pass", async ({
  newPhone,
  ownServer,
}) => {
  const server = await ownServer();
  const tv = await newPhone({ ...TV, url: server.url });
  const { host } = await openBattle(server.url);
  await tv.page.addInitScript(blockStorage);
  await tv.page.goto(`/tv/${host.code}`);
  await tv.page.waitForFunction(() => history.state?.passes);
  expect(tv.page.url()).toBe(`${server.url}/tv/${host.code}`);

  await server.kill();
  await server.start({ CODE_OPEN_SECONDS: "1" });
  await codeCloses(server.url, host.code);
  await tv.page.reload();
  await tv.isOn("watch");
});
