// A page that talks to an older or a newer server.

import { joinRoom, openBattle, openRoom } from "../../../scripts/harness/client.js";
import { expect, test } from "../../support/fixtures.js";
import { checkTour } from "../../support/screens.js";

test("a newer server's house rule, reaction and ending get neutral words, and the game goes on", async ({
  newPhone,
}) => {
  const phone = await newPhone();
  const { host, guest } = await openBattle(phone.url);
  await phone.rewriteMessages((text) =>
    text.replace('"classic"', '"blitz"').replace('"gg"', '"wow"').replace('"resigned"', '"timeout"'),
  );
  await phone.takeSeat(host);
  await guest.act("react", { emoji: "gg" });
  await expect.poll(() => phone.announcements()).toContain(`Omar: ${phone.text("react.unknown")}`);
  await phone.fire("C6");
  await phone.fromMenu("rules.title");
  await phone.shows("mode.unknown.how");
  await phone.press("close");
  await host.act("resign");
  await phone.shows("end.unknown");
  await expect(phone.front).not.toContainText(phone.text("end.youResigned"));
});

test("a page can still reload itself after a rollback to release 1, which lacks its static address", async ({
  newPhone,
}) => {
  const phone = await newPhone();
  await phone.page.goto("/");
  await phone.page.route("/static-page", (route) => route.fulfill({ status: 404 }));
  await phone.page.route(/demo-\w+\.js$/, (route) => route.abort(), { times: 1 });
  await phone.link("demo.title").click();
  await phone.isOn("demo-battle");
});

test("the screens for unknown values fit in every language, and axe finds nothing", ({ newPhone }) =>
  checkTour(newPhone, async (phone, visit) => {
    const host = await openRoom(phone.url);
    let phase = "placing";
    await phone.rewriteMessages((text) => text.replace('"classic"', '"blitz"').replace('"placing"', `"${phase}"`));
    await phone.page.goto(`/r/${host.code}`);
    await phone.shows("mode.unknown");
    await visit("unknown-rule");
    phase = "bidding";
    await joinRoom(phone.url, host.code);
    await phone.shows("notice.outdated");
    await visit("outdated");
  }));
