// What a player is told and offered once the free plan's daily allowance is spent.
import { openBattle } from "../../../scripts/harness/client.js";
import { expect, test } from "../../support/fixtures.js";

const RIYADH = { timezoneId: "Asia/Riyadh" };

const saysWhenPlayResumes = (phone) => expect(phone.front).toContainText(/Play resumes at \u2068?3:00\sAM/);

test("with no rows left, a shot, a new room and a search say when play resumes, and practice still starts", async ({
  newPhone,
  probedServer,
}) => {
  const server = await probedServer({ FALLIBLE: "yes" });
  const phone = await newPhone({ ...RIYADH, url: server.url });
  await phone.takeSeat((await openBattle(server.url)).host);
  await server.fail("spent");

  await phone.cell("enemy", "C6").tap();
  await saysWhenPlayResumes(phone);
  await phone.press("daily.title");
  await phone.shows("tip.next");
  await phone.page.goto("/find");
  await saysWhenPlayResumes(phone);
  await phone.page.goto("/");
  await phone.press("home.friend");
  await phone.typeName("Sara");
  await saysWhenPlayResumes(phone);
  await phone.startPractice("easy", { from: "home.computer" });
  await expect(phone.page).toHaveURL(/\/local\//);
});

test("with no requests left, home opens, and a game says when it will resume and then resumes", async ({
  newPhone,
  probedServer,
}) => {
  const server = await probedServer();
  const phone = await newPhone({ ...RIYADH, url: server.url });
  await phone.takeSeat((await openBattle(server.url)).host);
  await server.fail("requests");
  await phone.page.goto("/");
  await phone.fromParty("party.title");
  await phone.press("party.create");
  await saysWhenPlayResumes(phone);
  await phone.press("close");
  await phone.page.locator(".resume").click();
  await phone.isOn("notice-spent");
  await saysWhenPlayResumes(phone);
  await server.fail();
  await phone.page.keyboard.press("Shift");
  await phone.fire("C6");
});
